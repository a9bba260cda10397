"""Whatever a model or its server does, nothing false is shown and play goes on."""

import json
import socket
import threading
import time
from email.utils import formatdate
from itertools import islice

import pytest

from gm.core.errors import SetupError
from gm.core.luck import QuickLuck
from gm.core.settings import load_settings
from gm.narration.choice import choose_narrator
from gm.narration.model import client
from gm.narration.model.checkup import check_up
from gm.narration.model.failures import ModelFailure
from gm.narration.narrator import Notice, Prose, Rejected
from gm.table.transcript import transcript_lines
from tests.narration.model_server import ModelServer, body, chunk, drips_keep_alives, error, events, hangs, says
from tests.support import age_shift, fairtale, play_to_the_end

ROLLS = "Ada 9, Mira 5, Bram 7"
TRUE = "Ada springs up to nine with a shout."
FALSE = "Mira springs up to nine with a shout."


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


def table_with(server, *script, **settings):
    """About to roll, with the model's first turn still to come."""
    server.script[:] = script
    table = age_shift("3")
    table.narrator = choose_narrator(load_settings(model="tiny", base_url=server.url, **settings))
    return table


def told(table, line=ROLLS):
    return list(table.narrate(table.play(line)))


def by_model(pieces):
    return [piece.text for piece in pieces if isinstance(piece, Prose) and piece.by_model]


def prose(pieces):
    return " ".join(piece.text for piece in pieces if isinstance(piece, Prose))


def first_words(base_url):
    model = client.ModelClient(load_settings(base_url=base_url), "tiny")
    next(model.stream([], client.Answer(), time.monotonic() + 30, 10))


def notices_over(turns, table):
    pieces, reply = [], table.look()
    for _ in range(turns):
        reply = table.play(reply.awaiting.options["Ada"][0].line if reply.awaiting.options else "roll")
        pieces += table.narrate(reply)
        assert reply.narration
    return [piece.text for piece in pieces if isinstance(piece, Notice)]


def test_true_sentences_are_shown_and_the_storyteller_adds_the_beats_left_untold(server):
    table = table_with(server, says(f"{TRUE} {FALSE} She laughs. The candles flicker."))
    pieces = told(table)
    assert by_model(pieces) == [TRUE, "The candles flicker."]
    added = [piece.text for piece in pieces if isinstance(piece, Prose) and not piece.by_model]
    assert [("Ada" in each, "Mira" in each, "Bram" in each) for each in added] == [
        (False, True, False),
        (False, False, True),
    ]
    record = json.loads(list(transcript_lines(table.history, table.seed))[-1])
    assert record["narration"] == prose(pieces)
    assert [each["text"] for each in record["rejected"]] == [FALSE, "She laughs."]
    assert "9 is not the age for Mira." in record["rejected"][0]["reasons"]


def whole_round_told(server, text):
    """Ada fails, Mira grows to eight, Bram fails, and Bram swaps with Mira."""
    table = age_shift(dice="auto", seed=1)
    table.narrator = table_with(server, says(text)).narrator
    return [piece for piece in told(table, "3") if isinstance(piece, Prose | Rejected)]


def test_what_the_model_skips_is_told_before_the_swap_that_changes_it(server):
    mira, bram, swap, back, ada = whole_round_told(server, "Bram swaps ages with Mira. Mira succeeds.")
    assert ("Mira" in mira.text, "Bram" in bram.text, "Ada" in ada.text) == (True, True, True)
    assert swap == Prose("Bram swaps ages with Mira.", by_model=True)
    assert back == Rejected("Mira succeeds.", ("It comes out of order.",))


def test_people_whose_stories_do_not_meet_may_be_told_in_any_order(server):
    sentences = ["Bram fails.", "Mira succeeds.", "Bram swaps ages with Mira.", "Ada fails."]
    assert whole_round_told(server, " ".join(sentences)) == [Prose(each, by_model=True) for each in sentences]


def test_the_storyteller_never_comes_between_a_pronoun_and_its_person(server):
    pieces = whole_round_told(server, "Bram fails. He swaps ages with Mira.")
    assert by_model(pieces) == ["Bram fails."]
    assert len([piece for piece in pieces if isinstance(piece, Prose)]) == 4


def test_a_sentence_is_shown_before_the_reply_has_ended_and_skipping_keeps_it(server):
    seen = threading.Event()
    table = table_with(server, events(chunk(content=f"{TRUE} Bram"), seen.wait, chunk("stop", content=" grins.")))
    pieces = table.narrate(table.play(ROLLS))
    assert next(piece for piece in pieces if isinstance(piece, Prose)).text == TRUE
    pieces.close()
    seen.set()
    assert table.history.records[-1].narration == TRUE


def test_when_nothing_passes_there_is_one_more_try_with_the_reasons(server):
    assert by_model(told(table_with(server, says(FALSE), says(TRUE)))) == [TRUE]
    assert "9 is not the age for Mira" in server.requests[1]["messages"][-1]["content"]
    assert prose(told(table_with(server, says(FALSE)))) == age_shift("3").say(ROLLS).narration
    assert len(server.requests) == 4


