"""E14 to E27."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.campaign import play
from gm.core.errors import Illegal
from gm.core.luck import QuickLuck
from gm.games import load_game
from gm.games.expedition.campaign import advice, engine, grid, rules
from gm.games.expedition.campaign.evening import end_turn
from gm.games.expedition.campaign.state import Ending, EventDraw, Proceed
from gm.games.expedition.people import pair
from gm.games.expedition.plants import Plant
from gm.narration.phrasebook import load_phrasebook
from tests.expedition.support import base_of, campaign, new_base, trip_of

TASTES = ["sweet", "salty", "bitter", "sour", "oily", "spicy"]
LARDER = {taste: Plant(taste, "root", 2, 3, 2, taste) for taste in TASTES}
BANE = Plant("bane", "herb", -3, 4, 5, "tart")


def with_plants(**changes):
    base = new_base(**changes)
    return replace(base, plants={**base.plants, **LARDER, "bane": BANE})


def at_the_tower(**changes):
    base = new_base(**changes)
    return replace(base, explored=base.explored | {base.teams["Herons"].zone}), base.teams["Herons"].zone


def test_a_campaign_opens_with_a_hundred_people_five_teams_and_a_hidden_map():
    table = campaign()
    state, base = table.look().state, base_of(table)
    assert (len(state["people"]), [len(team["members"]) for team in state["teams"]]) == (100, [8] * 5)
    assert [zone["name"] for zone in state["zones"] if zone["terrain"]] == ["C3"]
    shown = json.dumps(state) + "".join(table.say(question).message for question in ("map", "stores", "zone A1"))
    assert {name for name in base.plants if name in shown} == set(base.zones["C3"].plants)
    assert state["plants"] == []


def test_orders_stand_until_changed():
    base = base_of(campaign("Foxes rest", "invest in healing", "go", "same again"))
    assert (base.turn, base.teams["Foxes"].task, base.project) == (3, "rest", "healing")


def test_a_run_stops_when_the_stores_fall_below_a_supper():
    reply = campaign("everyone rest").say("run ten turns")
    assert (reply.state["turn"], reply.state["food"]) == (4, 0)
    assert "stops early" in reply.facts[-1].text


def test_a_turn_leaves_the_position_before_it_untouched():
    base = with_plants()
    before = base.copy()
    end_turn(base, (trip_of(base, successes=1, finds=[("bane", 2), ("sweet", 5)]),))
    assert base == before


def test_finds_add_to_the_stores_and_teach_their_values():
    base = with_plants(stores=Counter(bane=4))
    after = end_turn(base, (trip_of(base, successes=1, finds=[("bane", 2), ("bane", 1)]),)).after
    assert (after.stores["bane"], after.known_plants) == (7, {"bane"})


@pytest.mark.parametrize(("cooking", "root", "bane"), [(1, 2, 0), (2, 5, 0), (5, 5, 1)])
def test_cooking_value_counts_once_cooking_meets_the_difficulty(cooking, root, bane):
    base = new_base(stats=rules.STATS | {"cooking": cooking})
    assert (base.food_in(LARDER["sweet"]), base.food_in(BANE)) == (root, bane)


@pytest.mark.parametrize(("tastes", "change"), [(2, -1), (3, 0), (5, 0), (6, 1)])
def test_the_tastes_at_supper_move_morale_and_rations_are_opened_last(tastes, change):
    base = with_plants(stores=Counter(dict.fromkeys(TASTES[:tastes], 100)))
    after = end_turn(base, ()).after
    assert (after.morale, after.rations, after.food) == (base.morale + change, base.rations, base.food - 200)


@pytest.mark.parametrize(("rations", "lost"), [(199, 1), (150, 1), (148, 2), (0, 4)])
def test_hunger_costs_morale_for_each_quarter_unfed(rations, lost):
    assert end_turn(new_base(rations=rations), ()).morale == {"hunger": -lost}


@pytest.mark.parametrize(("healing", "turns"), [(0, [3]), (2, [1]), (3, [])])
def test_poison_lays_one_member_low_for_its_strength_less_healing(healing, turns):
    base = with_plants(stats=rules.STATS | {"healing": healing})
    played = end_turn(base, (trip_of(base, successes=1, finds=[("bane", 1), ("bane", 5)]),))
    assert (list(played.after.ill.values()), "poison" in played.morale) == (turns, bool(turns))
    assert len(played.after.outing(base.teams["Otters"]).members) == 8 - len(turns)


def test_wear_and_frost_make_foraging_harder_and_a_zone_left_alone_recovers():
    base = new_base(wear=Counter(C3=3))
    worn = end_turn(base, (trip_of(base),)).after
    assert (base.forage_die("C3"), worn.forage_die("C3")) == (4, 6)
    assert end_turn(worn, ()).after.forage_die("C3") == 4
    assert replace(worn, turn=rules.FROST_TURN).forage_die("C3") == 8


def test_explorers_add_up_their_successes_and_scouting_helps_only_those_who_make_any():
    base = new_base(stats=rules.STATS | {"scouting": 2})
    zone = base.outing(base.teams["Herons"]).zone
    assert grid.distance(zone, "C3") == 1
    assert end_turn(base, (trip_of(base, "Herons"),)).after.progress[zone] == 0
    halfway = end_turn(base, (trip_of(base, "Herons", 2),)).after
    assert (halfway.progress[zone], zone in halfway.explored) == (4, False)
    assert zone in end_turn(halfway, (trip_of(halfway, "Herons", 1),)).after.explored


def test_a_team_that_lights_a_beacon_makes_for_the_next():
    base, tower = at_the_tower()
    played = end_turn(base, (trip_of(base, "Herons", rules.TO_LIGHT),))
    assert (played.after.lit, played.morale["beacon"]) == ({tower}, 2)
    assert played.after.teams["Herons"].zone in played.after.unlit


def test_the_last_beacon_wins_even_on_the_last_turn_with_morale_gone():
    base, tower = at_the_tower(turn=rules.TURNS, morale=1, rations=0)
    base.lit = set(base.beacons) - {tower}
    assert end_turn(base, (trip_of(base, "Herons", rules.TO_LIGHT),)).after.ending is Ending.RESCUED


def test_the_campaign_is_lost_to_despair_or_to_winter():
    assert end_turn(new_base(morale=4, rations=0), ()).after.ending is Ending.DESPAIR
    assert end_turn(new_base(turn=rules.TURNS), ()).after.ending is Ending.WINTER


def test_friends_teach_each_other_only_when_they_go_out_together():
    base = new_base()
    *_, loner, pupil, friend = base.teams["Otters"].members
    base.bonds = {pair(pupil, friend): 2, pair(loner, base.teams["Foxes"].members[0]): 5}
    base.practice[pupil, "foraging"] = rules.practice_needed(()) - 5
    after = end_turn(base, (trip_of(base),)).after
    assert [after.practice[name, "foraging"] for name in (loner, pupil, friend)] == [1, 0, 5]
    assert (base.people[pupil].foraging, after.people[pupil].foraging) == ((), (4,))


def test_resting_teams_and_high_morale_speed_the_work():
    base = base_of(campaign("Otters, Foxes and Herons rest"))
    assert end_turn(base, ()).after.work == 4
    assert end_turn(replace(base, morale=8), ()).after.stats["cooking"] == 2


def test_only_an_event_from_the_right_table_can_be_drawn():
    luck, state = QuickLuck(1), engine.apply(campaign().history.head.state, Proceed("Skipper", 3))[0]
    while (request := engine.request(state)).kind != "event":
        state, _ = engine.apply(state, engine.roll(state, request.who[0], luck))
    other = next(table for name, table in rules.TABLES.items() if name != state.day.trip.occasion.table)
    with pytest.raises(Illegal):
        engine.apply(state, EventDraw(request.who[0], next(iter(other))))


def test_every_event_has_its_own_name_and_words_in_the_phrasebook():
    keys = [key for table in rules.TABLES.values() for key in table]
    assert sorted(f"event_{key}" for key in keys) == sorted(
        key for key in load_phrasebook(load_game("expedition")).beats if key.startswith("event_")
    )


def test_with_real_dice_the_player_rolls_for_the_chosen_team_alone():
    table = campaign("roll for the Herons", dice="manual")
    reply, rollers = table.say("go"), set()
    while reply.awaiting.kind == "pool":
        rollers |= set(reply.awaiting.who)
        reply = table.say(" ".join("1" * len(reply.awaiting.dice)))
    assert rollers == set(base_of(table).teams["Herons"].members)
    assert reply.state["turn"] == 2


def test_a_change_of_name_or_a_spare_order_buys_no_fresh_dice():
    plain, fussy = campaign("go"), campaign("rename the Otters to Wolves", "Foxes rest", "Foxes forage in C3", "go")
    assert base_of(plain).stores == base_of(fussy).stores


def test_a_turn_leads_with_three_moments_and_keeps_the_rest_for_the_report():
    table = campaign()
    heading, *moments, _ = [fact for fact in table.say("go").facts if not fact.cells]
    assert (heading.text, len(moments)) == ("Turn 1", 3)
    report = table.say("report").message
    assert all(moment.text in report for moment in moments)
    assert len(report.splitlines()) > 10


def test_following_the_advice_comes_to_an_end():
    state = campaign("everyone rest").history.head.state
    for _ in range(5):
        state, _ = engine.apply(state, advice.choose(state, "Skipper", QuickLuck(1)))
    assert advice.choose(state, "Skipper", QuickLuck(1)) == Proceed("Skipper")


def test_stable_teams_beat_reshuffled_ones_which_beat_random_orders():
    policies = ("sensible, always no", "sensible, reshuffled every turn", "random orders")
    stable, reshuffled, random = ([play(policy, seed) for seed in range(5)] for policy in policies)
    assert sum(len(base.lit) for base in stable) > sum(len(base.lit) for base in reshuffled)
    assert sum(base.turn for base in reshuffled) > sum(base.turn for base in random)
