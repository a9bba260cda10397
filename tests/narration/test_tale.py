"""What the player reads of a model's paragraph is true, whole and told once."""

import json
import re

import pytest

from gm.table.transcript import transcript_lines
from tests.narration.model_server import (
    error,
    says,
)
from tests.narration.support import (
    FALSE,
    TRUE,
    WHOLE,
    asked,
    by_model,
    by_storyteller,
    narrator_for,
    prose,
    rejected,
    storytellers_version,
    table_with,
    told,
)
from tests.support import age_shift, fairtale


def people_in(text):
    return [name for name in ("Ada", "Mira", "Bram") if name in text]


def test_an_honest_paragraph_arrives_as_written_and_no_beat_is_told_twice(server):
    paragraph = [*WHOLE, '"Well, well," says Bram.', "The candles flicker."]
    pieces = told(table_with(server, says(" ".join(paragraph))))
    assert prose(pieces) == " ".join(by_model(pieces)) == " ".join(paragraph)
    assert len(server.requests) == 1


def test_a_beat_told_in_words_that_the_validators_do_not_know_is_not_told_again(server):
    paragraph = f"{TRUE} The table has nothing kind to say to Mira. Fortune tips its hat to Bram."
    assert prose(told(table_with(server, says(paragraph)))) == paragraph


def test_the_storyteller_adds_only_the_beats_left_untold(server):
    pieces = told(table_with(server, says(TRUE)))
    assert by_model(pieces) == [TRUE]
    assert people_in(by_storyteller(pieces)) == ["Mira", "Bram"]


def test_mere_scenery_is_followed_by_all_that_happened(server):
    assert (
        prose(told(table_with(server, says("The candles flicker."))))
        == f"The candles flicker. {storytellers_version()}"
    )


def whole_round_told(server, text):
    """Ada fails, Mira grows to eight, Bram fails, and Bram swaps with Mira."""
    table = age_shift(dice="auto", seed=1)
    table.narrator = narrator_for(server, says(text))
    return told(table, "3")


def test_the_storyteller_does_not_go_back_to_what_a_swap_has_overtaken(server):
    assert people_in(by_storyteller(whole_round_told(server, "Bram swaps ages with Mira."))) == ["Ada"]


def test_people_whose_stories_do_not_meet_may_be_told_in_any_order(server):
    paragraph = "Bram fails. Mira succeeds. Bram swaps ages with Mira. Ada fails."
    assert prose(whole_round_told(server, paragraph)) == paragraph


def test_the_storyteller_never_comes_between_a_pronoun_and_its_person(server):
    paragraph = "Bram fails. He swaps ages with Mira."
    assert prose(whole_round_told(server, paragraph)).startswith(paragraph)


def test_after_a_refusal_the_model_mends_its_paragraph_from_what_was_shown(server):
    pieces = told(table_with(server, says(f"{TRUE} {FALSE} She laughs."), says(" ".join(WHOLE[1:]))))
    assert prose(pieces) == " ".join(by_model(pieces)) == " ".join(WHOLE)
    *_, so_far, request = server.requests[1]["messages"]
    assert so_far == {"role": "assistant", "content": TRUE}
    assert FALSE in request["content"]
    assert rejected(pieces)[FALSE] in request["content"]


@pytest.mark.parametrize("again", [TRUE, "Ada rolls a nine and grows to nine."])
def test_a_mend_that_starts_over_tells_no_beat_twice(server, again):
    pieces = told(table_with(server, says(f"{TRUE} {FALSE}"), says(" ".join([again, *WHOLE[1:]]))))
    assert prose(pieces) == " ".join(WHOLE)
    assert rejected(pieces)[again] == "It has been told already."


def test_a_false_flourish_after_the_whole_turn_needs_no_mend(server):
    pieces = told(table_with(server, says(" ".join([*WHOLE, "Ada wins the game.", "The candles flicker."]))))
    assert prose(pieces) == " ".join([*WHOLE, "The candles flicker."])
    assert len(server.requests) == 1


def test_when_nothing_passes_there_is_one_more_try_with_the_reasons(server):
    pieces = told(table_with(server, says(FALSE), says(TRUE)))
    assert by_model(pieces) == [TRUE]
    assert rejected(pieces)[FALSE] in asked(server.requests[1])
    assert prose(told(table_with(server, says(FALSE)))) == storytellers_version()
    assert len(server.requests) == 4


@pytest.mark.parametrize("remark", ['"Lucky thing," says Bram.', 'Bram mutters, "Lucky thing."', "She laughs."])
def test_no_remark_is_left_without_the_sentence_that_it_answered(server, remark):
    pieces = told(table_with(server, says(f"{TRUE} {FALSE} {remark}"), says(f"{FALSE} {remark}")))
    assert by_model(pieces) == [TRUE]
    assert remark in rejected(pieces)
    assert people_in(by_storyteller(pieces)) == ["Mira", "Bram"]


