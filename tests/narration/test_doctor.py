"""`doctor` says what to fix, auditions the model, and picks its style."""

from itertools import islice

import pytest

from gm.core.errors import SetupError
from gm.core.settings import load_settings
from gm.narration.model.checkup import check_up
from gm.narration.model.failures import out_of_time
from gm.table.rehearsal import audition_cues
from tests.narration.model_server import error, says
from tests.narration.support import diagnosis, table_with, told
from tests.support import fairtale

HONEST, LIE = says("The candles flicker."), says("Everybody rolls a nineteen.")


def style_in_play(server, **settings):
    server.requests.clear()
    told(table_with(server, HONEST, **settings))
    return "tale" if "paragraph" in server.requests[0]["messages"][0]["content"] else "colour"


def test_the_doctor_says_what_to_fix_and_saves_what_works(server):
    server.script[:] = [error(404), says("Good evening.")]
    sick = fairtale("doctor", "--base-url", server.url, "--model", "typo")
    assert (sick.returncode, "The server offers tiny." in sick.stderr) == (2, True)
    assert "All is well." in fairtale("doctor", "--base-url", server.url, "--model", "tiny", "--save").stdout
    assert "model = tiny" in fairtale("settings").stdout


def test_the_doctor_doubts_a_name_that_is_not_listed_and_tries_the_judge(server):
    server.script[:] = [says("Good evening."), error(404)]
    findings = check_up(load_settings(base_url=server.url, model="typo", judge_model="big"), audition_cues())
    assert (
        list(islice(findings, 5))[3]
        == "typo is not listed, so another model may have answered. The server offers tiny."
    )
    with pytest.raises(SetupError, match="--judge-model"):
        next(findings)


def test_the_auditions_cover_every_game_and_each_has_something_to_tell():
    cues = audition_cues()
    assert {cue.game.name for cue in cues} == {"age-shift", "receipt-wars", "expedition"}
    assert all(any(beat.deed for beat in cue.chronicle.beats) for cue in cues)


@pytest.mark.parametrize(
    ("script", "style"),
    [
        ([HONEST], "tale"),
        ([HONEST, LIE, HONEST], "tale"),
        ([says("# Chapter")], "tale"),
        ([HONEST, LIE], "colour"),
    ],
    ids=["honest", "one slip", "untidy", "a liar"],
)
def test_the_doctor_picks_a_style_by_falsehood_and_play_uses_it(server, script, style):
    assert f"Style: {style}" in diagnosis(server, *script)
    assert style_in_play(server) == style


def test_the_doctor_says_why_nothing_of_a_paragraph_could_be_shown(server):
    assert "nothing fit to show. It holds markup" in diagnosis(server, says("# Chapter"))


def test_a_model_too_slow_for_a_paragraph_is_given_colour(server, monkeypatch):
    def too_slow(*_, **__):
        raise out_of_time()

    monkeypatch.setattr("gm.narration.model.tale.Tale.write", too_slow)
    assert "Style: colour, since a whole paragraph takes it too long" in diagnosis(server, HONEST)


def test_the_pick_is_for_that_model_alone_and_a_named_style_outranks_it(server):
    diagnosis(server, HONEST, LIE)
    assert style_in_play(server, model="another") == "tale"
    assert style_in_play(server, style="tale") == "tale"
    assert "style = tale outranks that" in diagnosis(server, HONEST, LIE, style="tale")


def test_a_later_audition_replaces_the_pick(server):
    diagnosis(server, HONEST, LIE)
    diagnosis(server, HONEST)
    assert style_in_play(server) == "tale"


def test_a_damaged_record_of_auditions_stops_no_game(server, home):
    diagnosis(server, HONEST, LIE)
    (home / "auditions.json").write_text("[")
    assert style_in_play(server) == "tale"
