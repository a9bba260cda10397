"""What people say around any game that is no move, or is meant for each other."""

import pytest

from gm.core.luck import QuickLuck
from gm.games import load_game
from tests.support import Person, age_shift, new_table, play_to_the_end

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
def test_chatter_is_talk(line):
    reply = about_to_roll().say(line)
    assert (reply.accepted, reply.changed) == (True, False)


def test_a_line_that_corrects_itself_is_not_pointed_to_undo():
    assert "undo" not in about_to_roll("Max 6").say("3 no wait 4").message


def test_who_won_is_answered_by_name():
    table = about_to_roll()
    assert table.say("who won?").message.startswith("The game is not over yet.")
    *_, finale = play_to_the_end(table, QuickLuck(1))
    assert finale.winners[0] in table.say("who won?").message.partition(" won.")[0]


SIBLINGS = {"players": ["Mum:12", "Max:10", "Leo:9"], "npcs": ["Mira:12:steady"]}


@pytest.mark.parametrize(
    ("line", "declared"),
    [
        ("can I have 3 please", {"Mum": 3}),
        ("Could Max please have 3?", {"Max": 3}),
        ("can I have 3?", {}),
        ("ill take 2", {"Mum": 2}),
        ("leos 3", {"Leo": 3}),
        ("Max 2, Leo reckons 2 aswell", {"Max": 2, "Leo": 2}),
        ("we want 2", {}),
        ("we both want 2", {}),
    ],
)
def test_children_declare_in_their_own_words_and_nobody_is_guessed_at(line, declared):
    assert age_shift(**SIBLINGS).say(line).state["declared"] == declared


@pytest.mark.parametrize(("line", "left"), [("we both got 7", ("Mira",)), ("we've all got 7", ("Mira",))])
def test_we_are_the_people_and_not_the_npcs(line, left):
    assert about_to_roll().say(line).awaiting.who == left


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("age-shift", "when does the game end?", "A9"),
        ("age-shift", "what if the bank runs out?", "A9"),
        ("age-shift", "what happens on a tie?", "A8"),
        ("receipt-wars", "what beats what?", "R3"),
        ("receipt-wars", "who goes first?", "R3"),
        ("receipt-wars", "how do I win?", "R6"),
        ("receipt-wars", "what happens if it's a draw?", "R5"),
    ],
)
def test_a_question_about_the_rules_finds_its_rule(game, question, rule):
    seats = {"age-shift": ["Mum:12", "Max:10"], "receipt-wars": ["Mum:3,5,2", "Max:4,4,4"]}[game]
    assert new_table(game, seats).say(question).message.startswith(f"The rulebook says:\n{rule} ")


@pytest.mark.parametrize(
    ("game", "answers", "players", "options"),
    [
        ("age-shift", ["Zoë and Max", "she's 7", "Max is nine and a half.", "0"], ["Zoë:7", "Max:9"], {}),
        ("expedition", ["what?", "a quick one"], [], {"mission": "sample"}),
        ("expedition", ["", "Max", "a space world"], ["Max"], {"setting": "science-fiction"}),
    ],
)
def test_set_up_questions_are_answered_as_people_talk(game, answers, players, options):
    wishes = load_game(game).seating.interview(Person(*answers), {})
    assert (list(wishes.players), wishes.options) == (players, options)


@pytest.mark.parametrize(("said", "shop"), [("from WinCo", "WinCo"), ("@ Tea at Home", "Tea at Home")])
def test_a_shop_may_follow_a_receipts_numbers(said, shop):
    table = new_table("receipt-wars", [f"Ada:14:05, 3 items, $5.58 {said}", "Bo:1,1,1"])
    assert table.look().state["cards"]["Ada"]["shop"] == shop
