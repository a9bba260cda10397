"""The games in transcripts/ are the golden tests. UPDATE_TALES=1 rewrites their tales, for a reviewer to read."""

import os

import pytest

from gm.games import BUILT_IN
from gm.table.tale import tale_lines
from gm.table.transcript import replay
from tests.support import EXAMPLES


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_replays_to_its_end_and_reads_as_before(example, monkeypatch):
    monkeypatch.setattr("gm.table.tale.day_played", lambda history: history.header.started[:10])  # In any time zone.
    replayed = replay(example.read_text(encoding="utf-8"))
    history = replayed.history
    tale = "\n".join(tale_lines(history, replayed.seed)) + "\n"
    if os.environ.get("UPDATE_TALES"):
        example.with_suffix(".md").write_text(tale, encoding="utf-8")
    assert history.head.request is None
    assert tale == example.with_suffix(".md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_game_has_an_example(game):
    assert any(example.name.startswith(game) for example in EXAMPLES)
