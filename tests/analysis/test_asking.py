"""`odds`, `hint`, `review` and `--difficulty`, as a player meets them."""

import pytest

from gm.core.errors import SetupError
from gm.core.percent import percent
from tests.support import age_shift, new_table


def small_table(*lines, players=("Ada:10",)):
    return age_shift(*lines, players=players, npcs=("Mira:10:steady",))


def answer(table, question, **how):
    reply = table.say(question, **how)
    assert (reply.accepted, reply.changed) == (True, False)
    return reply.message


@pytest.mark.parametrize(
    "question",
    ["hint", "Hint please", "give me a hint", "any tips?", "what should I declare?", "what's the best move?"],
)
def test_a_hint_gives_the_choice_its_chance_and_a_reason(question):
    table = age_shift(players=["Ada:7"], npcs=["Mira:7:steady"])
    assert answer(table, question).startswith("Best for Ada: declare 2 years, to win ")
    assert "It succeeds 26 times in 36" in answer(table, question)
    assert "estimate" not in answer(table, question)


def test_an_estimate_is_marked_as_one():
    crowded = age_shift(players=["Ada:8"], npcs=[f"{name}:8" for name in ("Bo", "Cy", "Di", "Ed")])
    assert "(an estimate)" in answer(crowded, "hint")
    assert "Estimated chances" in answer(crowded, "odds")
    assert "(an estimate)" in answer(new_table("receipt-wars", ["Ada:3,5,2"], ["Bo", "Cy"]), "hint")


def test_a_hint_is_for_whoever_is_named():
    table = small_table(players=("Ada:7", "Bo:7"))
    assert answer(table, "hint for Bo").startswith("Best for Bo")
    assert answer(table, "hint").startswith("Best for Ada")


def test_a_hint_for_the_exchange_names_a_seat():
    table = age_shift(
        "1",
        "Ada 2, Mira 7, Bram 2",
        "Ada 12, Mira 2, Bram 2",
        players=["Ada:7"],
        npcs=["Mira:7:steady", "Bram:7:steady"],
    )
    assert answer(table, "who should I swap with?").startswith("Best for Ada: swap with Mira")


@pytest.mark.parametrize(
    "question", ["odds", "odds?", "what are my chances?", "show me the odds", "will I win, what are the odds?"]
)
def test_odds_cover_the_roll_and_the_game(question):
    told = answer(small_table("3", "Mira 7"), question)
    assert "Ada declared 3 years: it takes a roll of 9, 10 times in 36" in told
    assert "Exact chances of winning the game: Ada" in told


@pytest.mark.parametrize("question", ["odds of 3", "what are the odds for 3 years?", "how likely is a 9?"])
def test_the_odds_of_one_roll_can_be_asked_for(question):
    told = answer(small_table(), question)
    assert "10 times in 36" in told
    assert "\n" not in told


def test_a_duels_hint_is_perfect_play():
    table = new_table("receipt-wars", ["Ada:6,5,6"], ["Cy:1,7,6:cunning"])
    assert answer(table, "hint").startswith("Best for Ada: attack with Brain, to win 35.2% of the time.")
    assert "Speed 19.4%, Might 7.3%" in answer(table, "odds")


def test_a_missions_odds_follow_the_contest_in_hand():
    table = new_table("expedition", mission="sample")
    assert "Hiro succeeds 62.5% of the time (5/8), with d4 against d4" in answer(table, "odds")
    table.say("3")
    assert "(3/4), with a score of 3" in answer(table, "odds")
    assert "nothing to choose" in answer(table, "hint")


def test_the_campaigns_odds_list_the_teams_that_are_going_out():
    assert "successes on average" in answer(new_table("expedition", dice="auto"), "odds")


def test_review_waits_for_the_end_and_help_mentions_all_three():
    table = age_shift(players=["Ada:7"], npcs=["Mira:6:steady"])
    assert "once the game is over" in answer(table, "review")
    assert all(f"\n  {command} " in answer(table, "help") for command in ("odds", "hint", "review"))
    table.say("1")
    table.say("Ada 7, Mira 7")
    assert "The turning point came in round 1" in answer(table, "where did I go wrong?")
    assert "The game is over" in answer(table, "hint")


def temperaments(table):
    return [seat.temperament for seat in table.history.setup.seats]


def test_a_difficulty_supplies_a_cast():
    assert temperaments(age_shift(players=["Mira:30"], npcs=[], difficulty="HARD")) == [None, "cunning", "cunning"]
    assert temperaments(age_shift(players=["Ada:9", "Bo:9", "Cy:9"], npcs=[], difficulty="easy"))[3:] == ["cautious"]
    assert temperaments(new_table("receipt-wars", ["Crumple:3,5,2"], difficulty="hard")) == [None, "cunning"]


def test_a_difficulty_fills_only_the_temperaments_left_open():
    assert temperaments(age_shift(npcs=["Mira:9", "Bram:9:bold"], difficulty="hard")) == [None, "cunning", "bold"]
    table = new_table("receipt-wars", ["Ada:3,5,2"], ["Bo:steady", "Cy:4,4,4"], difficulty="hard")
    assert temperaments(table) == [None, "steady", "cunning"]


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(SetupError, match="easy, normal or hard"):
        age_shift(difficulty="brutal")


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (1e-5, "under 0.1%"), (0.3524, "35.2%"), (0.99999, "over 99.9%"), (1, "100%")]
)
def test_rounding_never_makes_a_chance_certain(chance, shown):
    assert percent(chance) == shown


def test_help_explains_talking_to_npcs_only_where_there_is_one():
    assert '"Mira, hello"' in answer(small_table(), "help")
    assert ", hello" not in answer(age_shift(players=("Ada:10", "Bo:10"), npcs=()), "help")
