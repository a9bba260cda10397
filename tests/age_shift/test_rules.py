from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.core.errors import Illegal, SetupError
from gm.core.luck import QuickLuck
from gm.core.request import Need
from gm.games.age_shift import engine, npcs, rules
from gm.games.age_shift.opening import start
from gm.games.age_shift.state import Choosing, Declare, ExchangeRoll, Pass, RetrievalRoll, Seat, Setup, Swap
from gm.games.age_shift.targeting import npc_target
from tests.house_rules.tables import random_house_rules
from tests.support import age_shift

TO_THE_EXCHANGE = ("3", "Ada 9, Mira 5, Bram 7")
CHARACTERS = ("steady", "cautious", "bold", "spiteful")


def state_of(table):
    return table.history.head.state


def choosing(npc, house=None, **seats):
    """`Ada=(9, 30)` is a seat aged 9 that was 30. Names that begin with A or E are humans."""
    setup = Setup(
        tuple(Seat(name, ages[1], None if name[0] in "AE" else "bold") for name, ages in seats.items()), house or {}
    )
    return start(setup)[0]._replace(ages={name: ages[0] for name, ages in seats.items()}, phase=Choosing((npc,)))


@pytest.mark.parametrize("house", [{}, *(random_house_rules(Random(seed), 7) for seed in range(12))], ids=str)
class TestTheFiveThingsThatNeverHappen:
    def test_no_rule_ability_or_dice_mechanic_is_invented(self, house):
        table = age_shift("2", **house)
        for line in ("let me re-roll", "Ada 7 with a bonus", "Ada 2+3+4", "I use my magic ring", "Ada 7 on a d20"):
            assert not table.say(line).accepted
        with pytest.raises(Illegal):
            engine.apply(state_of(table), RetrievalRoll("Ada", 9, (2, 3, 4)))
        assert table.say("Ada 5+6, Mira 2, Bram 2").accepted
        assert table.say("Ada 12, Mira 2, Bram 2").accepted
        assert table.say("pass").accepted == ("swap" in house)

    def test_exchange_rolls_and_retrieval_rolls_never_mix(self, house):
        with pytest.raises(Illegal):
            engine.apply(state_of(age_shift("2", **house)), ExchangeRoll("Ada", 7))
        table = age_shift("2", "Ada 12, Mira 2, Bram 2", **house)
        with pytest.raises(Illegal):
            engine.apply(state_of(table), RetrievalRoll("Ada", 7))
        before = table.look()
        assert before.awaiting.who == ("Ada", "Mira", "Bram")
        assert table.say("Ada 2, Mira 12, Bram 3").state["bank"] == before.state["bank"]

    @pytest.mark.parametrize("years", [1, 2, 3, 4])
    def test_no_wrong_threshold_is_applied(self, years, house):
        needed, age = int(house.get("needs", "3,6,9,12").split(",")[years - 1]), int(house.get("start", 6))
        declared = state_of(age_shift(str(years), **house))
        for faces, total in rules.THROWS.items():
            state = declared
            for roll in (RetrievalRoll("Ada", total, faces), RetrievalRoll("Mira", 3), RetrievalRoll("Bram", 3)):
                state, _ = engine.apply(state, roll)
            gain = years + ("doubles" in house and faces[0] == faces[1])
            assert state.ages["Ada"] == age + gain * (total >= needed)

    def test_no_npc_makes_an_illogical_swap(self, house):
        state = choosing("Mira", house, Ada=(6, 30), Mira=(8, 25), Bram=(11, 41))
        with pytest.raises(Illegal, match="must swap with Bram"):
            engine.apply(state, Swap("Mira", "Ada"))
        with pytest.raises(Illegal):
            engine.apply(state, Pass("Mira"))

    def test_the_bias_against_a_leading_human_is_never_forgotten(self, house):
        state = choosing("Mira", house, Ada=(9, 10), Mira=(6, 25), Bram=(14, 41))
        assert npcs.choose(state, "Mira", QuickLuck(0)) == Swap("Mira", "Ada")
        with pytest.raises(Illegal, match="must swap with Ada"):
            engine.apply(state, Swap("Mira", "Bram"))


@pytest.mark.parametrize(
    ("target", "seats"),
    [
        ("Bram", {"Ada": (9, 60), "Mira": (6, 7), "Bram": (14, 41)}),  # Ada does not lead.
        ("Bram", {"Ada": (7, 7), "Mira": (8, 25), "Bram": (9, 41)}),  # Never at a loss.
        ("Ada", {"Ada": (9, 12), "Mira": (6, 9), "Bram": (14, 41)}),  # A tie for closest leads.
        ("Eve", {"Ada": (9, 9), "Eve": (14, 50), "Mira": (6, 25)}),  # The oldest of the leading humans.
        ("Ada", {"Ada": (9, 50), "Eve": (9, 50), "Mira": (6, 25)}),  # The earlier seat.
        ("Ada", {"Ada": (9, 50), "Bram": (9, 41), "Mira": (9, 25)}),  # A level swap goes to a human.
        ("Bram", {"Ada": (8, 50), "Bram": (8, 41), "Mira": (9, 25)}),  # Years are given to an NPC.
        ("Ada", {"Ada": (8, 50), "Bram": (7, 41), "Mira": (9, 25)}),  # But as few as possible.
        ("Bram", {"Mira": (6, 25), "Bram": (9, 41), "Cy": (9, 41)}),
    ],
)
def test_an_npc_targets_as_a12_says(target, seats):
    assert npc_target(choosing("Mira", **seats), "Mira")[0] == target


