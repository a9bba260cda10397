"""What the campaign's engine asks for and what it reports, with no table in between."""

from dataclasses import replace

import pytest

from gm.core.errors import Illegal, SetupError
from gm.core.luck import QuickLuck
from gm.core.request import Need, Request
from gm.games.expedition.campaign import engine, events, rules
from gm.games.expedition.campaign.events import BeaconLit, Campaign, Poisoned, RunStopped, Supper, TurnPlayed
from gm.games.expedition.campaign.state import Ending, EventDraw, Invest, Proceed
from gm.games.expedition.campaign.world import draw_campaign
from gm.games.expedition.mission.events import Returned, Tried
from gm.games.expedition.mission.state import PoolRoll

WORLD = draw_campaign("Skipper", 100, "mixed", QuickLuck(1))
BASE = engine.start(WORLD)[0].base


def resting(**changes):
    teams = {name: replace(team, task="rest", zone="") for name, team in BASE.teams.items()}
    return Campaign(replace(BASE, teams=teams, **changes))


def a_turn():
    """Each step of a turn in which the Otters forage with real dice and the Herons explore."""
    teams = resting().base.teams | {name: BASE.teams[name] for name in ("Otters", "Herons")}
    luck, steps = QuickLuck(1), [engine.apply(Campaign(replace(BASE, teams=teams)), Proceed("Skipper"))]
    while (campaign := steps[-1][0]).day:
        steps.append(engine.apply(campaign, engine.roll(campaign, engine.request(campaign).who[0], luck)))
    return steps


def awaiting_an_event():
    return next(campaign for campaign, _ in a_turn() if engine.request(campaign).kind == "event")


def test_a_campaign_opens_by_asking_its_leader_for_orders():
    campaign, told = engine.start(WORLD)
    assert (told, campaign.base.dice_team) == ([events.Landed(campaign.base)], "Otters")
    assert engine.request(campaign) == Request("orders", Need.CHOICE, 1, ("Skipper",), ("Skipper",))


def test_a_campaign_never_opens_with_an_illegal_order():
    teams = (replace(WORLD.world.teams[0], task="forage", zone="A1"), *WORLD.world.teams[1:])
    with pytest.raises(SetupError, match="A1"):
        engine.start(replace(WORLD, world=replace(WORLD.world, teams=teams)))


def test_an_order_is_reported_with_the_base_that_it_leaves():
    campaign, told = engine.apply(Campaign(BASE), order := Invest("Skipper", "healing"))
    assert (campaign.base.project, told) == ("healing", [events.Commanded(order, campaign.base)])


def test_only_the_chosen_teams_pools_are_rolled_by_people_and_only_foragers_draw_finds():
    asked = {
        (campaign.day.trip.outing.team, request.kind, request.need, request.round)
        for campaign, _ in a_turn()[:-1]
        if (request := engine.request(campaign)).kind != "event"
    }
    assert asked == {
        ("Otters", "pool", Need.ROLL, 1),
        ("Otters", "finds", Need.DRAW, 1),
        ("Herons", "pool", Need.DRAW, 1),
    }


def test_only_the_chosen_teams_mission_is_told_as_it_happens():
    departed, *told, played = (event for _, happened in a_turn() for event in happened)
    otters, herons = played.trips
    assert departed == events.Departed(otters.outing)
    assert told == list(otters.log[1:])
    assert {Tried, Returned} <= set(map(type, herons.log))
    assert a_turn()[-1][0] == Campaign(played.after, None, played)


def test_each_team_uses_its_tasks_skill_and_the_next_follows_one_that_draws_no_event():
    campaign, skills = a_turn()[0][0], {}
    while campaign.day:
        mission, who = campaign.day.trip.mission, engine.request(campaign).who[0]
        skills[campaign.day.trip.outing.team] = mission.party.skill
        never_failing = PoolRoll(who, (1,) * len(mission.dice))
        move = never_failing if mission.contest else engine.roll(campaign, who, QuickLuck(1))
        campaign, _ = engine.apply(campaign, move)
    assert skills == {"Otters": "foraging", "Herons": "exploring"}


