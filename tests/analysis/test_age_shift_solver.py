from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from math import ceil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.analysis.simulation import play_games
from gm.core.luck import QuickLuck
from gm.games.age_shift import advice, engine, habits, npcs, odds, rules
from gm.games.age_shift.game import GAME
from gm.games.age_shift.solver import model, solver_for
from gm.games.age_shift.solver.playouts import Playouts
from gm.games.age_shift.solver.tabulation import Tabulation
from gm.games.age_shift.state import Declare, Declaring, ExchangeRoll, Exchanging, RetrievalRoll, Retrieving, Swap
from gm.games.age_shift.targeting import npc_target
from tests.analysis.positions import NAMES, opening, setup_of, walk


def table(*seats):
    return opening("age-shift", *seats)


@pytest.mark.parametrize(
    ("age", "seats", "steady", "optimum"), [(30, 2, 0.553, 0.978), (18, 3, 0.411, 0.631), (12, 4, 0.338, 0.494)]
)
def test_the_first_seats_chance_against_steady_rivals_is_the_known_one(age, seats, steady, optimum):
    rivals = [f"{age}:steady"] * (seats - 1)
    assert advice.chances(table(f"{age}:steady", *rivals)).of["Ann"] == pytest.approx(steady, abs=6e-4)
    assert advice.chances(table(f"{age}:cunning", *rivals)).of["Ann"] == pytest.approx(optimum, abs=6e-4)


def test_cunning_wins_in_play_what_it_wins_on_paper():
    results = play_games(GAME, setup_of("age-shift", "30:cunning", "30:steady"), 1, range(400))
    assert results.win_rate("Ann").value >= 0.95


def judged(state):
    if winners := engine.winners(state):
        return np.array([(name in winners) / len(winners) for name in state.ages])
    return np.array(list(advice.chances(state).of.values()))


def one_move_on(state):
    """The chances as the engine itself gives them, from those one move later."""
    who, phase = state.phase.waiting[0], state.phase
    seat, temperament = NAMES.index(who), state.company.seats[who].temperament
    if isinstance(phase, Retrieving | Exchanging):
        kind = RetrievalRoll if isinstance(phase, Retrieving) else ExchangeRoll
        moves = [kind(who, total) for total in rules.THROWS.values()]
    elif not isinstance(phase, Declaring):
        moves = [Swap(who, name) for name in state.ages if name != who]
        moves = [Swap(who, npc_target(state, who)[0])] if temperament else moves
    elif temperament in habits.HABITS:
        moves = [npcs.choose(state, who, Always(third)) for third in range(3)]
    else:
        moves = [Declare(who, years) for years in rules.declarations(state.bank)]
    after = {move: judged(engine.apply(state, move)[0]) for move in set(moves)}
    if isinstance(phase, Retrieving | Exchanging) or temperament in habits.HABITS:
        return np.mean([after[move] for move in moves], axis=0)[seat]
    return max(chances[seat] for chances in after.values())


class Always(QuickLuck):
    def __init__(self, draw):
        self._draw = draw

    def below(self, limit):
        return self._draw % limit


@pytest.mark.parametrize(
    "seats",
    [("14", "12:cunning"), ("9", "14:bold", "11:spiteful"), ("8:cautious", "9:spiteful", "8:cunning", "8:bold")],
)
def test_an_exact_chance_is_what_the_engine_makes_of_the_next_move(seats):
    checked = 0
    for state, request, _ in (step for seed in range(3) for step in walk("age-shift", table(*seats), seed)):
        if (chances := advice.chances(state)).exact:
            assert sum(chances.of.values()) == pytest.approx(1)
            assert chances.of[request.who[0]] == pytest.approx(one_move_on(state), abs=1e-5)
            checked += 1
    assert checked > 30


