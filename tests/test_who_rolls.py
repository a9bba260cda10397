"""Turning real dice on and off in mid-game."""

from gm.table.transcript import moves_before, replay, transcript_lines
from tests.support import age_shift


def test_turning_real_dice_off_rolls_what_is_awaited_and_undo_turns_them_on_again():
    table = age_shift("2", "Ada 7")
    reply = table.say("real dice off")
    assert (reply.facts[0].text, reply.dice) == ("I roll all the dice.", "auto")
    assert not reply.awaiting.dice
    assert "already" in table.say("dice auto").message
    assert table.say("undo").awaiting.who == ("Mira", "Bram")


def test_a_game_whose_dice_changed_replays_and_can_be_continued():
    table = age_shift("real dice on", "2", "Ada 7", "Ada 2", dice="auto")
    replayed = replay("\n".join(transcript_lines(table.history, None))).history
    assert (replayed.head.state, replayed.head.dice) == (table.history.head.state, "mine")
    assert moves_before(replayed, 2)


def test_no_correction_reaches_back_past_a_change_of_dice():
    table = age_shift("2", "Ada 7", "we roll our own")
    assert not table.say("sorry, Ada rolled 4").accepted
    assert table.history.head.dice == "mine"
