from fractions import Fraction

import pytest

from gm.core.errors import SetupError
from gm.core.settings import load_settings
from gm.games.age_shift import odds
from gm.narration.model.brief import tale_brief
from gm.narration.validators import reasons_to_refuse
from gm.table.transcript import replay, transcript_lines
from tests.support import age_shift

ADA_CHOOSES = ("3", "Ada 9, Mira 5, Bram 5", "Ada 12, Mira 2, Bram 2")


def facts(reply):
    return " ".join(fact.text for fact in reply.facts)


def refusals(table, text):
    return reasons_to_refuse(table.game, table.history.head.scene, text)


class TestStart:
    def test_everyone_starts_there_and_the_bank_holds_the_rest(self):
        table = age_shift(start="10")
        assert table.look().state == {
            "round": 1,
            "bank": 66,
            "ages": dict.fromkeys(("Ada", "Mira", "Bram"), 10),
            "declared": {},
        }
        assert "96 - 3 x 10 = 66 (H1)" in table.say("bank").message

    @pytest.mark.parametrize("start", ["0", "26", "ten and a bit", "-1"])
    def test_it_is_from_one_to_the_youngest_original_age(self, start):
        with pytest.raises(SetupError, match="from 1 up to the youngest original age"):
            age_shift(start=start)

    def test_hints_are_those_of_the_same_gaps_from_six(self):
        usual = age_shift(players=["Ada:8"], npcs=["Mira:9:bold"])
        shifted = age_shift(players=["Ada:12"], npcs=["Mira:13:bold"], start="10")
        assert shifted.say("hint").message == usual.say("hint").message


class TestNeeds:
    def test_prompts_options_and_odds_follow_it(self):
        table = age_shift(needs="2, 5, 8, 11")
        assert "1 (needs 2), 2 (needs 5), 3 (needs 8) or 4 (needs 11)" in table.look().awaiting.prompt
        assert "3 years: it takes a roll of 8, 15 times in 36" in table.say("odds").message
        assert "H2 (house rule)" in table.say("what if I miss?").message

    @pytest.mark.parametrize("needs", ["1,6,9,12", "3,6,9,13", "6,3,9,12", "3,6,9"])
    def test_each_is_from_2_to_12_and_none_is_lower_than_the_one_before(self, needs):
        with pytest.raises(SetupError, match="from 2 to 12"):
            age_shift(needs=needs)

    def test_a_cunning_npc_takes_what_has_become_a_bargain(self):
        assert age_shift("1", npcs=["Mira:25:cunning"], needs="2,2,2,3").look().state["declared"]["Mira"] == 4


class TestDoubles:
    def test_a_success_on_doubles_takes_one_more_year_and_a_failure_nothing(self):
        reply = age_shift("2", doubles="1").say("Ada 4+4, Mira 2+2, Bram 12")
        assert reply.state["ages"] == {"Ada": 9, "Mira": 6, "Bram": 9}

    def test_only_if_the_bank_has_it(self):
        table = age_shift("2", players=["Ada:7"], npcs=["Mira:7:steady"], doubles="1")
        assert table.say("Ada 8, Mira 8").state["ages"] == {"Ada": 8, "Mira": 6}

    @pytest.mark.parametrize("total", range(2, 13))
    def test_a_total_is_asked_for_its_faces_only_where_they_would_matter(self, total):
        reply = age_shift("2", doubles="1").say(f"Mira 3, Ada {total}")
        assert reply.accepted == (total not in (6, 8, 10))
        assert reply.accepted or ("both dice" in reply.message and reply.awaiting.who == ("Ada", "Mira", "Bram"))

    def test_the_exchange_takes_any_total(self):
        assert age_shift("2", "Ada 3, Mira 3, Bram 3", doubles="1").say("Ada 8, Mira 6, Bram 10").accepted

    def test_the_odds_of_an_ending_count_it(self):
        state = age_shift("1", players=["Ada:8"], npcs=["Mira:8:steady"], doubles="1").history.head.state
        ada_doubles, mira_doubles = Fraction(5, 36), Fraction(4, 36)
        assert odds.game_ends(state, state.phase) == ada_doubles * Fraction(26, 36) + Fraction(30, 36) * mira_doubles

    def test_an_extra_year_is_true_only_where_it_was_won(self):
        text = "Ada gains an extra year."
        assert not refusals(age_shift("2", "Ada 4+4, Mira 3, Bram 3", doubles="1"), text)
        assert refusals(age_shift("2", "Ada 5+3, Mira 3, Bram 3", doubles="1"), text)
        assert refusals(age_shift("2", "Ada 4+4, Mira 3, Bram 3"), text)