def test_the_storytellers_remark_is_left_out_when_the_model_has_told_its_beat(server):
    table = age_shift("3", "Ada 10, Mira 7, Bram 4")
    table.narrator = narrator_for(server, says("Bram swaps ages with Ada."))
    assert prose(told(table, "Ada 5, Mira 3, Bram 9")) == "Bram swaps ages with Ada."


THINGS = "cat clock kettle moth curtain spoon teapot candle rafter shutter mouse chimney saucer rug door owl".split()
RAMBLE = [f"A {thing} stirs, {other} and {thing} alike dreaming." for thing in THINGS for other in THINGS[:2]]


@pytest.mark.parametrize(
    ("sentences", "ending"),
    [
        ([TRUE, FALSE, "She laughs.", "The candles flicker."], "stop"),
        ([*WHOLE, *(f'"Mind the {thing}," says Bram.' for thing in THINGS[:8])], "stop"),
        ([*WHOLE, *RAMBLE], "stop"),
        ([TRUE, "Mira does not"], "length"),
    ],
    ids=["after a lie", "much dialogue", "far too long", "cut off"],
)
def test_no_sentence_vanishes_without_a_reason(server, sentences, ending):
    table = table_with(server, says("Hush."), says(" ".join(sentences), ending), length="short")
    told(table, "retell")
    pieces = told(table)
    accounted_for = " ".join([*by_model(pieces), *rejected(pieces)])
    assert [each for each in sentences if each not in accounted_for] == []
    assert all(rejected(pieces).values())
    record = json.loads(list(transcript_lines(table.history, table.seed))[-1])
    assert record["narration"] == prose(pieces)
    assert {each["text"] for each in record.get("rejected", ())} == set(rejected(pieces))


def test_show_rejected_prints_each_with_its_reason(server):
    server.script[:] = [says("Ada wins the game. The candles flicker.")]
    flags = ["--model", "tiny", "--base-url", server.url, "--show-rejected", "--json"]
    done = fairtale("play", "age-shift", "--player", "Ada:9", "--npc", "Mira:9", *flags)
    assert re.search(r"Rejected: Ada wins the game\. \(.+\)", done.stderr)
    assert "Rejected: The candles flicker. (It followed a refused sentence" in done.stderr


def test_a_paragraph_far_past_its_length_is_stopped(server):
    shown = by_model(told(table_with(server, says(" ".join([*WHOLE, *RAMBLE])), length="short")))
    assert len(WHOLE) < len(shown) < len(WHOLE + RAMBLE)


def test_length_sets_the_words_asked_for_and_the_room(server):
    server.script[:] = [says("Hush.")]
    for length in ("short", "normal", "long"):
        flags = ["--model", "tiny", "--base-url", server.url, "--length", length]
        fairtale("play", "age-shift", "--player", "Ada:9", "--npc", "Mira:9", *flags)
    words = [int(re.search(r"(\d+) words", asked(request))[1]) for request in server.requests]
    room = [request["max_tokens"] for request in server.requests]
    assert words[0] < words[1] < words[2]
    assert room[0] < room[1] < room[2]


@pytest.mark.parametrize("mark", ["*", "**", "_", "__", "***"])
def test_markdown_emphasis_is_simply_removed(server, mark):
    marked = f"{mark}Ada{mark} springs up to nine with a {mark}shout.{mark} {WHOLE[1]}"
    pieces = told(table_with(server, says(marked)))
    assert (by_model(pieces), rejected(pieces)) == (WHOLE[:2], {})


@pytest.mark.parametrize(
    "sentence", ["Tom failed, and the candles flicker.", "Una succeeded, and now is nine years old."]
)
def test_people_who_are_not_at_the_table_stay_out_of_the_tale(server, sentence):
    assert by_model(told(table_with(server, says(f"{sentence} {TRUE}")))) == [TRUE]


@pytest.mark.parametrize("style", ["tale", "colour"])
def test_a_model_that_reads_its_directions_aloud_is_not_shown(server, style):
    def parrot(handler):
        says(handler.asked["messages"][0]["content"].splitlines()[-1])(handler)

    pieces = told(table_with(server, parrot, style=style))
    assert by_model(pieces) == []
    assert rejected(pieces)


@pytest.mark.parametrize(
    ("verdict", "shown"),
    [
        ('{"deeds": [{"who": "Ada", "deed": "gained"}], "numbers": [{"who": "Ada", "kind": "age", "value": 9}]', True),
        ('{"deeds": [{"who": "Mira", "deed": "gained"}], "numbers": []', False),
        ('{"deeds": [], "numbers": [{"who": "Ada", "kind": "age", "value": 8}]', False),
        ("It looks fine to me", False),
    ],
)
def test_a_judge_can_only_refuse_more(server, verdict, shown):
    def answer(handler):
        request = server.requests[-1]
        if "response_format" in request:
            return error(400, "response_format is not supported")(handler)
        return says(f'{verdict}, "invents": false}}' if request["model"] == "big" else f"{FALSE} {TRUE}")(handler)

    assert by_model(told(table_with(server, answer, judge_model="big"))) == [TRUE] * shown
