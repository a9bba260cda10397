"""What may truly be said of a scene of the campaign."""

from gm.core.claims import Truth
from gm.core.scene import Scene
from gm.games.expedition.campaign import rules
from gm.games.expedition.campaign.events import (
    BeaconLit,
    Built,
    Campaign,
    Event,
    Explored,
    HalfwayUp,
    Happened,
    Improved,
    News,
    Poisoned,
    Supper,
    TurnPlayed,
)
from gm.games.expedition.campaign.state import Base, Trip
from gm.games.expedition.mission.claims import mutual, note_bonds, note_mission
from gm.games.expedition.mission.events import BondTested, MissionEvent, TeamworkRolled, Tried


def truth(scene: Scene[Campaign, Event]) -> Truth:
    base, day = scene.after.base, scene.after.day
    known = Truth(things=[*base.teams, *base.zones, *base.plants])
    for event in scene.events:
        if isinstance(event, TurnPlayed):
            _turn(known, event)
    if day:
        note_mission(known, day.trip.mission, [event for event in scene.events if isinstance(event, MissionEvent)])
    _position(known, base)
    note_bonds(known, base.bonds, base.people)
    return known


def _position(known: Truth, base: Base) -> None:
    known.count("morale", base.morale)
    known.count("food", (base.food, base.supper, base.rations))
    known.count("turn", base.turn)
    known.count("turns", (rules.TURNS, rules.TURNS + 1 - base.turn, *base.ill.values()))
    known.count("beacons", (len(base.lit), len(base.unlit), len(base.beacons)))
    known.count("beacons_lit", len(base.lit))
    known.count("people", len(base.people))
    seen = {plant for zone in base.explored for plant in base.zones[zone].plants}
    for plant in base.plants.keys() - seen:
        known.did("unknown", plant)
    for name, turns in base.ill.items():
        known.did("ill", name)
        known.count("turns_ill", turns, name)
    for name, zone in base.zones.items():
        known.did("zone", name)
        if name in base.explored:
            known.did(f"is_{zone.terrain}", name)
    for team in base.teams:
        known.did("team", team)
    if base.turn >= rules.FROST_TURN:
        known.did("frost")
    if base.ending:
        known.did(f"over {base.ending}")
        for friends in base.bonds:
            mutual(known, "friends_for_good", *friends)


def _turn(known: Truth, played: TurnPlayed) -> None:
    before, after = played.before, played.after
    known.did("back_home")
    known.count("turn", before.turn)
    known.count("morale", (before.morale, after.morale))
    known.count("food", (before.food, after.food))
    if after.morale != before.morale:
        known.did("morale_rose" if after.morale > before.morale else "morale_fell")
    for trip in played.trips:
        _trip(known, trip, after)
    for news in played.news:
        _news(known, news, played)


def _trip(known: Truth, trip: Trip, base: Base) -> None:
    team, task, zone, _, _ = trip.outing
    # Over a whole turn nearly everyone stumbles somewhere, which must not forbid them a happy evening.
    note_mission(known, trip.mission, [event for event in trip.log if not _is_setback(event)])
    known.did("succeeded" if trip.mission.successes else "failed", team)
    known.count("food", sum(base.food_in(base.plants[plant]) * number for plant, number in trip.mission.finds))
    for sight in (zone, *dict(trip.mission.finds)):
        known.did("came_upon", team, sight)
    if task == "forage":
        known.did("foraged", team, zone)


def _is_setback(event: MissionEvent) -> bool:
    match event:
        case Tried(_, gained) | TeamworkRolled(_, gained) | BondTested(_, gained):
            return not gained
    return False


def _news(known: Truth, news: News, played: TurnPlayed) -> None:
    match news:
        case Explored(team, zone):
            _by_team(known, "explored", played.before, team, zone.name)
        case BeaconLit(team, zone_name):
            _by_team(known, "lit", played.before, team, zone_name)
        case Poisoned(who, _, turns):
            known.did("ill poisoned", who)
            known.count("turns", turns)
            known.count("turns_ill", turns, who)
        case HalfwayUp(team, zone_name):
            _by_team(known, "halfway", played.before, team, zone_name)
        case Built(stat):
            known.did(f"built_{stat}")
        case Improved(who, _, _, teacher):
            known.did("improved", who)
            if teacher:
                known.did("taught", teacher, who)
        case Happened(incident, who, friend):
            mutual(known, "in_an_incident" + " quarrelled" * (incident.morale < 0), who, friend)
            known.did("taught" * bool(incident.practice), who, friend)
            known.count("food", abs(incident.food))
        case Supper(unfed=unfed):
            known.did("hungry" if unfed else "fed")


def _by_team(known: Truth, deed: str, base: Base, team: str, zone: str) -> None:
    """A team's deed may be told of the team, of its members, or of the place."""
    known.did(deed, zone)
    for doer in (team, *base.teams[team].members):
        known.did(deed, doer, zone)
