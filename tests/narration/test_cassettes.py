"""Turns recorded from SmolLM2-1.7B-Instruct. To record them anew, serve it at BASE_URL and delete the cassette."""

from pathlib import Path

import pytest
import vcr

from gm.core.settings import load_settings
from gm.narration.choice import choose_narrator
from gm.narration.narrator import Prose
from gm.narration.validators import reasons_to_refuse
from tests.support import age_shift

BASE_URL = "http://127.0.0.1:8080/v1"
CASSETTES = Path(__file__).parent / "cassettes"


def without_headers(request):
    request.headers = {}
    return request


@pytest.mark.parametrize(
    ("name", "style", "line"),
    [
        ("tale", "tale", "Ada 9, Mira 5, Bram 7"),
        ("colour", "colour", "Ada 9, Mira 5, Bram 7"),
        ("banter", "tale", "Mira, you'll pay for that"),
    ],
)
def test_a_real_model_narrates(name, style, line):
    table = age_shift("3", npcs=["Mira:25:spiteful", "Bram:41:steady"])
    table.narrator = choose_narrator(load_settings(model="smollm2", base_url=BASE_URL, style=style, deadline=300))
    reply = table.play(line)
    scene = reply.cue.scene
    with vcr.use_cassette(CASSETTES / f"{name}.yaml", before_record_request=without_headers, match_on=["uri"]):
        pieces = list(table.narrate(reply))
    assert any(isinstance(piece, Prose) and piece.by_model for piece in pieces)
    assert reasons_to_refuse(table.game, scene, reply.narration) == []
    assert table.tokens > 0