@given(st.lists(st.tuples(st.integers(7, 12), st.integers(6, 10)), min_size=2, max_size=6), st.integers(0, 6))
def test_the_solver_aims_every_npc_swap_as_a12_does(seats, humans):
    originals, ages = zip(*seats, strict=True)
    kinds = tuple(None if place < humans else "steady" for place in range(len(seats)))
    state = table(*(f"{age}:{kind}" if kind else age for age, kind in zip(originals, kinds, strict=True)))
    state = state._replace(ages=dict(zip(NAMES, ages, strict=False)))
    everyone = np.arange(len(seats))
    aimed = model.targets(model.Cast(originals, kinds), np.array(ages)[:, None].repeat(len(seats), axis=1), everyone)
    assert [NAMES[seat] for seat in aimed] == [npc_target(state, name)[0] for name in state.ages]


def test_playouts_come_close_to_the_exact_chances():
    cast = model.Cast((9, 9, 9), ("bold", "spiteful", "cautious"))
    position = model.Position((8, 6, 7), 6, (3, 0, 0), (None,) * 3)
    assert Playouts(cast).chances(position, 1) == pytest.approx(Tabulation(cast).chances(position, 1), abs=0.04)


@pytest.mark.parametrize("habit", [*habits.HABITS.values(), habits.shrewd])
def test_no_habit_looks_further_than_its_table(habit):
    far = habits.FAR
    for behind, bank, seats in product((-900, -far, 0, far, 900), (1, far - 1, far, 5000), (2, rules.MAX_SEATS)):
        clipped = habits.Sight(max(-far, min(behind, far)), min(bank, far), seats, 2)
        assert habit(habits.Sight(behind, bank, seats, 2)) == habit(clipped)


@pytest.mark.parametrize("seats", [2, 3, 5, 12])
def test_cunning_stalls_when_it_cannot_catch_up_and_hurries_when_it_leads(seats):
    state = table(*["10000:steady"] * (seats - 1), "10000:cunning")
    last = NAMES[seats - 1]
    bank = 2 * ceil(rules.CHANCE[2] * seats)
    for own_age in (9000, 10_500):
        ages = {**dict.fromkeys(state.ages, 9500), "Ann": 10_000, last: own_age}
        late = state._replace(
            ages=ages, bank=bank, declared=dict.fromkeys(NAMES[: seats - 1], 2), phase=Declaring((last,))
        )
        assert (npcs.choose(late, last, None).years == 2) == (own_age > 10_000)


def test_cunning_needs_no_luck_and_decides_alike_in_every_thread():
    state = table("11:cunning", "12:bold", "13:spiteful")
    positions = [each for each, request, _ in walk("age-shift", state, 1) if request.kind == "declaration"][::3] * 4
    alone = [npcs.choose(each, "Ann", None) for each in positions]
    solver_for.cache_clear()
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda each: npcs.choose(each, "Ann", None), positions)) == alone


def test_a_large_position_is_never_called_exact():
    assert not advice.chances(table("10000", "10000:steady")).exact
    assert not advice.chances(table(*["7:steady"] * 5)).exact
    assert advice.chances(table("18", "18:steady", "18:steady")).exact


def test_the_exchanges_odds_match_a_count_of_every_roll():
    phase = Exchanging(("Cal", "Dee"), {"Ann": ExchangeRoll("Ann", 8), "Ben": ExchangeRoll("Ben", 8)})
    counted = dict.fromkeys(NAMES[:4], Fraction(0))
    for rest in product(rules.THROWS.values(), repeat=2):
        totals = dict(zip(counted, (8, 8, *rest), strict=True))
        highest = [name for name, total in totals.items() if total == max(totals.values())]
        for name in highest:
            counted[name] += Fraction(1, len(highest) * 36**2)
    assert odds.exchange(phase) == counted


def test_the_chance_that_the_bank_empties_counts_the_rolls_that_are_in():
    state = table("8", "8")._replace(declared={"Ann": 2, "Ben": 3})
    assert odds.game_ends(state, Retrieving(("Ann", "Ben"), {})) == Fraction(26, 36) * Fraction(10, 36)
    assert odds.game_ends(state, Retrieving(("Ben",), {"Ann": RetrievalRoll("Ann", 6)})) == Fraction(10, 36)
    assert odds.game_ends(state, Retrieving(("Ben",), {"Ann": RetrievalRoll("Ann", 5)})) == 0
