"""A model that reasons gets the least effort and enough room, and its thinking reaches nobody."""

import pytest

from gm.table.transcript import transcript_lines
from tests.narration.model_server import body, chunk, error, events, reasons_first, says, whole
from tests.narration.support import (
    TRUE,
    by_model,
    diagnosis,
    narrator_for,
    notices,
    prose,
    storytellers_version,
    table_with,
    told,
)
from tests.support import age_shift, fairtale


def efforts(server):
    return [request.get("reasoning_effort") for request in server.requests]


def test_an_empty_reply_that_ended_in_length_gets_more_room_in_the_same_turn(server):
    table = table_with(server, reasons_first(400, says(TRUE)), length="short")
    pieces = told(table)
    assert (by_model(pieces), notices(pieces), len(server.requests)) == ([TRUE], [], 2)
    told(table, "retell")
    assert server.requests[2]["max_tokens"] == server.requests[1]["max_tokens"]


@pytest.mark.parametrize("style", ["tale", "colour"])
def test_the_opening_gets_more_room_too(server, style):
    narrator = narrator_for(
        server, reasons_first(400, says("Ada drums on the tablecloth.")), length="short", style=style
    )
    table = age_shift(players=["Ada:30"], narrator=narrator)
    assert "Ada drums on the tablecloth." in table.narrated(table.opening()).narration


def test_reasoning_that_leaves_room_for_no_whole_sentence_gets_more(server):
    table = table_with(server, says("Hush."), says("Ada springs up", finish="length"), says(TRUE))
    told(table, "retell")
    assert by_model(told(table)) == [TRUE]
    assert server.requests[2]["max_tokens"] > server.requests[1]["max_tokens"]


def test_an_error_that_says_the_room_ran_out_gets_more(server):
    full = error(400, "Could not finish the message because max_tokens or model output limit was reached.")
    assert by_model(told(table_with(server, full, says(TRUE)))) == [TRUE]
    assert server.requests[1]["max_tokens"] > server.requests[0]["max_tokens"]
    assert "It reasons before it answers" in diagnosis(server, full, says("Hush."))


def test_the_doctor_names_hidden_reasoning(server):
    found = diagnosis(server, reasons_first(400, says("Hush.")))
    assert "It reasons before it answers" in found
    assert found.endswith("All is well.")


def test_a_model_that_never_stops_reasoning_is_named_as_such(server):
    endless = reasons_first(10**6, says(TRUE))
    assert "--reasoning" in notices(told(table_with(server, endless)))[0]
    assert len(server.requests) == 3
    assert "still reasoning" in diagnosis(server, endless)


