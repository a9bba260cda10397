"""What may truly be said of a scene of the campaign."""

from collections.abc import Sequence

from gm.core.claims import Truth
from gm.core.scene import Scene
from gm.games.expedition.campaign import grid, offers, rules
from gm.games.expedition.campaign.events import (
    BeaconLit,
    Befriended,
    Built,
    CameBack,
    Campaign,
    Discovered,
    Event,
    Explored,
    HalfwayUp,
    Happened,
    Improved,
    News,
    Poisoned,
    TurnPlayed,
    WornOut,
)
from gm.games.expedition.campaign.state import Base, Ending, Offer, Trip
from gm.games.expedition.mission.claims import mutual, note_bonds, note_mission, note_plants
from gm.games.expedition.mission.events import BondTested, MissionEvent, TeamworkRolled, Tried


def truth(scene: Scene[Campaign, Event]) -> Truth:
    base, day = scene.after.base, scene.after.day
    known = Truth(things=[*base.teams, *base.zones, *base.plants], groups=set(base.teams))
    known.did("campaign")
    known.did("leader", base.leader)
    for played in (turns := [event for event in scene.events if isinstance(event, TurnPlayed)]):
        _turn(known, played)
    if day:
        note_mission(known, day.trip.mission, [event for event in scene.events if isinstance(event, MissionEvent)])
    if not turns:
        _orders(known, base)
    if offer := base.offer:
        _offer(known, offer, base, [offer.terms.now, offer.terms.then, offer.terms.otherwise])
    _people(known, base)
    _land(known, base)
    _ending(known, base)
    note_bonds(known, base.bonds, base.people)
    note_plants(known, base.plants.values(), base.seen_plants)
    known.did("anything")
    return known


def _people(known: Truth, base: Base) -> None:
    known.count("morale", base.morale)
    known.count("stores", (base.food, base.rations))
    known.count("food", base.supper)
    known.count("turn", base.turn)
    known.count("turns", (rules.TURNS, base.turns_left, *base.ill.values()))
    known.count("people", len(base.people))
    for stat, level in base.stats.items():
        known.count(f"level_of_{stat}", level)
    for name, turns in base.ill.items():
        known.did("ill", name)
        known.count("turns_ill", turns, name)
    for name, team in base.teams.items():
        known.did("team", name)
        for zone in {grid.HOME, team.zone} - {""}:
            known.did("bound_for", name, zone)


def _land(known: Truth, base: Base) -> None:
    known.count("beacons", (len(base.lit), len(base.unlit), len(base.beacons)))
    known.count("beacons_lit", len(base.lit))
    for name, zone in base.zones.items():
        known.did("zone", name)
        if name in base.explored:
            known.did(f"is_{zone.terrain} looks_{zone.looks}", name)
            known.count("zone_die", (zone.difficulty, base.forage_die(name)))
        if name in base.lit:
            known.did("burning", name)
        if base.is_worn(name):
            known.did("harder", name)
    if base.turn >= rules.FROST_TURN:
        known.did("frost harder")


def _ending(known: Truth, base: Base) -> None:
    if base.ending:
        known.count("friendships", len(base.bonds))
        known.did(base.ending if base.ending is Ending.RESCUED else f"{base.ending} lost")
        for friends in base.bonds:
            mutual(known, "friends_for_good", *friends)


def _orders(known: Truth, base: Base) -> None:
    for team, task, zone, _, _ in base.outings:
        known.did(f"went_out went_to set_to_{task}", team, zone)
    for team in base.teams.keys() - {outing.team for outing in base.outings}:
        known.did("rested", team)


def _turn(known: Truth, played: TurnPlayed) -> None:
    before, after = played.before, played.after
    known.did("back_home turn_played")
    known.count("turn", before.turn)
    for what, earlier, now in (("morale", before.morale, after.morale), ("stores", before.food, after.food)):
        known.count(what, now)
        known.count(f"earlier_{what}", earlier)
        known.count(f"change_in_{what}", abs(now - earlier))
        known.did(f"{what}_rose" if now > earlier else f"{what}_fell" if now < earlier else f"{what}_held")
    if all(turns < before.ill.get(name, 0) for name, turns in after.ill.items()):
        known.did("none_hurt")
    _orders(known, before)
    for trip in played.trips:
        _trip(known, trip, played)
    for news in played.news:
        _news(known, news, played)
        if isinstance(news, CameBack):
            _offer(known, news.offer, after, [offers.effects_of(news)])
    known.did("hungry" if played.supper.unfed else "fed")
    known.count("number_unfed", played.supper.unfed)
    known.count("tastes", len(played.supper.tastes))