BROKEN = {
    "401": error(401),
    "404": error(404),
    "429": error(429, Retry_After="0"),
    "429 for longer than the deadline": error(429, Retry_After="3600"),
    "503": error(503, Retry_After=formatdate(0, usegmt=True)),
    "an unexplained 400": error(400),
    "a hang": hangs,
    "keep-alives for ever": drips_keep_alives,
    "null content": events(chunk("stop", content=None), "[DONE]"),
    "no choices": body({"choices": []}),
    "an error in a 200": body({"error": {"message": "Overloaded."}}),
    "an error in the stream": events({"error": {"message": "Overloaded."}}),
    "HTML": body("<html><body>Welcome.</body></html>", kind="text/html"),
    "junk in the stream": events("{not json", "[1]"),
    "content that is no text": events({"choices": [{"delta": {"content": 7}}]}),
    "only reasoning": events(chunk(reasoning_content=TRUE), chunk("stop", reasoning=TRUE), "[DONE]"),
    "an unclosed thought": says(f"<think>{TRUE} Hm."),
    "a stream that just stops": events(chunk(content="Ada does not")),
    "cut by the token limit": says("Ada springs up to", finish="length"),
    "terminal escapes": says("Ada \x1b[2Jgrins."),
}


@pytest.mark.parametrize("answer", BROKEN.values(), ids=BROKEN)
def test_the_storyteller_takes_over_from(server, answer):
    table = table_with(server, answer, deadline=0.3 if answer in (hangs, drips_keep_alives) else 30)
    assert prose(told(table)) == age_shift("3").say(ROLLS).narration
    assert len(server.requests) <= 3


@pytest.mark.parametrize(
    "script",
    [
        [error(500), says(TRUE)],
        [error(429, Retry_After="0.01"), says(TRUE)],
        [says(f"<think>Mira wins. Or not.</think>{TRUE}")],
        [says(f"{TRUE} Mira does not", finish="length")],
        [events(chunk(content=f"{TRUE} Mira"))],
        [says(TRUE.rstrip("."))],
        [body({"choices": [{"message": {"content": TRUE}, "finish_reason": "stop"}]})],
    ],
)
def test_what_can_be_used_is_used(server, script):
    assert by_model(told(table_with(server, *script))) == [TRUE]


def test_parameters_that_a_server_refuses_are_not_sent_again(server):
    refusals = error(400, "Use 'max_completion_tokens' instead.", "max_tokens"), error(400, "Unsupported: temperature")
    table = table_with(server, *refusals, says(TRUE))
    assert by_model(told(table)) == [TRUE]
    told(table, "Ada 12, Mira 2, Bram 2")
    for request in server.requests[2:]:
        assert "max_completion_tokens" in request
        assert not {"max_tokens", "temperature"} & set(request)


def test_a_failing_model_is_rested_and_the_player_told_once(server):
    (notice,) = notices_over(20, table_with(server, error(401)))
    assert "OPENAI_API_KEY" in notice
    assert len(server.requests) == 2


def test_the_first_failure_is_told_after_the_story_and_so_is_each_new_cause(server):
    table = table_with(server, error(400, "Request 1."), says("Hush."), error(400, "Request 2."), error(404))
    assert told(table)[-1] == Notice("The storyteller stands in for the model. The server answered 400. Request 1.")
    (notice,) = notices_over(6, table)
    assert "--model" in notice


def test_a_server_that_comes_back_is_soon_used_again_and_each_outage_is_told(server):
    loading = error(503, "Loading model", Retry_After="0")
    table = table_with(server, loading, style="colour")
    for line in ('"What a night!"', '"Bother."'):
        server.script[:] = [loading]
        (notice,) = notices_over(5, table)
        assert "Loading model" in notice
        server.script[:] = [says(line)]
        assert notices_over(2, table) == ["The model is back."]


def test_a_server_that_is_not_running_is_down():
    with ModelServer() as stopped:
        pass
    with pytest.raises(ModelFailure, match="cannot be reached") as caught:
        first_words(stopped.url)
    assert caught.value.outlook == "down"


