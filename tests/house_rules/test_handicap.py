from random import Random

import pytest

from gm.core.luck import QuickLuck
from gm.games import load_game
from gm.games.receipt_wars.steady_duel import handicap_for, steady_chance
from gm.narration.validators import reasons_to_refuse
from tests.support import new_table, play_to_the_end


def duel(*lines, **how):
    return new_table("receipt-wars", ["Ada:4,6,4"], ["Cy:5,8,6:steady"], lines, **how)


def opening(table):
    return " ".join(fact.text for fact in table.reply_to_turn(0).facts)


def test_the_check_values():
    assert (
        handicap_for({"Ada": (4, 6, 4), "Cy": (5, 8, 6)})
        == handicap_for({"Cy": (5, 8, 6), "Ada": (4, 6, 4)})
        == {"Ada": 5}
    )
    assert steady_chance((4, 6, 4), (5, 8, 6), 5) == pytest.approx(0.57, abs=0.01)
    # The rulebook's shares are rough: 4,000 duels give 67% and 81%.
    draw, lopsided, even, duels = Random(1), 0, 0, 400
    for _ in range(duels):
        one, other = sorted((tuple(draw.randint(1, 9) for _ in range(3)) for _ in range(2)), key=sum)
        if steady_chance(one, other) > 0.5:
            one, other = other, one
        lopsided += steady_chance(one, other) <= 0.1
        even += 0.3 <= steady_chance(one, other, handicap_for({"one": one, "other": other}).get("one", 0)) <= 0.7
    assert (lopsided / duels, even / duels) == (pytest.approx(0.6, abs=0.08), pytest.approx(0.86, abs=0.05))


def test_the_engine_plays_those_odds():
    engine, luck, wins = load_game("receipt-wars").engine, QuickLuck(1), 0
    first = duel(handicap="auto").history.head.state
    for _ in range(2000):
        state = first
        while request := engine.request(state):
            state, _ = engine.apply(
                state, (engine.roll if request.dice else engine.choose)(state, request.who[0], luck)
            )
        wins += engine.winners(state) == ("Ada",)
    assert wins / 2000 == pytest.approx(0.578, abs=0.03)


def test_the_weaker_fighter_alone_tosses_the_extra_coins():
    table = duel("might", handicap="auto")
    assert "11 coins for Ada and 6 coins for Cy" in table.look().awaiting.prompt
    for line in ("Ada 12", "Cy 7", "Ada HHTHTT"):
        assert not table.say(line).accepted
    assert table.say("Ada HHHHHHHHHTT, Cy 2 tails").state["fighters"]["Cy"]["brain"] == 3
    assert not duel("might").say("Ada 7").accepted


def test_equals_and_a_free_for_all_get_none():
    assert handicap_for({"Ada": (4, 4, 4), "Cy": (4, 4, 4)}) == {}
    table = new_table("receipt-wars", ["Ada:1,1,1"], ["Cy:9,9,9", "Dee:9,9,9"], handicap="auto")
    assert table.look().state["extra_coins"] == {}
    assert "for duels" in table.opening().message


def test_the_odds_are_shown_as_the_fighters_meet_and_a_lopsided_duel_is_offered_the_handicap():
    assert 'Say "use the handicap", and Ada tosses 5 extra coins' in opening(duel())
    fair = opening(new_table("receipt-wars", ["Ada:3,5,2"], ["Cy:4,4,4"]))
    assert "Ada 64.2%, Cy 35.8%" in fair
    assert "handicap" not in fair


def test_hints_and_the_review_are_estimates():
    table = duel(handicap="auto")
    assert "(an estimate)" in table.say("hint").message
    assert "Ada 58%" in table.say("odds").message
    list(play_to_the_end(table, QuickLuck(1)))
    assert "highest stat" in " ".join(table.say("review").message.split())


@pytest.mark.parametrize(
    "text", ["Ada jingles her five extra coins.", "Ada is glad of the handicap.", "Ada tosses eleven coins."]
)
def test_extra_coins_are_true_with_the_handicap_and_invented_without(text):
    helped, plain = duel("might", "Ada 4, Cy 2", handicap="auto"), duel("might", "Ada 4, Cy 2")
    assert not reasons_to_refuse(helped.game, helped.history.head.scene, text)
    assert reasons_to_refuse(plain.game, plain.history.head.scene, text)
    assert reasons_to_refuse(helped.game, helped.history.head.scene, "Ada has two extra coins.")