UNSUPPORTED = "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
MANDATORY = error(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
INVALID = body([{"error": {"code": 400, "message": "Request contains an invalid argument."}}], 400)
UNRECOGNISED = error(400, "Unrecognized request argument supplied: reasoning_effort")
NO_SUCH_VALUE = error(400, 'invalid reasoning value: \'minimal\' (must be "high", "medium", "low", or "none")')
NO_THINKING = error(400, '"tiny" does not support thinking')
LADDERS = {
    "OpenAI, reasoning": ({"none": error(400, UNSUPPORTED, "reasoning_effort")}, None, "minimal"),
    "OpenAI, not reasoning": (dict.fromkeys(["none", "minimal", "low"], UNRECOGNISED), None, None),
    "Gemini": ({"none": INVALID, "minimal": INVALID}, None, "low"),
    "OpenRouter": ({"none": MANDATORY}, None, "minimal"),
    "Ollama, asked for minimal": ({"minimal": NO_SUCH_VALUE, "low": NO_THINKING}, "minimal", None),
    "Ollama, asked for high": ({"high": NO_THINKING}, "high", None),
    "one that takes what is asked": ({}, "high", "high"),
}


@pytest.mark.parametrize(("refusals", "wanted", "settled"), LADDERS.values(), ids=LADDERS)
def test_a_refused_effort_is_changed_or_dropped(server, refusals, wanted, settled):
    def picky(answer):
        return lambda handler: refusals.get(handler.asked.get("reasoning_effort"), answer)(handler)

    table = table_with(server, picky(says(TRUE)), reasoning=wanted)
    assert by_model(told(table)) == [TRUE]
    server.script[:] = [picky(says("Hush."))]
    told(table, "retell")
    assert efforts(server) == [*refusals, settled, settled]
    named = f"reasoning effort {settled}" if settled else "refuses the reasoning effort"
    assert named in diagnosis(server, picky(says("Hush.")), reasoning=wanted)


def test_the_least_effort_is_asked_for_unless_the_flag_says_otherwise(server):
    server.script[:] = [says("Hush.")]
    for flags in ([], ["--reasoning", "medium"]):
        fairtale(
            "play",
            "age-shift",
            "--player",
            "Ada:9",
            "--npc",
            "Mira:9",
            "--model",
            "tiny",
            "--base-url",
            server.url,
            *flags,
        )
    assert efforts(server) == ["none", "medium"]


@pytest.mark.parametrize("ending", [chunk("stop", content="Hush."), chunk("length")], ids=["in time", "out of room"])
def test_a_model_that_takes_none_and_reasons_anyway_is_asked_for_low(server, ending):
    table = table_with(server, events(chunk(reasoning="Hm."), ending), says("Hush."))
    told(table)
    told(table, "retell")
    assert efforts(server)[:2] == ["none", "low"]


def test_empty_marks_of_thought_do_not_switch_thinking_on(server):
    table = table_with(server, says("<think>\n\n</think>\n\nHush."))
    assert by_model(told(table)) == ["Hush."]
    told(table, "retell")
    assert efforts(server) == ["none", "none"]


THOUGHT = "The candles ponder. Hm. "
"""It would pass the validators."""
ALOUD = {
    "in tags": f"<think>{THOUGHT}</think>",
    "with no opening tag": f"{THOUGHT}</think>\n\n",
    "in Mistral's brackets": f"[THINK]{THOUGHT}[/THINK]",
    "in channels": f"<|channel|>analysis<|message|>{THOUGHT}<|end|><|start|>assistant<|channel|>final<|message|>",
    "in channels without their markers": f"analysis{THOUGHT}assistantfinal",
}
THINKING_PART = {"type": "thinking", "thinking": [{"type": "text", "text": THOUGHT}]}
THINKERS = {name: says(thinking + TRUE) for name, thinking in ALOUD.items()} | {
    "as a part, streamed": events(chunk(content=[THINKING_PART]), chunk("stop", content=TRUE)),
    "as a part, whole": whole([THINKING_PART, {"type": "text", "text": TRUE}]),
    "in a field of its own": events(chunk(reasoning_content=THOUGHT), chunk("stop", content=TRUE)),
}


@pytest.mark.parametrize("answer", THINKERS.values(), ids=THINKERS)
def test_thinking_reaches_no_player_or_transcript(server, answer):
    table = table_with(server, answer)
    pieces = told(table)
    assert by_model(pieces) == [TRUE]
    pieces += told(table, "retell")
    assert "ponder" not in f"{pieces} {list(transcript_lines(table.history, table.seed))}"
    found = diagnosis(server, answer)
    assert "It reasons before it answers" in found
    assert "ponder" not in found


@pytest.mark.parametrize("thinking", ALOUD.values(), ids=ALOUD)
def test_the_doctor_names_thinking_that_is_mixed_into_a_reply(server, thinking):
    assert "thinking is cut out" in diagnosis(server, says(f"{thinking}Hush."))


def test_an_unopened_thought_that_is_cut_off_is_not_taken_for_prose(server):
    pieces = told(table_with(server, says(THOUGHT, finish="length"), says(f"{THOUGHT}</think>{TRUE}")))
    assert by_model(pieces) == [TRUE]
    assert "ponder" not in str(pieces)


def test_a_known_thinkers_reply_that_just_stops_is_not_shown(server):
    table = table_with(server, says(f"{THOUGHT}</think>Hush."), events(chunk(content=THOUGHT)))
    told(table, "retell")
    assert prose(told(table)) == storytellers_version()


def test_replies_are_held_whole_until_the_server_is_known_not_to_think_aloud(server):
    breaks_off = events(chunk(content=f"{TRUE} Bram"), {"error": "Overloaded."})
    assert by_model(told(table_with(server, breaks_off))) == []
    table = table_with(server, says("Hush."), breaks_off)
    told(table, "retell")
    assert by_model(told(table)) == [TRUE]
