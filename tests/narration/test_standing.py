"""When a model is rested, demoted or capped, and what the players are told of it."""

import pytest

from gm.narration.narrator import Notice
from gm.table.database import Database
from gm.table.opening import resume_game
from gm.table.store import Store
from tests.narration.model_server import chunk, error, events, says
from tests.narration.support import narrator_for, notices, notices_over, table_with, told
from tests.support import age_shift

LIES = says("Ada wins the game! Bram rolls a 19.")


def tells_tales(request):
    return "paragraph" in request["messages"][0]["content"]


def test_a_model_that_always_lies_is_dropped_to_colour_and_changes_no_games_course(server):
    liar = table_with(server, LIES)
    (notice,) = notices_over(12, liar)
    assert "only voices the characters" in notice
    assert not tells_tales(server.requests[-1])
    honest = age_shift("3")
    notices_over(12, honest)
    assert [(each.moves, each.narration) for each in liar.history.records] == [
        (each.moves, each.narration) for each in honest.history.records
    ]


def test_the_notice_of_a_demotion_gives_the_true_cause(server):
    table = table_with(server, says("Ada wins the game [hooray]."))
    (notice,) = notices_over(6, table)
    *_, last = (each for record in table.history.records for each in record.rejected if "wins" in each.text)
    assert "false" in notice
    assert len(last.reasons) > 1
    assert all(reason in notice for reason in last.reasons)


@pytest.mark.parametrize(
    "answer",
    [
        says("The **candles** flicker *softly*."),
        says("The old clock ticks on the mantel. " * 40),
        says("Hush. The cat stretches and", finish="length"),
        says("# Chapter\n[The cat yawns.]"),
    ],
    ids=["emphasis", "repetition", "length", "markup"],
)
def test_a_model_is_demoted_only_for_falsehood(server, answer):
    assert notices_over(15, table_with(server, says("Hush."), answer)) == []
    assert all(map(tells_tales, server.requests))


@pytest.mark.parametrize(
    ("settings", "is_tale"),
    [({}, False), ({"style": "tale"}, True), ({"model": "another"}, True)],
    ids=["remembered", "outranked by a style that is named", "held against no other model"],
)
def test_on_resume_a_demotion_is(server, settings, is_tale):
    store = Store(Database.in_memory())
    table = age_shift(store=store, narrator=narrator_for(server, LIES))
    assert notices_over(6, table)
    server.requests.clear()
    assert notices_over(2, resume_game(table.id, store, narrator_for(server, says("Hush."), **settings))) == []
    assert set(map(tells_tales, server.requests)) == {is_tale}


def test_a_failing_model_is_rested_and_the_player_told_once(server):
    (notice,) = notices_over(20, table_with(server, error(401)))
    assert "OPENAI_API_KEY" in notice
    assert len(server.requests) == 2


def test_the_first_failure_is_told_after_the_story_and_so_is_each_new_cause(server):
    table = table_with(server, error(400, "Request 1."), says("Hush."), error(400, "Request 2."), error(404))
    assert told(table)[-1] == Notice(
        "The storyteller stands in for the model. The server answered 400. It says: Request 1."
    )
    (notice,) = notices_over(6, table)
    assert "--model" in notice


def test_a_server_that_comes_back_is_soon_used_again_and_each_outage_is_told(server):
    loading = error(503, "Loading model", Retry_After="0")
    table = table_with(server, loading)
    for line in ("The candles flicker.", "The cat yawns."):
        server.script[:] = [loading]
        (notice,) = notices_over(5, table)
        assert "Loading model" in notice
        server.script[:] = [says(line)]
        assert notices_over(2, table) == ["The model is back."]


@pytest.mark.parametrize("broken", [error(404), says("It looks fine to me.")])
def test_a_broken_judge_is_named_and_rested_and_the_narrator_is_not_blamed(server, broken):
    def answer(handler):
        return (broken if server.requests[-1]["model"] == "big" else says("The candles flicker."))(handler)

    (notice,) = notices_over(10, table_with(server, answer, judge_model="big"))
    assert "The judge failed" in notice
    assert "--judge-model" in notice
    assert len(server.requests) <= 4


def test_tokens_are_counted_and_capped(server):
    table = table_with(server, says("Hush."), token_cap=2500)
    (notice,) = notices_over(25, table)
    assert "cap" in notice
    assert 0 < table.tokens <= 2500
    assert f"{table.tokens:,} tokens" in table.say("tokens").message


def test_a_reply_that_breaks_off_still_counts_against_the_cap(server):
    table = table_with(server, events(chunk(reasoning="Hm. " * 300), {"error": {"message": "Overloaded."}}))
    told(table)
    assert table.tokens > 400


def test_room_to_reason_is_not_given_beyond_the_cap(server):
    table = table_with(server, error(400, "The max_tokens or model output limit was reached."), token_cap=2000)
    assert "cap" in notices(told(table))[0]
    assert len(server.requests) == 1
