"""Mending an entry, undoing by name, and saying yes to an offer."""

import pytest

from gm.core.luck import QuickLuck
from gm.table.envelope import Envelope
from gm.table.rights import Rights
from gm.table.taps import Tap
from gm.table.transcript import replay, transcript_lines
from tests.support import age_shift, new_table, play_to_the_end

ROLLED = ("3", "Ada 7, Mira 5, Bram 4")
FAMILY = {"players": ["Mum:12", "Leo:10", "Poppy:9"], "npcs": []}
LEO = Rights(seats=("Leo",), others_seats=("Mum",))


def test_a_correction_keeps_the_dice_that_were_typed_since():
    table = age_shift(*ROLLED, "Ada 11")
    reply = table.say("sorry, Mira's roll for years was an 8")
    assert reply.state == age_shift("3", "Ada 7, Mira 8, Bram 4", "Ada 11").look().state
    assert (reply.awaiting.kind, reply.awaiting.who) == ("exchange_rolls", ("Mira", "Bram"))
    assert reply.facts[0].text.startswith("Undone")


def test_the_finale_counts_a_correction_and_the_transcript_replays():
    table = age_shift("1", "Ada 7", "oops, I meant 2", players=["Ada:8"], npcs=["Mira:8:steady"])
    *_, finale = play_to_the_end(table, QuickLuck(1))
    assert "Undo was used 1 time." in [fact.text for fact in finale.facts]
    assert replay("\n".join(transcript_lines(table.history, table.seed))).history.head.state == table.history.head.state


def test_a_correction_that_would_lose_a_later_move_names_it_and_asks():
    table = age_shift("1", "Ada 2, Mira 2", "Ada 9", players=["Ada:7"], npcs=["Mira:6:steady"])
    asked = table.say("my roll for years should have been 5")
    assert (asked.changed, asked.suggested) == (False, ("undo", "undo", "Ada 5, Mira 2"))
    assert 'lose "Ada 9"' in asked.message
    assert table.say("yes").winners == ("Ada",)


def test_an_apology_never_becomes_the_other_kind_of_roll():
    table = age_shift(*ROLLED)
    assert table.say("Sorry, Mira rolled an 8").suggested == ("undo", "Ada 7, Mira 8, Bram 4")
    assert not table.say("I'll take 3").accepted
    assert table.look().awaiting.who == ("Ada", "Mira", "Bram")


def test_the_game_masters_own_roll_cannot_be_mended():
    reply = age_shift("3", "roll for Mira").say("I meant 13 for Mira")
    assert (reply.changed, "stands" in reply.message) == (False, True)


def test_a_guest_mends_only_their_own_held_roll():
    table = age_shift("2 2 2", "Leo 4", "Mum 6", **FAMILY)
    assert table.say("sorry, Mum's was 9, not 6", rights=LEO).refused_as == "forbidden"
    assert table.say("sorry, mine was 9, not 4", rights=LEO).changed
    assert table.say("Poppy 2").state["ages"] == {"Mum": 8, "Leo": 8, "Poppy": 6}
    assert table.say("I meant 3, not 9", rights=LEO).refused_as == "forbidden"


@pytest.mark.parametrize(
    ("line", "declared"),
    [("undo Mum", {"Leo": 4}), ("undo Leo", {"Mum": 2}), ("undo two", {}), ("undo 3", {"Mum": 2, "Leo": 4})],
)
def test_undo_takes_a_name_or_a_number(line, declared):
    assert age_shift("Mum 2", "Leo 4", **FAMILY).say(line).state["declared"] == declared


def test_an_offer_is_played_by_its_own_senders_next_line_alone():
    table = age_shift()
    assert table.say("can I have 3?", sender="one").suggested == ("Ada 3",)
    assert not table.say("yes", sender="another").changed
    assert table.say("yes please", sender="one").state["declared"]["Ada"] == 3
    table = age_shift()
    assert [table.say(line).changed for line in ("can I have 3?", "status", "yes")] == [False] * 3


@pytest.mark.parametrize("line", ["*looks around the crypt*", "Mira, hi", "The tower has four windows and a big bell."])
def test_plain_talk_is_accepted_with_no_offer(line):
    reply = age_shift().say(line)
    assert (reply.accepted, reply.changed, reply.suggested) == (True, False, None)


def test_a_question_after_a_move_is_answered_too():
    reply = age_shift().say("I demand three years. What do I need?")
    assert (reply.state["declared"]["Ada"], "roll of 9" in reply.message) == (3, True)


@pytest.mark.parametrize("name", ["Mr. & Mrs. Lee", "Will", "Hope", "Sorry Not Sorry", "R2 D2", "The 3 Bears", "Wait"])
def test_no_name_breaks_an_offered_line_or_a_tap(name):
    for table in (age_shift(players=[f"{name}:30"]), new_table("receipt-wars", [f"{name}:3,5,2"], ["Bo", "Cy"])):
        for option in table.look().awaiting.options[name]:
            assert table.say(option.line, at=0).state == table.play(Tap(name, option.line), Envelope(at=0)).state
            assert table.history.records[-1].moves == table.history.records[-2].moves != []


@pytest.mark.parametrize("tap", [Tap("Mira", "Mira 2"), Tap("Ada", "Ada 9"), Tap("Ada", total=7), Tap("Zed", "Ada 2")])
def test_a_tap_that_the_request_does_not_offer_is_refused(tap):
    assert age_shift().play(tap).refused_as == "illegal"
