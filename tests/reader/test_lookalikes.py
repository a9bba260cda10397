"""Lines that hold a move's words or numbers and are none, and questions that only share a word with a rule."""

import pytest

from tests.support import age_shift, new_table

AT_THE_SWAP = ("3", "Ada 7, Mira 8, Bram 4", "Ada 11, Mira 5, Bram 4")
TABLES = {
    "declaring": age_shift,
    "rolling": lambda: age_shift("3"),
    "swapping": lambda: age_shift(*AT_THE_SWAP),
    "attacking": lambda: new_table("receipt-wars", ["Ada:3,5,2"], ["Crumple:4,4,4"]),
    "tossing": lambda: new_table("receipt-wars", ["Ada:3,5,2"], ["Crumple:4,4,4"], ["might"]),
    "mission": lambda: new_table("expedition", mission="sample"),
    "campaign": lambda: new_table("expedition", dice="auto"),
}
SUMS = ["roll 2d6+3", "roll 3 dice", "Ada +4", "All three of them."]
NO_MOVES = {
    "declaring": ["2 plus 2", "the bank has 3", "3, cancel that", "All three of them.", "That's one."],
    "rolling": SUMS,
    "swapping": ["Mira, hi", "take back my years"],
    "attacking": ["Crumple, use your brain"],
    "tossing": [*SUMS, "Crumple, you are a zero"],
    "mission": SUMS,
    "campaign": ["do a"],
}


@pytest.mark.parametrize(("table", "line"), [(table, line) for table, lines in NO_MOVES.items() for line in lines])
def test_a_lookalike_changes_nothing(table, line):
    assert not TABLES[table]().say(line).changed


def test_taking_back_years_is_no_undo():
    assert not age_shift(*AT_THE_SWAP, "Mira").say("take back my years from Mira").changed


@pytest.mark.parametrize("remark", ["your speed is pathetic", "two can play at that game", "heads will roll"])
@pytest.mark.parametrize("table", ["attacking", "tossing"])
def test_a_remark_to_a_rival_is_answered(table, remark):
    reply = TABLES[table]().say(f"Crumple, {remark}")
    assert (reply.changed, "Crumple" in reply.narration) == (False, True)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can the winner skip the swap?", "A8 (ruling)"),
        ("What would you do in my place?", "Best for Ada"),
        ("which table is the oak one?", "I don't know"),
        ("can I eat the dice?", "I don't know"),
    ],
)
def test_a_question_gets_its_answer_or_an_honest_none(question, answer):
    assert answer in age_shift().say(question).message


def test_a_roleplayers_whole_paragraph_is_read_and_a_longer_one_is_refused():
    tale = "The wind howls in the rafters and the candles gutter. " * 36
    assert age_shift().say(f"{tale}I demand two years.").state["declared"]["Ada"] == 2
    assert "2,000 characters" in age_shift().say(tale * 2).message
