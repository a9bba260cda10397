from functools import cache
from math import comb

import pytest

from gm.core.errors import Illegal, SetupError
from gm.core.luck import QuickLuck
from gm.games.receipt_wars import engine, npcs
from gm.games.receipt_wars.receipts.fighters import digital_root, generated_receipt, stats_of, working
from gm.games.receipt_wars.rules import Stat
from gm.games.receipt_wars.state import Attack, Seat, Setup, Stats, Toss
from tests.support import new_table

TRIO = {"players": ("Ada:3,5,2",), "npcs": ("Bo:6,2,7:steady", "Cy:4,6,7:steady")}


def duel(*lines, ada="3,5,2", bo="4,4,4"):
    return new_table("receipt-wars", (f"Ada:{ada}", f"Bo:{bo}"), (), lines)


def fighters(table):
    return {name: tuple(stats.values()) for name, stats in table.look().state["fighters"].items()}


def npcs_alone(*stats, temperament="steady"):
    return engine.start(Setup(tuple(Seat(f"N{n}", Stats(*s), None, temperament) for n, s in enumerate(stats))))[0]


@pytest.mark.parametrize(("printed", "root"), [("23.96", 2), ("21:36:45", 3), (12, 3), ("99", 9), ("0.00", None)])
def test_a_stat_is_a_digital_root(printed, root):
    assert digital_root(printed) == root


def test_the_working_shows_every_step():
    assert [working("23.96"), working("99.99"), working("19:09")] == [
        "2+3+9+6 = 20 → 2",
        "9+9+9+9 = 36 → 9",
        "1+9+0+9 = 19 → 10 → 1",
    ]


@pytest.mark.parametrize(("stat", "left"), [("brain", (2, 4, 4)), ("speed", (4, 1, 4)), ("might", (4, 4, 0))])
def test_each_stat_wears_down_the_next_by_the_difference_in_totals_and_never_below_zero(stat, left):
    assert fighters(duel(stat, "speed", "Ada 5, Bo 1")) == {"Ada": (3, 5, 2), "Bo": left}


def test_a_shared_highest_total_hurts_nobody():
    table = duel("might", "speed", "Ada 2, Bo 3")
    assert (fighters(table), table.look().state["round"]) == ({"Ada": (3, 5, 2), "Bo": (4, 4, 4)}, 2)


def test_the_attacking_stat_counts_at_its_damaged_value():
    table = duel("speed", "speed", "Ada 5, Bo 1", "speed", "might", "Ada 0, Bo 2")
    assert fighters(table) == {"Ada": (3, 5, 2), "Bo": (4, 1, 4)}


def test_the_last_one_standing_wins():
    reply = duel("might", "speed", "Ada 6, Bo 0").look()
    assert (reply.over, reply.winners) == (True, ("Ada",))


def test_only_the_winner_deals_damage_and_against_the_targets_own_total():
    table = new_table("receipt-wars", lines=["might Cy", "Ada 6, Bo 3, Cy 0"], **TRIO)
    assert fighters(table) == {"Ada": (3, 5, 2), "Bo": (6, 2, 7), "Cy": (4, 6, 3)}


def test_a_fallen_fighter_stays_listed_and_can_neither_act_nor_be_attacked():
    table = new_table("receipt-wars", lines=["speed Bo", "Ada 6, Bo 0, Cy 0"], **TRIO)
    assert fighters(table)["Bo"] == (6, 0, 7)
    assert "already out" in table.say("might Bo").message
    assert table.say("might").awaiting.who == ("Ada", "Cy")


def test_attacks_may_be_named_in_any_order():
    assert duel("Bo speed").look().awaiting.who == ("Ada",)


@pytest.mark.parametrize("move", [Attack("N0", Stat.SPEED, "N0"), Attack("N0", Stat.SPEED, "Zed"), Toss("N0", 3)])
def test_the_engine_refuses_what_the_rules_forbid(move):
    with pytest.raises(Illegal):
        engine.apply(npcs_alone((1, 2, 3), (4, 5, 6)), move)


@pytest.mark.parametrize("size", [1, 17])
def test_a_fight_has_two_to_sixteen_fighters(size):
    with pytest.raises(SetupError, match="2 to 16"):
        new_table("receipt-wars", npcs=[f"N{number}" for number in range(size)])


def test_sixteen_npcs_with_generated_receipts_fight_to_the_end():
    reply = new_table("receipt-wars", npcs=[f"N{number}" for number in range(16)], dice="auto").opening()
    assert len(reply.winners) == 1
    assert all(len(card["receipt"]) == 3 for card in reply.state["cards"].values())


def test_generated_receipts_give_every_value_of_every_stat():
    luck = QuickLuck(1)
    drawn = [stats_of(generated_receipt(luck)) for _ in range(200)]
    assert [set(values) for values in zip(*drawn, strict=True)] == [set(range(1, 10))] * 3


def test_steady_attacks_the_next_seat_with_its_highest_stat_and_ties_go_to_speed_then_might():
    state = npcs_alone((5, 5, 5), (1, 7, 7), (1, 2, 3))
    assert [npcs.choose(state, name, QuickLuck(1)) for name in state.ring.standing] == [
        Attack("N0", Stat.SPEED, "N1"),
        Attack("N1", Stat.MIGHT, "N2"),
        Attack("N2", Stat.BRAIN, "N0"),
    ]


def test_temperaments_differ_in_stats_and_targets():
    stats = [(7, 5, 2), (5, 5, 5), (1, 9, 3), (9, 8, 6)]
    kinds = ("steady", "cautious", "bold", "spiteful")
    attacks = [npcs.choose(npcs_alone(*stats, temperament=kind), "N0", QuickLuck(1)) for kind in kinds]
    assert [(attack.stat, attack.target) for attack in attacks] == [
        ("speed", "N1"),
        ("speed", "N2"),
        ("might", "N3"),
        ("speed", "N2"),
    ]


@pytest.mark.parametrize("temperament", npcs.TEMPERAMENTS)
def test_an_npc_does_not_see_this_rounds_choices(temperament):
    def answer(line):
        table = new_table("receipt-wars", ["Ada:5,5,5"], [f"Bo:6,5,6:{temperament}", "Cy:4,4,4:steady"], [line])
        return table.look().state["attacks"]["Bo"]

    assert answer("speed Bo") == answer("might Cy") == answer("brain Bo")


@pytest.mark.parametrize(
    ("first", "second", "chance"),
    [((3, 5, 2), (4, 4, 4), 0.641762), ((6, 5, 6), (1, 7, 6), 0.270789), ((5, 6, 4), (6, 2, 6), 0.358455)],
)
def test_the_engine_gives_the_known_odds_of_a_steady_duel(first, second, chance):
    @cache
    def wins(*stats):
        if not all(map(min, stats)):
            return float(min(stats[0]) > 0)
        state = npcs_alone(*stats)
        for name in ("N0", "N1"):
            state = engine.apply(state, npcs.choose(state, name, None))[0]
        decided = won = 0
        for lead in range(-6, 7):
            after = engine.apply(engine.apply(state, Toss("N0", max(lead, 0)))[0], Toss("N1", max(-lead, 0)))[0]
            if (following := tuple(after.ring.stats.values())) != stats:
                decided += comb(12, lead + 6)
                won += comb(12, lead + 6) * wins(*following)
        return won / decided

    assert wins(first, second) == pytest.approx(chance, abs=1e-6)