class TestOptionalSwap:
    @pytest.mark.parametrize(
        "line", ["pass", "I pass", "Pass, thanks!", "no swap", "I'll keep my age", "skip the swap", '*bows* "I pass."']
    )
    def test_the_winner_may_pass(self, line):
        reply = age_shift(*ADA_CHOOSES, swap="optional").say(line)
        assert (reply.state["round"], reply.state["ages"]) == (2, {"Ada": 9, "Mira": 6, "Bram": 6})
        assert not age_shift(*ADA_CHOOSES).say(line).changed

    @pytest.mark.parametrize(
        "line", ["should I pass?", "I will not pass", "I pass the salt", "pass or Mira", "maybe pass"]
    )
    def test_talk_of_passing_is_no_pass(self, line):
        assert not age_shift(*ADA_CHOOSES, swap="optional").say(line).changed

    def test_an_npc_passes_just_when_no_seat_is_older(self):
        for rolls, told in (
            ("Ada 2, Mira 9, Bram 9", "Mira passes"),
            ("Ada 9, Mira 9, Bram 2", "Mira swaps ages with Ada"),
        ):
            table = age_shift("3", rolls, swap="optional")
            assert told in facts(table.say("Ada 2, Mira 12, Bram 2"))

    @pytest.mark.parametrize(
        "text", ["Ada may swap or pass.", "Ada is free to keep her age.", "Ada must swap or pass."]
    )
    def test_the_offer_of_a_pass_is_true_where_it_is_allowed_and_invented_where_it_is_not(self, text):
        assert not refusals(age_shift(*ADA_CHOOSES, swap="optional"), text)
        assert refusals(age_shift(*ADA_CHOOSES), text)

    @pytest.mark.parametrize("text", ["Ada passes.", "Ada declines the swap."])
    def test_a_pass_is_true_only_once_it_is_made(self, text):
        assert not refusals(age_shift(*ADA_CHOOSES, "pass", swap="optional"), text)
        assert refusals(age_shift(*ADA_CHOOSES, "Mira", swap="optional"), text)
        assert refusals(age_shift(*ADA_CHOOSES, swap="optional"), text)
        assert refusals(age_shift(*ADA_CHOOSES), text)

    def test_nobody_must_swap(self):
        assert refusals(age_shift(*ADA_CHOOSES, swap="optional"), "Ada must swap.")
        assert not refusals(age_shift(*ADA_CHOOSES), "Ada must swap.")

    def test_the_model_is_told(self):
        cue = age_shift(*ADA_CHOOSES, swap="optional").play("retell").cue
        brief = " ".join(message["content"] for message in tale_brief(cue, load_settings()))
        assert "The exchange's winner may pass." in brief
        assert "or pass" in brief
        assert "must choose" not in brief


class TestWinning:
    def test_the_closest_wins_when_the_bank_is_empty_and_equals_share(self):
        table = age_shift("4", players=["Ada:7"], npcs=["Mira:8:steady", "Bram:7:steady"], win="closest")
        reply = table.say("Ada 12, Mira 12, Bram 12")
        assert (reply.state["ages"], reply.winners) == ({"Ada": 10, "Mira": 6, "Bram": 6}, ("Bram",))
        assert refusals(table, "The oldest wins.")
        table = age_shift("2", players=["Ada:7"], npcs=["Mira:7:steady"], win="closest")
        assert table.say("Ada 12, Mira 12").winners == ("Ada", "Mira")

    def test_the_first_home_wins_at_that_instant(self):
        reply = age_shift("3", players=["Ada:8"], npcs=["Mira:7:steady", "Bram:40"], win="first").say(
            "Ada 9, Mira 12, Bram 12"
        )
        assert (reply.winners, reply.state["ages"]["Mira"], reply.state["bank"]) == (("Ada",), 6, 34)

    def test_a_swap_can_take_somebody_home(self):
        table = age_shift("Ada 1, Bo 3", "Ada 2, Bo 9", "Ada 9, Bo 2", players=["Ada:8", "Bo:30"], npcs=[], win="first")
        assert table.say("Bo").winners == ("Ada",)

    def test_every_seat_must_start_below_its_original_age(self):
        with pytest.raises(SetupError, match="Ada does not"):
            age_shift(players=["Ada:6"], win="first")


def test_they_are_stored_in_the_header_and_shown_as_house_rules():
    table = age_shift(*ADA_CHOOSES, "pass", swap="Optional", start="6", doubles="0")
    assert table.history.header.setup["house_rules"] == {"swap": "optional"}
    assert "House rule: The exchange's winner may pass." in facts(table.reply_to_turn(0))
    for question in ("rules", "why", "house rules", "can I skip the swap?", "age-shift rules"):
        assert "H4 (house rule)" in table.say(question).message
    assert replay("\n".join(transcript_lines(table.history, None))).history.head.state == table.history.head.state
    assert "house rule" not in age_shift().say("rules").message


def test_hints_and_reviews_are_declined_where_no_solver_knows_the_rules():
    table = age_shift(doubles="1")
    assert "I give no hints" in table.say("hint").message
    assert "chances of winning" not in table.say("odds").message
    assert "no review under these house rules" in table.say("review").message


@pytest.mark.parametrize("dice", ["two 4s", "double 4s", "double fours", "a pair of 4s"])
def test_doubles_are_read_however_they_are_said(dice):
    assert age_shift("2", doubles="1").say(f"Ada {dice}, Mira 3, Bram 3").state["ages"]["Ada"] == 9