def test_the_check_values():
    assert list(rules.CHANCE.values()) == [Fraction(ways, 36) for ways in (35, 26, 10, 1)]
    assert age_shift().look().state == {
        "round": 1,
        "bank": 78,
        "ages": {"Ada": 6, "Mira": 6, "Bram": 6},
        "declared": {},
    }


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (["Ada:30"], "2 to 12 seats"),
        ([f"P{seat}:7" for seat in range(13)], "2 to 12 seats"),
        (["Ada:5", "Bo:30"], "from 6 to 10,000"),
        (["Ada:10001", "Bo:30"], "from 6 to 10,000"),
        (["Ada:7.5", "Bo:30"], "whole number"),
        (["Ada:6", "Bo:6"], "start empty"),
        (["Ada:7", "ADA:8"], "Two seats"),
        (["roll:7", "Bo:8"], "already means"),
        (["<img src=x>:7", "Bo:8"], "may hold letters"),
        (["Ada", "Bo:8"], "NAME:AGE"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(players, cause):
    with pytest.raises(SetupError, match=cause):
        age_shift(players=players, npcs=[])


def test_the_extremes_of_a2_are_allowed():
    players = ["Old:10000", *(f"P{seat}:6" for seat in range(11))]
    assert age_shift(players=players, npcs=[]).look().state["bank"] == 9994


def test_npcs_declare_only_once_the_last_human_has():
    table = age_shift(players=["Ada:30", "Bo:28"])
    assert table.say("Bo 4").state["declared"] == {"Bo": 4}
    with pytest.raises(Illegal, match="after the humans"):
        engine.apply(state_of(table), Declare("Mira", 2))
    reply = table.say("1")
    assert list(reply.state["declared"].items()) == [("Ada", 1), ("Bo", 4), ("Mira", 2), ("Bram", 2)]
    assert [fact.text.split()[0] for fact in reply.facts] == ["Ada", "Bo", "Mira", "Bram"]


def test_nobody_declares_more_than_the_bank_holds():
    table = age_shift(players=["Ada:7"], npcs=["Mira:6:steady"])
    assert "holds only 1 year" in table.say("2").message
    assert table.say("1").state["declared"] == {"Ada": 1, "Mira": 1}


def test_a_success_takes_what_is_left_and_the_game_ends_at_that_instant():
    table = age_shift("2", players=["Ada:7"], npcs=["Mira:7:steady", "Bram:7:steady"])
    reply = table.say("Bram 12, Mira 6, Ada 6")
    assert reply.state["ages"] == {"Ada": 8, "Mira": 7, "Bram": 6}
    assert (reply.over, reply.winners) == (True, ("Ada",))
    told = " ".join(fact.text for fact in reply.facts)
    assert "needing 6: success, taking the 1 left" in told
    assert "Bram's roll of 12 is not used" in told
    assert "Closest to their original age: Mira." in told


def test_equals_share_the_win():
    assert age_shift("2", players=["Ada:8"], npcs=["Mira:8:steady"]).say("Ada 7, Mira 7").winners == ("Ada", "Mira")


def test_only_those_who_tie_for_highest_roll_again():
    table = age_shift(*TO_THE_EXCHANGE)
    assert table.say("Ada 9, Mira 4, Bram 9").awaiting.who == ("Ada", "Bram")
    assert not table.say("Mira 12").accepted
    assert table.say("Ada 3, Bram 2").awaiting.kind == "exchange_target"


def test_the_swap_is_compulsory_even_for_the_oldest():
    table = age_shift(*TO_THE_EXCHANGE, "Ada 12, Mira 2, Bram 2")
    assert not any(table.say(line).accepted for line in ("pass", "Ada", "nobody"))
    assert table.say("Mira").state == {"round": 2, "bank": 73, "ages": {"Ada": 6, "Mira": 9, "Bram": 8}, "declared": {}}


def test_the_temperaments_read_the_position_and_differ():
    def boldest(name, **position):
        first = start(Setup((Seat("Mira", 40, name), Seat("Bram", 40, "steady"), Seat("Cy", 40, "steady"))))[0]
        return max(npcs.choose(first._replace(**position), "Mira", QuickLuck(seed)).years for seed in range(20))

    behind, ahead = {"Mira": 6, "Bram": 12, "Cy": 6}, {"Mira": 12, "Bram": 6, "Cy": 6}
    positions = [{}, {"ages": behind, "declared": {"Bram": 2}}, {"ages": ahead}, {"ages": behind, "bank": 3}]
    habits = {name: [boldest(name, **each) for each in positions] for name in CHARACTERS}
    assert habits == {"steady": [2, 2, 2, 2], "cautious": [1, 2, 1, 2], "bold": [3, 4, 2, 3], "spiteful": [2, 3, 2, 1]}


@given(
    st.lists(st.integers(6, 16), min_size=2, max_size=12).filter(lambda ages: max(ages) > 6),
    st.integers(0, 3),
    st.integers(),
)
def test_years_are_conserved_and_every_game_ends(ages, humans, seed):
    luck = QuickLuck(seed)
    seats = [Seat(f"P{at}", age, None if at < humans else luck.pick(CHARACTERS)) for at, age in enumerate(ages)]
    state, _ = start(Setup(tuple(seats)))
    while request := engine.request(state):
        who = request.who[0]
        if request.need is Need.ROLL:
            move = npcs.roll(state, luck.pick(request.who), luck)
        elif who not in request.humans:
            move = npcs.choose(state, who, luck)
        elif request.kind == "declaration":
            move = Declare(who, luck.pick(rules.declarations(state.bank)))
        else:
            move = Swap(who, luck.pick([name for name in state.ages if name != who]))
        state, _ = engine.apply(state, move)
        assert state.bank + sum(state.ages.values()) == sum(ages)
    assert state.bank == 0
    assert {state.ages[name] for name in engine.winners(state)} == {max(state.ages.values())}