def test_the_last_turn_is_remembered_while_the_next_is_played():
    before = a_turn()[-1][0]
    during, _ = engine.apply(before, Proceed("Skipper"))
    assert (during.last_turn, engine.request(during).round) == (before.last_turn, 2)


def test_an_event_is_the_game_masters_draw_from_its_table_or_a_blank():
    campaign, luck = awaiting_an_event(), QuickLuck(1)
    trip = campaign.day.trip
    assert engine.request(campaign) == Request("event", Need.DRAW, 1, trip.outing.members[:1], ())
    drawn = {engine.roll(campaign, "Pip", luck) for _ in range(400)}
    assert drawn == {EventDraw("Pip", event) for event in ("", *rules.TABLES[trip.occasion.table])}


def test_a_drawn_event_stays_with_its_trip():
    campaign = awaiting_an_event()
    event = next(iter(rules.TABLES[campaign.day.trip.occasion.table]))
    after, _ = engine.apply(campaign, EventDraw("Pip", event))
    assert (after.day.done if after.day else after.last_turn.trips)[-1].event == event


@pytest.mark.parametrize(("asked", "first_turn", "played"), [(1, 1, 1), (2, 1, 2), (24, 23, 2)])
def test_a_run_plays_the_turns_asked_for_or_until_winter(asked, first_turn, played):
    _, told = engine.apply(resting(rations=10**6, morale=10, turn=first_turn), Proceed("Skipper", asked))
    assert [type(event) for event in told] == [TurnPlayed] * played


@pytest.mark.parametrize(
    ("morale", "suppers", "unfed", "news", "cause"),
    [
        ((5, 5), (3, 2), 0, (), None),
        ((5, 5), (0, 0), 1, (), "hunger"),
        ((rules.LOW_MORALE + 1, rules.LOW_MORALE), (3, 2), 0, (), "morale"),
        ((rules.LOW_MORALE + 2, rules.LOW_MORALE + 1), (3, 2), 0, (), None),
        ((rules.LOW_MORALE, rules.LOW_MORALE), (3, 2), 0, (), None),
        ((5, 5), (1, 0), 0, (), "food"),
        ((5, 5), (2, 1), 0, (), None),
        ((5, 5), (0, 0), 0, (), None),
        ((5, 5), (3, 2), 0, (BeaconLit("Herons", "A1"),), "beacon"),
        ((5, 5), (3, 2), 0, (events.Frost(9), Poisoned("Pip", None, 1)), "poison"),
    ],
)
def test_a_run_stops_when_the_leader_would_want_a_say(morale, suppers, unfed, news, cause):
    before, after = (replace(BASE, morale=m, rations=s * BASE.supper) for m, s in zip(morale, suppers, strict=True))
    assert engine._cause_to_stop(TurnPlayed(before, (), news, Supper((), "", unfed), {}, after)) == cause


def test_a_run_that_stops_early_says_why():
    _, told = engine.apply(resting(rations=0), Proceed("Skipper", 5))
    assert told[1:] == [RunStopped("hunger")]


@pytest.mark.parametrize("ending", [None, *Ending])
def test_only_a_rescue_is_a_win(ending):
    campaign = resting(ending=ending)
    assert engine.winners(campaign) == (("Skipper",) if ending is Ending.RESCUED else ())
    assert (engine.request(campaign) is None) == bool(ending)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (resting, Proceed("Skipper", 0), "1 to 24 turns"),
        (resting, Proceed("Skipper", 25), "1 to 24 turns"),
        (resting, PoolRoll("Pip", (1,)), "Orders come before"),
        (lambda: resting(ending=Ending.WINTER), Proceed("Skipper"), "campaign is over"),
        (lambda: a_turn()[0][0], EventDraw("Pip"), "not what comes next"),
        (awaiting_an_event, Proceed("Skipper"), "mission is over"),
        (awaiting_an_event, EventDraw("Pip", "dragons"), "not in the table"),
    ],
)
def test_a_move_that_the_rules_forbid_is_refused_with_its_reason(position, move, reason):
    with pytest.raises(Illegal, match=reason):
        engine.apply(position(), move)
