import pytest

from tests.support import age_shift

AT_THE_EXCHANGE = ("3", "Ada 9, Mira 5, Bram 7")


@pytest.mark.parametrize("phrase", ["play age-shift game", "Start the Age-Shift game!"])
def test_the_starting_phrases_never_discard_a_running_game(phrase):
    reply = age_shift("3").say(phrase)
    assert (reply.changed, reply.state["declared"]["Ada"]) == (False, 3)
    assert "already running" in reply.message


def test_the_rules_say_which_is_a_rule_and_which_a_ruling():
    rules = age_shift().say("age-shift rules").message
    assert "A5 (rule) Each seat rolls 2d6. 1 year needs 3 or more, 2 years need 6 or more" in rules
    assert "A12 (ruling)" in rules


def test_roll_for_age_exchange_works_only_for_the_exchange():
    assert not age_shift().say("roll for age exchange").accepted
    assert not age_shift("3").say("roll for age exchange").accepted
    assert (
        age_shift(*AT_THE_EXCHANGE).say("roll for age exchange").facts == age_shift(*AT_THE_EXCHANGE).say("roll").facts
    )


def test_the_bank_is_shown_with_its_working():
    working = age_shift(*AT_THE_EXCHANGE).say("calculate age bank").message
    assert "30 + 25 + 41 = 96" in working
    assert "96 - 23 = 73" in working


def test_why_gives_an_npcs_reason_and_its_ruling():
    reason = age_shift(*AT_THE_EXCHANGE, "Ada 3, Mira 11, Bram 6", "2").say("why did Mira pick me?").message
    assert "Ada is a human who leads" in reason
    assert "A12 (ruling)" in reason


@pytest.mark.parametrize(
    ("lines", "typed"),
    [
        ((), "-3"),
        ((), "2.5"),
        ((), "3?"),
        ((), "give me 2 minutes"),
        ((), "I am 3 years old"),
        ((), "Mira 3"),
        ((), "1 1"),
        ((), "3, no wait, 2"),
        ((), "9" * 400),
        ((), "3 " * 400),
        (("2",), "Ada 3, sorry 4"),
        (("2",), "Gandalf, 9"),
        (("2",), "Ada 7, Mira"),
        (("2",), "Ada and Mira 3 and 4"),
        (("2",), "3 4"),
        (("2",), "all 7"),
        (("2",), "Mira is 6"),
        (("2",), "Mira got a 6 and a"),
        ((*AT_THE_EXCHANGE, "Ada 12, Mira 2, Bram 2"), "thanks Mira"),
        ((*AT_THE_EXCHANGE, "Ada 12, Mira 2, Bram 2"), "Bram is the oldest"),
        (("2",), "⚄"),
        (("2",), "come on 12!"),
        (("2",), "please be a 9"),
        (("2",), "roll a 12 Mira!"),
        (("2",), "Mira will get 9"),
        (("2",), "Mira rolled 2 dice"),
        (("2",), "Mira is on 6 now"),
        (("2",), "Ada 0+7"),
        (("2", "Ada 7"), "Ada 8"),
        (("2", "Ada 7, Mira 7"), "Bram 7, Ada 5"),
    ],
)
def test_what_is_not_surely_a_move_changes_nothing(lines, typed):
    reply = age_shift(*lines).say(typed)
    assert not reply.changed
    assert reply.message or reply.narration


@pytest.mark.parametrize(
    "typed",
    [
        "7 for me, 5 for Mira and a 9 for Bram",
        "7 Ada, 5 Mira, 9 Bram",
        "ada7 mira5 bram9",
        "ada roled 7 with 2 dice, mira 2 n 3, bram got one 4 and one 5",
        "Ada 7, Mira 5, Bram 9, oh come on",
        "rolled a 7, Mira got 5, Bram 4 and 5",
        "3+4, 2+3, 4+5",
        "Mira 5, Ada got 7 and so did Bram",
        "Ada 7 (3+4), Mira 2, 3, Bram six plus three",
    ],
)
def test_the_same_rolls_said_in_other_ways(typed):
    assert age_shift("2").say(typed).state["ages"] == {"Ada": 8, "Mira": 6, "Bram": 8}


@pytest.mark.parametrize(
    ("typed", "years"), [("we're all doing 2", [2, 2, 2]), ("2 2 3", [2, 2, 3]), ("1, 3, 4", [1, 3, 4])]
)
def test_a_whole_family_declares_in_one_line(typed, years):
    table = age_shift(players=["Ada:30", "Bo:9", "Cy:7"], npcs=[])
    assert list(table.say(typed).state["declared"].values()) == years


@pytest.mark.parametrize("typed", ["swop with Mira", "sorry Mira, I'm taking yours", "the biggest one"])
def test_the_same_swap_said_in_other_ways(typed):
    table = age_shift("1", "Ada 2, Mira 9, Bram 2", "Ada 12, Mira 2, Bram 2")
    assert table.say(typed).state["ages"] == {"Ada": 8, "Mira": 6, "Bram": 6}


def test_a_seat_may_be_called_will():
    table = age_shift(players=["Ada:30", "Will:12"])
    assert table.say("I will take 3").state["declared"] == {"Ada": 3}
    assert table.say("will 1").state["declared"]["Will"] == 1


def test_an_npc_answers_in_character_and_nothing_changes():
    table = age_shift(*AT_THE_EXCHANGE, "Ada 12, Mira 2, Bram 2")
    reply = table.say("Mira, you'll pay for that")
    assert (reply.accepted, reply.changed) == (True, False)
    assert "Mira" in reply.narration
    assert table.say("Mira, please").changed


def test_retell_gives_new_words_for_the_same_facts():
    table = age_shift("3")
    first, again = table.say("Ada 9, Mira 5, Bram 7"), table.say("retell")
    assert again.narration not in ("", first.narration)
    assert again.state == first.state


def test_the_opening_warns_of_a_long_game_and_of_two_seats():
    warning = age_shift(players=["Ada:300"], npcs=["Mira:25"]).opening().message
    assert "very long game" in warning
    assert "third seat" in warning


def test_the_game_master_can_be_left_to_finish_a_round():
    reply = age_shift("2").say("finish the round")
    assert reply.state == age_shift("2", dice="auto").look().state
    assert reply.awaiting.options
