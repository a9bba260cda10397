"""A family with one ordinary die can play."""

import re
from collections import Counter
from itertools import product

import pytest

from gm.games.expedition.dice import MAX_SIDES
from gm.games.expedition.household_dice import recipe
from tests.expedition.support import TO_A_POOL_OF_D6_AND_D2, mission


def followed(words, first, second):
    """What somebody gets who does as the words say with these two rolls. None if they must roll afresh."""
    if "always" in words:
        return 1
    if "odd is 1" in words:
        return 2 - first % 2
    if "take 3 off" in words:
        return first - 3 if first > 3 else first
    if (most := re.search(r"shows 1 to (\d)", words)) and first > int(most[1]):
        return None
    if "On 5 or 6, start again" in words and second >= 5:
        return None
    additions = re.findall(r"(\d+) if (?:one more roll|it) shows (\d(?:(?:, | or )\d\b(?! if))*)", words)
    total = first + sum(int(add) for add, faces in additions if str(second) in faces)
    most = re.search(r"more than (\d+)", words)
    return None if most and total > int(most[1]) else total


@pytest.mark.parametrize("sides", range(1, MAX_SIDES + 1))
def test_every_recipe_gives_each_face_equally_often(sides):
    faces = Counter(followed(recipe(sides), *rolls) for rolls in product(range(1, 7), repeat=2))
    del faces[None]
    assert sorted(faces) == list(range(1, sides + 1))
    assert len(set(faces.values())) == 1


@pytest.mark.parametrize(
    "line",
    [
        "dice",
        "how do I roll a d4",
        "what's a d4?",
        "we don't have a d4",
        "we only have normal dice",
        "we only have a d6",
    ],
)
def test_whoever_lacks_a_die_is_told_how_to_do_without(line):
    reply = mission().say(line)
    assert (reply.accepted, reply.changed) == (True, False)
    assert recipe(4) in reply.message


def test_a_six_on_a_d4_is_refused_with_the_recipe():
    reply = mission().say("6")
    assert not reply.accepted
    assert recipe(4) in reply.message


def test_only_the_first_prompt_explains_itself():
    table = mission()
    assert '"dice"' in table.look().awaiting.prompt
    assert table.say("3").awaiting.prompt.endswith('Type it, or "roll".')


@pytest.mark.parametrize("line", ["Max is 3", "Zoë got 3", "dad just rolled a three!", "3 for Zoë", "Granny says 3"])
def test_the_roll_may_come_with_the_name_of_whoever_threw_it(line):
    assert mission(line).history.head.state.faces == (3,)


def test_two_children_may_throw_a_die_each():
    assert mission(*TO_A_POOL_OF_D6_AND_D2, "Zoë got 5 and Sam got 1").history.head.state.faces == (5, 1)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Pip got 3", "Hiro's"),
        ("Amicsu got 3", "Hiro's"),
        ("nobody got 3", "cannot be sure"),
        ("Zoë needs 3", "cannot be sure"),
        ("Zoë got 3 and Sam got 4", "1 face"),
        ("Zoë 3", "no move"),
    ],
)
def test_a_roll_that_may_be_something_else_is_refused(line, reason):
    reply = mission().say(line)
    assert not reply.accepted
    assert reason in reply.message


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what is a pool?", "roll together"),
        ("what does exhausted mean", "help once"),
        ("whats a critical success", "counts twice"),
        ("what is the difficulty?", "against d4"),
        ("did we win?", "not won or lost"),
    ],
)
def test_a_missions_words_are_explained_plainly(question, answer):
    assert answer in mission().say(question).message