def _trip(known: Truth, trip: Trip, played: TurnPlayed) -> None:
    team, task, zone, _, members = trip.outing
    mission, base = trip.mission, played.after
    # Over a whole turn nearly everyone stumbles somewhere, which must not forbid them a happy evening.
    note_mission(known, mission, [event for event in trip.log if not _is_setback(event)])
    for event in trip.log:
        if isinstance(event, Tried | TeamworkRolled) and _is_setback(event):
            known.did("stumbled had_failed", event.roll.contest.who)
    known.did("succeeded" if mission.successes else "failed", team)
    known.did("assisted stepped_in" * bool(trip.assists), team)
    food = [at.food_from(mission.finds) for at in (played.before, base)]
    for owner in (team, zone, base.leader, *members):
        known.count("trip_successes", (mission.successes, played.before.headway(mission.successes)), owner)
        known.count("assists", len(trip.assists), owner)
        known.count("bonds", len(trip.deepened), owner)
        known.count("food", food, owner)
        if task != "forage":
            needed, made = played.before.needed(zone), base.progress[zone]
            known.count("progress", (made, needed, needed - made), owner)
    for plant in dict(mission.finds):
        known.did("came_upon", team, plant)


def _is_setback(event: MissionEvent) -> bool:
    match event:
        case Tried(_, gained) | TeamworkRolled(_, gained) | BondTested(_, gained):
            return not gained
    return False


def _news(known: Truth, news: News, played: TurnPlayed) -> None:
    match news:
        case Befriended(team):
            known.did("bonded has_bond", team)
        case Explored(team, zone):
            _by_team(known, "explored", played.before, team, zone.name)
        case BeaconLit(team, zone_name):
            _by_team(known, "lit", played.before, team, zone_name)
        case HalfwayUp(team, zone_name):
            _by_team(known, "halfway", played.before, team, zone_name)
        case Discovered(team, plant):
            _by_team(known, "came_upon", played.before, team, plant.name)
        case Poisoned(who, _, turns):
            known.did("ill poisoned", who)
            known.count("turns", turns)
            known.count("turns_ill", turns, who)
        case Built(stat):
            known.did(f"built_{stat}")
        case WornOut(zone_name):
            known.did("harder", zone_name)
        case Improved(who, _, pool, teacher):
            known.did("improved", who)
            known.count("skill_die", pool, who)
            if teacher:
                known.did("taught", teacher, who)
        case Happened():
            _incident(known, news)


def _offer(known: Truth, offer: Offer, base: Base, effects: Sequence[rules.Effects]) -> None:
    mutual(known, "shared_an_evening", offer.who, offer.friend)
    for each in effects:
        known.count("food", abs(each.food) * base.scale)
        known.count("progress", abs(each.climb) * base.scale)
        known.count("turns", (each.away, each.ill, offer.terms.after))
        known.did("taught" * bool(each.practice), offer.who, offer.friend)


def _incident(known: Truth, news: Happened) -> None:
    incident, who, friend, ill, _, _ = news
    mutual(known, "shared_an_evening" + " quarrelled" * (incident.morale < 0), who, friend)
    known.did("gave_notebook" * (incident.key == "notebook") + " taught" * bool(incident.practice), who, friend)
    known.count("food", abs(incident.food))
    if incident.ill:
        known.did("ill", who)
        known.count("turns_ill", ill, who)


def _by_team(known: Truth, deed: str, base: Base, team: str, thing: str) -> None:
    """A team's deed may be told of the team, its partners, members and leader, or the thing that it was done to."""
    known.did(deed, thing)
    partners = [each.team for each in base.outings if each.zone == thing]
    for doer in (team, *partners, base.leader, *base.teams[team].members):
        known.did(deed, doer, thing)
