from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod

import numpy as np
import pytest

from gm.analysis.simulation import play_games
from gm.core.luck import QuickLuck
from gm.games.receipt_wars import advice, engine, npcs, odds
from gm.games.receipt_wars.game import GAME
from gm.games.receipt_wars.rules import STATS
from gm.games.receipt_wars.solver import duels, stored
from gm.games.receipt_wars.solver.matrix_game import best_mix
from gm.games.receipt_wars.solver.melee import _standing
from gm.games.receipt_wars.solver.model import NUMBERS, OUT
from gm.games.receipt_wars.state import Attack, Stats, Toss
from gm.games.receipt_wars.steady_duel import steady_chance
from tests.analysis.positions import opening, setup_of, walk


def fight(*seats):
    return opening("receipt-wars", *seats)


def after(state, *moves):
    for move in moves:
        state = engine.apply(state, move)[0]
    return state


def every_toss(state):
    """Each way that the coins can fall, with its chance and the position that it leads to."""
    names = state.phase.waiting
    for heads in product(range(7), repeat=len(names)):
        yield prod(Fraction(comb(6, each), 64) for each in heads), after(state, *map(Toss, names, heads))


@pytest.mark.parametrize(
    ("first", "second", "steady", "perfect"),
    [
        ((3, 5, 2), (4, 4, 4), 0.641762, 0.653285),
        ((6, 5, 6), (1, 7, 6), 0.270789, 0.351724),
        ((5, 6, 4), (6, 2, 6), 0.358455, 0.276620),
    ],
)
def test_the_duel_check_values(first, second, steady, perfect):
    assert odds.duel_chances(Stats(*first), Stats(*second)) == {"steady": steady, "perfect": perfect}


def test_a_steady_duel_matches_playing_out_every_toss():
    start = fight("2,3,1:steady", "2,2,3:steady")

    @cache
    def chance(first, second):
        state = start._replace(ring=start.ring._replace(stats={"Ann": first, "Ben": second}))
        won = decided = 0
        for weight, ending in every_toss(after(state, *(npcs.choose(state, name, None) for name in ("Ann", "Ben")))):
            if ending.ring.stats != state.ring.stats:
                winners = engine.winners(ending)
                won += weight * (winners == ("Ann",) if winners else chance(*ending.ring.stats.values()))
                decided += weight
        return won / decided

    assert steady_chance(*start.ring.stats.values()) == pytest.approx(chance(*start.ring.stats.values()), abs=1e-12)


@pytest.mark.parametrize("stats", STATS)
def test_a_rounds_payoffs_are_what_the_engine_makes_of_every_toss(stats):
    state = fight("6,5,6", "1,7,6")
    for reply in STATS:
        tossing = after(state, Attack("Ann", stats, "Ben"), Attack("Ben", reply, "Ann"))
        expected = sum(weight * advice.chances(ending).of["Ann"] for weight, ending in every_toss(tossing))
        assert advice.chances(tossing).of["Ann"] == pytest.approx(expected, abs=1e-12)


@cache
def mixed_positions():
    table, firsts, seconds, found = duels.perfect_table(), *np.triu_indices(OUT), []
    for part in np.array_split(np.arange(len(firsts)), 100):
        payoffs = duels._payoffs(table, firsts[part], seconds[part])
        found += list(part[payoffs.max(axis=1).min(axis=1) - payoffs.min(axis=2).max(axis=1) > 1e-9])
    return [(list(NUMBERS)[firsts[place]], list(NUMBERS)[seconds[place]]) for place in found]


def test_a_handful_of_positions_need_mixing_and_no_reply_beats_the_mix():
    assert 0 < len(mixed_positions()) < 20
    for pair in mixed_positions():
        for own, foe in (pair, pair[::-1]):
            mix = duels.perfect_mix(own, foe)
            assert max(mix) < 1
            assert (mix @ duels.this_round(own, foe)).min() == pytest.approx(duels.perfect_chance(own, foe), abs=1e-9)


def test_cunning_mixes_in_the_right_proportions():
    own, foe = mixed_positions()[-1]
    state, luck = fight(f"{','.join(map(str, own))}:cunning", f"{','.join(map(str, foe))}:steady"), QuickLuck(1)
    picks = Counter(npcs.choose(state, "Ann", luck).stat for _ in range(3000))
    assert [picks[stat] / 3000 for stat in STATS] == pytest.approx(duels.perfect_mix(own, foe), abs=0.03)


def test_rock_paper_scissors_is_played_evenly():
    assert best_mix(np.array([[0.0, -1, 1], [1, 0, -1], [-1, 1, 0]])) == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize("seats", [("5,6,4", "6,2,6:cunning"), ("5,6,4", "4,4,4", "6,2,6:cunning")])
def test_cunning_does_not_see_this_rounds_choices(seats):
    state = fight(*seats)
    npc = state.ring.standing[-1]
    heard = [after(state, Attack("Ann", stat, target)) for stat in STATS for target in state.ring.foes("Ann")]
    assert {npcs.choose(each, npc, QuickLuck(1)) for each in heard} == {npcs.choose(state, npc, QuickLuck(1))}


def test_a_free_for_alls_round_is_worked_out_exactly():
    state = fight("5,6,1:bold", "4,4,4:steady", "6,2,6:spiteful")
    tossing = after(state, *(npcs.choose(state, name, None) for name in state.ring.standing), Toss("Ben", 4))
    expected, round_winners = 0, Counter()
    for weight, ending in every_toss(tossing):
        expected += float(weight) * _standing(np.array([NUMBERS.get(each, OUT) for each in ending.ring.stats.values()]))
        round_winners.update(dict.fromkeys(ending.ring.last_hurt_by.values(), weight))
    assert list(advice.chances(tossing).of.values()) == pytest.approx(expected)
    assert odds.round_winners(tossing, tossing.phase) == round_winners
    assert not advice.chances(tossing).exact


def test_cunning_beats_steady_in_a_free_for_all():
    def rate(temperament):
        setup = setup_of("receipt-wars", f"3,5,2:{temperament}", "4,4,4:steady", "2,5,4:steady")
        return play_games(GAME, setup, 1, range(400)).win_rate("Ann").value

    assert rate("cunning") > rate("steady") + 0.03


def test_the_chances_add_up_all_through_a_full_ring():
    for state, _, _ in list(walk("receipt-wars", fight(*["2,3,2:cunning"] * 16), 1))[::23]:
        chances = advice.chances(state).of
        assert sum(chances.values()) == pytest.approx(1)
        assert all(chance == 0 for name, chance in chances.items() if name not in state.ring.standing)


@pytest.mark.parametrize(
    "damage", [lambda kept: b"", lambda kept: kept[:-9], lambda kept: bytes([kept[0] ^ 1]) + kept[1:]]
)
def test_a_damaged_table_is_not_used(home, damage):
    stored.save("test", "key", np.eye(3))
    assert (stored.load("test", "key", (3, 3)) == np.eye(3)).all()
    assert stored.load("test", "other rules", (3, 3)) is None
    path = home / "cache" / "test.bin"
    path.write_bytes(damage(path.read_bytes()))
    assert stored.load("test", "key", (3, 3)) is None


def test_a_cache_that_cannot_be_written_is_done_without(home):
    home.mkdir()
    (home / "cache").write_text("a file where the folder should be")
    duels._perfect_table.cache_clear()
    assert duels.perfect_chance(Stats(3, 5, 2), Stats(4, 4, 4)) == pytest.approx(0.653285, abs=1e-6)
