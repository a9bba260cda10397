"""What people say around any game that is no move, or is meant for each other."""

import pytest

from gm.core.luck import QuickLuck
from tests.support import age_shift, play_to_the_end

FAMILY = {"players": ["Mum:12", "Max:10"], "npcs": ["Mira:12:steady"]}


def about_to_roll(*lines):
    return age_shift("Mum 2, Max 2", *lines, **FAMILY)


@pytest.mark.parametrize("line", ["your roll Max", "Max, your roll", "Max, roll", "Max can roll", "roll Max!"])
def test_telling_a_child_to_roll_leaves_the_dice_to_the_child(line):
    assert not about_to_roll().say(line).changed


@pytest.mark.parametrize(
    ("line", "left"),
    [("roll for Max", ("Mum", "Mira")), ("roll Max's dice", ("Mum", "Mira")), ("roll for Max and Mum", ("Mira",))],
)
def test_the_game_master_rolls_for_a_person_when_asked_to(line, left):
    assert about_to_roll().say(line).awaiting.who == left


def test_a_second_die_sent_late_goes_to_nobody_else():
    assert about_to_roll("Max rolled a 6").say("and a 3").refused_as == "ambiguous"


@pytest.mark.parametrize(
    "line", ["save", "bedtime", "we need to stop, its bedtime", "can we save and finish tomorrow?"]
)
def test_bedtime_is_told_that_the_game_is_saved(line):
    reply = about_to_roll().say(line)
    assert "is saved after every move" in reply.message and not reply.changed


@pytest.mark.parametrize("line", ["thats not fair!", "Max stop kicking your sister"])
def test_chatter_is_not_picked_apart(line):
    assert about_to_roll().say(line).message == "I heard no move in that. Nothing has changed."


@pytest.mark.parametrize("line", ["no sorry that was a 4", "wait Max changed his mind, he rolled 5"])
def test_a_correction_is_pointed_to_undo_once(line):
    assert about_to_roll("Max 6").say(line).message.count("undo") == 1


def test_who_won_is_answered_by_name():
    table = about_to_roll()
    assert table.say("who won?").message.startswith("The game is not over yet.")
    *_, finale = play_to_the_end(table, QuickLuck(1))
    assert finale.winners[0] in table.say("who won?").message.partition(" won.")[0]
