"""E3 to E13, and the mission's part of the scripting interface."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from gm.core.errors import Illegal
from gm.core.luck import QuickLuck
from gm.games.expedition.dice import score
from gm.games.expedition.mission import engine
from gm.games.expedition.mission.state import Finds, PoolRoll
from gm.games.expedition.people import NAMES, draw_people
from gm.games.expedition.plants import draw_plants
from tests.expedition.support import TO_A_POOL_OF_D6_AND_D2, mission


def look(table):
    reply = table.look().to_json()
    return reply["awaiting"], reply["state"]


def pair_with(tmp_path, bond="none", skill="d12"):
    file = tmp_path / "pair.toml"
    file.write_text(
        f'[[people]]\nname = "Ann"\n[[people]]\nname = "Bo"\nforaging = "{skill}"\n'
        f'[[bonds]]\nbetween = ["Bo", "Ann"]\npool = "{bond}"\n'
    )
    return file


def outcomes(state, settled):
    """The exact chance of each result that `settled` gives, over every throw from `state` on."""
    results, layer = Counter(), [(state, Fraction(1))]
    while layer:
        following = {}
        for state, chance in layer:
            if (result := settled(state)) is not None:
                results[result] += chance
                continue
            for faces in product(*(range(1, sides + 1) for sides in state.dice)):
                after, _ = engine.apply(state, PoolRoll(state.contest.who, faces))
                held = None if after.faces is None else score(after.faces)
                key = (after.contest, held, after.successes, frozenset(after.exhausted), frozenset(after.bonds.items()))
                following[key] = (after, following.get(key, (None, 0))[1] + chance / prod(state.dice))
        layer = following.values()
    return results


def test_the_sample_party_has_the_distribution_of_the_rulebook():
    chances = outcomes(mission().history.head.state, lambda state: None if state.contest else state.successes)
    assert [round(float(chances[n]), 5) for n in range(5)] == [0.09221, 0.30427, 0.36635, 0.19355, 0.04362]
    assert round(float(sum(n * chance for n, chance in chances.items())), 6) == 1.792094


def test_a_first_bond_test_passes_eleven_times_in_sixteen():
    testing = mission("1", "3", "5", "2", "1").history.head.state
    chances = outcomes(testing, lambda state: None if state.contest == testing.contest else bool(state.bonds))
    assert chances[True] == Fraction(11, 16)


def test_strangers_pass_teamwork_one_time_in_eight(tmp_path):
    trying = mission("4", file=pair_with(tmp_path)).history.head.state
    chances = outcomes(trying, lambda state: None if state.contest == trying.contest else state.contest.stage)
    assert chances["assist"] == Fraction(1, 8)


@pytest.mark.parametrize(("face", "against", "added"), [(6, 1, 2), (5, 1, 1), (2, 2, 1), (1, 2, 0)])
def test_an_assist_scores_like_any_attempt_and_only_a_success_tests_the_bond(tmp_path, face, against, added):
    awaiting, state = look(mission("4", "1", str(face), str(against), file=pair_with(tmp_path)))
    assert state["successes"] == added
    assert awaiting["dice"] == ([8] if added else [12])


def test_trying_exhausts_an_ally_who_still_has_their_own_roll():
    awaiting, state = look(mission("1", "4", "1", "8", "8", "8"))
    assert state["exhausted"] == ["Amicus", "Pip", "Wren"]
    assert awaiting == {"kind": "pool", "who": ["Amicus"], "dice": [4]}


def test_no_further_ally_tries_after_a_failed_assist():
    _, state = look(mission("1", "4", "6", "1", "4"))
    assert (state["exhausted"], state["contest"]["member"]) == (["Amicus"], "Amicus")


def test_a_new_rung_counts_at_once_and_once_in_teamwork():
    awaiting, state = look(mission(*TO_A_POOL_OF_D6_AND_D2))
    assert awaiting == {"kind": "pool", "who": ["Hiro"], "dice": [6, 2]}
    assert state["bonds"] == [{"between": ["Hiro", "Amicus"], "pool": [2]}]


def test_a_bond_counts_twice_in_its_test_which_a_tie_does_not_pass(tmp_path):
    table = mission("4", "9 1", "1", "3", "1", "8", file=pair_with(tmp_path, "d12+d2"))
    assert look(table)[0]["dice"] == [12, 12, 4, 2, 2]
    assert table.say("8 1 1 1 1").state["bonds"][0]["pool"] == [12, 2]
    table.say("undo")
    assert table.say("7 1 1 1 1").state["bonds"][0]["pool"] == [12, 4]


def test_the_top_rung_has_no_test(tmp_path):
    _, state = look(mission("4", "9 1", "1", "3", "1", file=pair_with(tmp_path, "2d12")))
    assert state["contest"] == {"stage": "own", "who": "Bo", "member": "Bo"}


def test_the_game_master_draws_two_finds_for_each_success_and_nobody_wins():
    reply = mission("4", "1", "1", "1").say("1")
    assert (reply.over, reply.winners, reply.state["successes"]) == (True, (), 4)
    assert len(reply.state["finds"]) == 8
    assert {plant["name"] for plant in reply.state["plants"]} == {find["plant"] for find in reply.state["finds"]}


@pytest.mark.parametrize(("number", "quantity"), [(7, 1), (8, 0), (8, 6)])
def test_finds_that_the_rules_do_not_give_are_refused(number, quantity):
    due = mission().history.head.state._replace(contest=None, successes=4)
    with pytest.raises(Illegal):
        engine.apply(due, Finds("Hiro", ((due.party.plants[0].name, quantity),) * number))


def test_with_my_dice_only_the_acting_side_is_asked_for():
    table = mission(dice="mine")
    assert table.look().awaiting.dice == (4,)
    assert table.say("4").state["successes"] >= 1


def test_a_world_has_32_plants_and_every_value_can_be_drawn():
    worlds = [draw_plants(QuickLuck(seed)) for seed in range(20)]
    assert all(len({plant.name for plant in plants}) == 32 for plants in worlds)
    assert set(Counter(plant.sort for plant in worlds[0]).values()) == {4}
    assert {plant.cooking_value for plants in worlds for plant in plants} == set(range(-1, 5))


def test_people_have_names_of_their_own_and_belong_to_the_setting():
    people = draw_people(2000, "fantasy", QuickLuck(1), besides="Otto")
    assert len({person.name for person in people} - {"Otto"}) == 2000
    assert {person.kind for person in people} == set(NAMES["kinds"]["fantasy"])
    assert {person.age for person in people} == set(range(18, 37))
