"""Stored games keep opening. Once its format is released, a folder in tests/frozen/ is never regenerated."""

import json
import shutil

import pytest

from gm.cli.playback import verdict
from gm.core.settings import load_settings
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import resume_game
from gm.table.store import Store
from gm.table.transcript import replay
from tests.support import ROOT

pytestmark = pytest.mark.parametrize(
    "sample", sorted((ROOT / "tests" / "frozen").glob("*/*.jsonl")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def test_a_frozen_transcript_replays_to_the_same_end(sample):
    expected = json.loads((sample.parent / "expected.json").read_text(encoding="utf-8"))[sample.name]
    found = verdict(replay(sample.read_text(encoding="utf-8")))
    found["state"] = {field: found["state"][field] for field in expected["state"]}
    assert {field: found[field] for field in expected} == expected


def test_the_frozen_database_holds_the_same_game_whole_and_plays_on(sample, home):
    home.mkdir()
    shutil.copyfile(sample.parent / "games.db", home / "games.db")
    recorded = replay(sample.read_text(encoding="utf-8")).history
    table = resume_game(recorded.header.id, Store(Database.open(load_settings())), Storyteller())
    assert table.history.records == recorded.records
    assert table.history.head.state == recorded.head.state
    assert table.say("undo").accepted == (len(recorded.records) > 1)
