import pytest

from tests.support import new_table


def trio(*lines):
    return new_table("receipt-wars", ["Ada:3,5,2"], ["Bo:6,2,7:steady", "Cy:4,6,7:steady"], lines)


def three_humans():
    return new_table("receipt-wars", ["Ada:3,5,2", "Bo:6,2,7", "Cy:4,6,7"])


def attacks(reply):
    assert reply.accepted, reply.message
    return {name: (attack["stat"], attack["target"]) for name, attack in reply.state["attacks"].items()}


def heads(table, line):
    reply = table.say(line)
    assert reply.accepted, reply.message
    return [move["heads"] for move in table.history.records[-1].moves]


@pytest.mark.parametrize(
    ("line", "attack"),
    [
        ("might Bo", ("might", "Bo")),
        ("Bo might", ("might", "Bo")),
        ("hit Bo with my brain", ("brain", "Bo")),
        ("I'll use my Might to clobber Cy", ("might", "Cy")),
        ("Cy, with speed!", ("speed", "Cy")),
        ("run rings round Bo", ("speed", "Bo")),
        ("outwit cy", ("brain", "Cy")),
        ("attack Bo's Speed", ("brain", "Bo")),
        ("hit Bo's brain with might", ("might", "Bo")),
        ("Ada's brain against Cy", ("brain", "Cy")),
        ("go for Bo w/ my best stat", ("might", "Bo")),
        ("might 5 on Cy", ("might", "Cy")),
        ("atack bos speeeed", ("brain", "Bo")),
        ("Cy! brane is my choice", ("brain", "Cy")),
    ],
)
def test_an_attack_is_understood_as_people_say_it(line, attack):
    assert attacks(trio().say(line))["Ada"] == attack


@pytest.mark.parametrize(
    "line",
    [
        "might",
        "Bo",
        "I might hit Bo",
        "might or speed on Bo",
        "not might Bo",
        "might Bo and Cy",
        "might Ada",
        "might Zed",
        "speed and brain on Bo",
        "hit Bo's speed with might",
        "might 9 on Bo",
        "Bo attacks Cy with brain",
        "might everyone",
        "4 heads",
        "Ada might hit Bo",
        "Bo attacks me with brain",
        "Cy's brain is tiny",
        "Bo has a big brain",
        "nice speed, Bo",
        "speed up Bo",
    ],
)
def test_a_doubtful_or_illegal_attack_changes_nothing(line):
    assert not trio().say(line).changed


def test_several_humans_may_attack_in_one_line_or_out_of_turn():
    assert attacks(three_humans().say("Ada might Bo, Cy attacks Ada with brain")) == {
        "Ada": ("might", "Bo"),
        "Cy": ("brain", "Ada"),
    }
    assert attacks(three_humans().say("speed Ada", speaker="Bo")) == {"Bo": ("speed", "Ada")}
    assert not three_humans().say("Bo might").accepted


@pytest.mark.parametrize(
    "line",
    ["Ada and Bo both attack Cy with speed", "Ada and Bo attack Cy with speed", "Ada speed Cy Bo speed Cy"],
)
def test_two_humans_may_gang_up_in_one_line(line):
    assert attacks(three_humans().say(line)) == {"Ada": ("speed", "Cy"), "Bo": ("speed", "Cy")}


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Bo attacks me with brain", {"Bo": ("brain", "Ada")}),
        ("we both pick speed", {"Ada": ("speed", "Bo"), "Bo": ("speed", "Ada")}),
    ],
)
def test_one_human_may_type_for_both_sides_of_a_duel(line, meant):
    assert attacks(new_table("receipt-wars", ["Ada:3,5,2", "Bo:6,2,7"]).say(line)) == meant


@pytest.mark.parametrize(("line", "stat"), [("might Bo's Mum", "might"), ("hit Bo's Mum's speed", "brain")])
def test_a_name_may_hold_a_possessive_of_its_own(line, stat):
    table = new_table("receipt-wars", ["Ada:3,5,2", "Bo:6,2,7", "Bo's Mum:4,6,7"])
    assert attacks(table.say(line)) == {"Ada": (stat, "Bo's Mum")}


@pytest.mark.parametrize(
    ("line", "tossed"),
    [
        ("4", [4]),
        ("four heads", [4]),
        ("HHTHTT", [3]),
        ("h, h, t, h, t, t", [3]),
        ("HHT HTT", [3]),
        ("heads tails heads heads heads tails", [4]),
        ("no heads", [0]),
        ("not a single head", [0]),
        ("all tails", [0]),
        ("all heads!", [6]),
        ("no tails", [6]),
        ("two tails", [4]),
        ("4h 2t", [4]),
        ("5 out of 6", [5]),
        ("just one head", [1]),
        ("3 heds n 3 tales", [3]),
        ("Bo didn't get any", [0]),
        ("flipped 6 coins and got 4", [4]),
        ("6 2 1", [6, 2, 1]),
        ("HHHHHT TTTTTH HHHTTT", [5, 1, 3]),
        ("me 4, Bo 2 tails, none for Cy", [4, 4, 0]),
    ],
)
def test_coins_are_understood_as_people_say_them(line, tossed):
    assert heads(trio("might Bo"), line) == tossed


@pytest.mark.parametrize(
    "line",
    ["7", "-1", "HHTHT", "HHTHTTH", "4 heads 3 tails", "7 tails", "3 or 4", "4 2", "total 5", "Ada 3, Ada 4", "tails"],
)
def test_coins_that_are_not_six_or_not_clear_are_refused(line):
    assert not trio("might Bo").say(line).accepted


@pytest.mark.parametrize(
    "line", ["come on 6 heads!", "go on Bo get 6", "Bo only has 5 coins", "Bo got one more", "Ada 2 tails, Bo 3"]
)
def test_a_cheer_or_a_loose_number_is_no_toss(line):
    assert not trio("might Bo").say(line).accepted


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does brain wear down?", "Brain wears down Speed"),
        ("how much Brain does Cy have left?", "Brain 7"),
        ("what are my stats?", "Ada has Speed 3"),
        ("cards", "Bo (steady NPC) is"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(question, answer):
    reply = trio().say(question)
    assert (reply.accepted, reply.changed) == (True, False)
    assert answer in reply.message
