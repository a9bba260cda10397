"""Turns recorded from SmolLM3-3B under Ollama. A request that differs from the recorded one fails its test.

After a change to a prompt, or to a reason that a second try quotes, serve the model as `smollm3` and record them anew:

    FAIRTALE_TEST_RECORD_FROM=http://localhost:11434/v1 .venv/bin/pytest tests/narration/test_cassettes.py

If all that the model wrote for a turn was refused, record that one again, with `-k` and its name.
"""

import os
from pathlib import Path

import pytest
import vcr

from gm.core.settings import load_settings
from gm.narration.choice import choose_narrator
from gm.narration.model.brief import prompts
from gm.narration.narrator import Silence
from tests.narration.support import ROLLS, by_model, notices
from tests.support import age_shift

RECORD_FROM = os.environ.get("FAIRTALE_TEST_RECORD_FROM")
RECORDED_AT = "http://localhost:11434/v1"
CASSETTES = Path(__file__).parent / "cassettes"
TURNS = {
    "tale": ("tale", ROLLS),
    "colour": ("colour", ROLLS),
    "banter": ("colour", "Mira, you'll pay for that"),
}


def without_key_or_address(request):
    request.headers = {"content-type": "application/json"}
    request.uri = f"{RECORDED_AT}/chat/completions"
    return request


def played(name, record_from=None):
    style, line = TURNS[name]
    # In silence, so that a new sentence for the storyteller does not change the brief's last passage.
    table = age_shift("3", npcs=["Mira:25:spiteful", "Bram:41:steady"], narrator=Silence())
    path = CASSETTES / f"{name}.yaml"
    how = {"base_url": record_from or RECORDED_AT, "style": style, "length": "short", "deadline": 600}
    table.narrator = choose_narrator(load_settings(model="smollm3", **how))
    if record_from:
        path.unlink(missing_ok=True)
    with vcr.use_cassette(
        path,
        record_mode="all" if record_from else "none",
        match_on=["body"],
        before_record_request=without_key_or_address,
    ) as cassette:
        return table, list(table.narrate(table.play(line))), cassette


@pytest.mark.parametrize("name", TURNS)
def test_a_real_model_narrates(name):
    if RECORD_FROM:
        played(name, RECORD_FROM)
    table, pieces, cassette = played(name)
    assert (notices(pieces), cassette.all_played) == ([], True), "The requests have changed. Record them anew."
    assert by_model(pieces)
    assert table.tokens > 0


def test_a_changed_prompt_is_noticed(monkeypatch):
    monkeypatch.setitem(prompts()["tones"], "storybook", "in another voice")
    _, pieces, cassette = played("tale")
    assert (by_model(pieces), cassette.play_count) == ([], 0)
    assert notices(pieces)