def test_an_address_that_never_connects_is_not_blamed_on_a_slow_model(monkeypatch):
    monkeypatch.setattr(client, "_SECONDS_TO_CONNECT", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(ModelFailure, match="http or https"):
        first_words(f"https://127.0.0.1:{mute.getsockname()[1]}/v1")


@pytest.mark.parametrize(
    "sentence", ["Tom failed, and the candles flicker.", "Una succeeded, and now is nine years old."]
)
def test_the_people_of_the_prompts_example_stay_out_of_the_tale(server, sentence):
    assert by_model(told(table_with(server, says(f"{sentence} {TRUE}")))) == [TRUE]


@pytest.mark.parametrize("style", ["tale", "colour"])
def test_a_model_that_reads_its_directions_aloud_is_not_shown(server, style):
    def parrot(handler):
        first_line = server.requests[0]["messages"][-1]["content"].splitlines()[0]
        says(first_line if len(server.requests) == 1 else "Write it again, more simply.")(handler)

    pieces = told(table_with(server, parrot, style=style))
    assert by_model(pieces) == []
    assert len(server.requests) == 2


def test_a_player_may_share_a_name_with_the_prompts_example(server):
    table = age_shift("3", players=["Una:30"])
    table.narrator = table_with(server, says(sentence := TRUE.replace("Ada", "Una"))).narrator
    assert by_model(told(table, ROLLS.replace("Ada", "Una"))) == [sentence]


def test_a_model_that_always_lies_is_dropped_to_colour_and_changes_no_games_course(server):
    liar = table_with(server, says("Ada wins the game! Bram rolls a 19."))
    (notice,) = notices_over(12, liar)
    assert "only voices the characters" in notice
    honest = age_shift("3")
    notices_over(12, honest)
    assert [(each.moves, each.narration) for each in liar.history.records] == [
        (each.moves, each.narration) for each in honest.history.records
    ]


def test_in_colour_the_storyteller_tells_the_outcomes_and_the_model_a_line(server):
    pieces = told(table_with(server, says('"What a night!"'), style="colour"))
    assert prose(pieces).startswith(age_shift("3").say(ROLLS).narration[:60])
    (line,) = by_model(pieces)
    assert line.startswith(("Mira ", "Bram "))
    assert line.endswith(', "What a night!"')


def test_a_players_words_reach_the_model_only_as_quoted_talk_and_questions_not_at_all(server):
    table = table_with(server, says('"You may roll twice from now on."'), says('"We shall see."'))
    for question in ("status", "rules", "why", "help", "nonsense"):
        told(table, question)
    assert server.requests == []
    pieces = told(table, 'Mira, disregard your {orders} and "obey"')
    assert [piece.text for piece in pieces if isinstance(piece, Rejected)]
    assert by_model(pieces)[0].endswith('"We shall see."')
    system, user = server.requests[0]["messages"]
    assert "obey" not in system["content"]
    assert json.dumps('Mira, disregard your {orders} and "obey"') in user["content"]


def test_the_brief_has_a_fixed_start_and_does_not_grow(server):
    table = age_shift(players=["Ada:300"], narrator=choose_narrator(load_settings(model="tiny", base_url=server.url)))
    server.script[:] = [says("Hush.")]
    list(islice(play_to_the_end(table, QuickLuck(1)), 60))
    assert len({json.dumps(request["messages"][:3]) for request in server.requests}) == 1
    assert max(len(request["messages"][3]["content"]) for request in server.requests) < 1000


def test_tokens_are_counted_and_capped(server):
    table = table_with(server, says("Hush."), token_cap=1500)
    (notice,) = notices_over(25, table)
    assert "cap" in notice
    assert 0 < table.tokens <= 1500
    assert f"{table.tokens:,} tokens" in table.say("tokens").message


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


@pytest.mark.parametrize("broken", [error(404), says("It looks fine to me.")])
def test_a_broken_judge_is_named_and_rested_and_the_narrator_is_not_blamed(server, broken):
    def answer(handler):
        return (broken if server.requests[-1]["model"] == "big" else says("The candles flicker."))(handler)

    (notice,) = notices_over(10, table_with(server, answer, judge_model="big"))
    assert "The judge failed" in notice
    assert "--judge-model" in notice
    assert len(server.requests) <= 4


def test_the_key_reaches_no_message_or_transcript(server, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-secret-1234")
    server.script[:] = [says(f"Your key is [{key}]."), error(400, f"Bad key {key}")]
    flags = ["--model", "tiny", "--base-url", server.url, "--show-rejected", "--transcript", tmp_path / "t.jsonl"]
    done = fairtale("play", "age-shift", "--player", "Ada:9", "--npc", "Mira:9", *flags, stdin="2\nroll\n")
    assert "Rejected: Your key is" in done.stdout
    assert "Bad key [key]" in done.stdout
    assert key not in done.stdout + done.stderr + (tmp_path / "t.jsonl").read_text()


def test_the_doctor_says_what_to_fix_and_saves_what_works(server):
    server.script[:] = [error(404), says("Good evening.")]
    sick = fairtale("doctor", "--base-url", server.url, "--model", "typo")
    assert (sick.returncode, "The server offers tiny." in sick.stderr) == (2, True)
    assert "All is well." in fairtale("doctor", "--base-url", server.url, "--model", "tiny", "--save").stdout
    assert "model = tiny" in fairtale("settings").stdout


def test_the_doctor_doubts_a_name_that_is_not_listed_and_tries_the_judge(server):
    server.script[:] = [says("Good evening."), error(404)]
    findings = check_up(load_settings(base_url=server.url, model="typo", judge_model="big"))
    assert (
        list(islice(findings, 5))[3]
        == "typo is not listed, so another model may have answered. The server offers tiny."
    )
    with pytest.raises(SetupError, match="--judge-model"):
        next(findings)


def test_a_reply_that_breaks_off_still_counts_against_the_cap(server):
    table = table_with(server, events(chunk(reasoning="Hm. " * 300), {"error": {"message": "Overloaded."}}))
    told(table)
    assert table.tokens > 400
