"""Set-up at the keyboard."""

import pytest

from gm.cli.interview import interviewed
from gm.core.wishes import Wishes
from gm.games import load_game
from tests.support import Person


def seats_after(game, *answers):
    person = Person(*answers)
    order = interviewed(person, load_game(game), Wishes(), None, None)
    assert person.answers == []
    return [*order.wishes.players, *order.wishes.npcs], order.dice


def test_a_sentence_answers_the_questions_that_it_covers():
    assert seats_after("age-shift", "I'm Kael, a 24 year old ranger", "", "none") == (
        ["Kael:24", "Mira:19", "Bram:24"],
        "auto",
    )
    said = "Ada 9, with Mira 12 and Bram 8 as NPCs. You roll the dice"
    assert seats_after("age-shift", said, "") == (["Ada:9", "Mira:12", "Bram:8"], "auto")


def test_back_returns_to_the_question_before_however_often_one_was_asked():
    answers = ["back", "Ada, Bo", "9", "young", "back", "10", "8", "back", "back", "11", "7", "1", "", "mine"]
    assert seats_after("age-shift", *answers) == (["Ada:11", "Bo:7", "Mira:19"], "mine")


@pytest.mark.parametrize("receipt", ["Tesco, 6:42pm, 7 items, £23.41", "6:42pm, 7 items, £23.41 from Tesco"])
def test_a_receipt_may_begin_with_its_shop(receipt):
    assert seats_after("receipt-wars", "Ada", receipt, "1", "", "")[0][0] == "Ada:6:42, 7, 23.41 @ Tesco"
