"""The lines of family_lines.toml, each typed at the moment that its section names."""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from tests.expedition.support import campaign

CASES = tomllib.loads(Path(__file__).with_name("family_lines.toml").read_text(encoding="utf-8"))


@cache
def table_at(moment):
    """For orders, the Otters and Foxes forage in C3, the Herons make for A1, and C2 is a marsh."""
    if moment == "advice":
        return campaign("run 2 turns", seed=11)
    return campaign("go", seed=7, dice="mine" if moment == "dice" else "auto")


def cases(kind):
    return [(moment, *case) for moment, kinds in CASES.items() for case in kinds[kind].items()]


@pytest.mark.parametrize(("moment", "line", "plain"), cases("played"))
def test_a_line_is_played_as_it_was_meant(moment, line, plain):
    table = table_at(moment)
    replies = [table.say(each, at=1) for each in (line, plain)]
    assert [reply.message for reply in replies if not reply.changed] == []
    typed, meant = table.history.records[-2:]
    assert sorted(map(str, typed.moves)) == sorted(map(str, meant.moves))


@pytest.mark.parametrize(("moment", "line", "answer"), cases("answered"))
def test_a_question_or_an_unclear_line_is_answered_and_changes_nothing(moment, line, answer):
    reply = table_at(moment).say(line, at=1)
    assert not reply.changed
    assert answer in reply.message


def test_agreeing_and_playing_in_one_breath_is_refused_while_there_is_advice_to_agree_to():
    assert not table_at("advice").say("sounds good, go", at=1).accepted
    assert table_at("orders").say("sounds good, go", at=1).changed


def test_a_child_may_share_a_castaways_name():
    assert "The Foxes will rest" in table_at("orders").say("Otto wants the Foxes to rest", at=1).facts[0].text
    assert table_at("dice").say("Hana got 3", at=1).changed


@pytest.mark.parametrize(
    "question",
    ["can we bench Otto?", "shall we swap Otto and Hana?", "can we build a hospital?", "can we run 3 turns?"],
)
def test_the_line_offered_for_a_proposal_can_be_typed(question):
    table = table_at("orders")
    assert table.say(table.say(question, at=1).message.split('"')[1], at=1).changed


def test_the_leader_may_be_the_one_who_wishes_and_rolls():
    table = campaign("Zoë wants to roll the dice for the foxes", "go", "Zoë got 1", players=["Zoë"], dice="mine")
    assert table.look().state["dice_team"] == "Foxes"


def test_have_everyone_do_something_is_an_order_and_no_question():
    assert table_at("orders").say("have everyone gather food", at=1).changed
