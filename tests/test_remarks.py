"""Lines that hold a move's words or numbers, and mean no move."""

import pytest

from tests.support import new_table

TABLES = {
    "declaring": lambda: new_table("age-shift", ["Ada:30", "Max:10"], ["Mira:25:steady"]),
    "rolling": lambda: new_table("age-shift", ["Ada:30", "Max:10"], ["Mira:25:steady"], ["2 2"]),
    "attacking": lambda: new_table("receipt-wars", ["Ada:3,5,2"], ["Cy:4,4,4"]),
    "tossing": lambda: new_table("receipt-wars", ["Ada:3,5,2"], ["Cy:4,4,4"], ["might"]),
    "mission": lambda: new_table("expedition", mission="sample"),
    "campaign": lambda: new_table("expedition", lines=["invest in healing"], dice="auto"),
}
REMARKS = {
    "declaring": ["one second", "two minutes please", "round 2", "show me 3"],
    "rolling": [
        *("nice roll!", "that was a good roll", "we'll roll", "let him roll", "your roll", "the roll was bad"),
        *("one sec", "the bank is 10", "10 in the bank", "round 2", "can Max have 12 please"),
    ],
    "attacking": ["show Cy's speed", "can you show me Cy's brain", "let me see Cy's might"],
    "tossing": ["good toss", "one moment", "can I have 6 please"],
    "mission": [
        *("nice roll Hiro", "I only have one die", "Zoë has 2 dice", "we've got 2 ordinary dice", "morale is 3"),
        *("supper is 4", "come on 4!", "one second"),
    ],
    "campaign": [
        *("can you show me the Otters in B3", "look at the Otters in B3", "show the kitchen"),
        *("can you repeat please?", "the Otters are called what"),
        *("take the Herons off foraging", "Otters give up exploring", "stop investing in cooking"),
        "get the Herons out of foraging",
    ],
}
NEAR_MISSES = {
    "rolling": ["you roll", "ok, go ahead and roll", "can you do the roll for us?", "one sec, Ada 7"],
    "mission": ["Zoë is 3", "I got 3 on the die"],
    "campaign": [
        "send the Herons off foraging",
        "can you tell the Otters to rest?",
        "Otters rest because they are tired and Foxes explore B2",
        "Otters rest because the Herons are exploring, go",
    ],
}


def cases(lines_by_table):
    return [(table, line) for table, lines in lines_by_table.items() for line in lines]


@pytest.mark.parametrize(("table", "line"), cases(REMARKS))
def test_a_remark_changes_nothing(table, line):
    reply = TABLES[table]().say(line)
    assert (reply.message or reply.narration) and not reply.changed


@pytest.mark.parametrize(("table", "line"), cases(NEAR_MISSES))
def test_a_move_that_looks_like_one_is_still_played(table, line):
    assert TABLES[table]().say(line).changed


def test_the_others_are_not_the_otters():
    facts = TABLES["campaign"]().say("Foxes explore A1, the others rest").facts
    assert sum("rest" in fact.text for fact in facts) == 4
