"""Notices what is worth telling in a scene of the campaign."""

from collections.abc import Iterator, Sequence

from gm.core.scene import Beat, Character, Scene
from gm.core.text import listing
from gm.games.expedition.campaign import moments, report, rules, standings
from gm.games.expedition.campaign.events import (
    BeaconLit,
    Befriended,
    Built,
    Campaign,
    Discovered,
    Event,
    Explored,
    Frost,
    HalfwayUp,
    Happened,
    Improved,
    Landed,
    LandNews,
    News,
    Poisoned,
    Supper,
    TurnPlayed,
    WornOut,
)
from gm.games.expedition.campaign.state import Base, Ending
from gm.games.expedition.mission.events import MissionEvent, Returned
from gm.games.expedition.mission.story import mission_beats, plant_slots

_FRIENDSHIPS_TOLD = 3


def cast(campaign: Campaign) -> list[Character]:
    leader = Character(campaign.base.leader, about="leads the base")
    return [leader, *(person.character for person in campaign.base.people.values())]


def progress(campaign: Campaign) -> float:
    base = campaign.base
    return max(base.turn / rules.TURNS, len(base.lit) / (len(base.lit) + len(base.unlit)))


def beats(scene: Scene[Campaign, Event], memory: None) -> tuple[list[Beat], None]:
    base = scene.after.base
    if any(isinstance(event, Landed) for event in scene.events):
        return [Beat("landing", base.leader, weight=9), Beat("towers", slots={"zones": listing(base.unlit)})], None
    turns = [event for event in scene.events if isinstance(event, TurnPlayed)]
    if not turns:
        rolls = [event for event in scene.events if isinstance(event, MissionEvent) and not isinstance(event, Returned)]
        return mission_beats(rolls), None
    room = 1 if base.ending else report.MOMENTS + (len(turns) > 1)
    reported = zip(turns, moments.of_a_run(turns, report.MOMENTS), strict=True)
    shown = [each for turn, facts in reported for each in turn.news if any(each is fact for fact in facts)]
    shown = [each for each in shown if not (isinstance(each, Happened) and each.again)]
    told = [beat for news in moments.leading(shown, room) for beat in _with_remark(news, base)]
    # One voice is enough for a scene, so only the last remark is kept.
    remarks = [beat for beat in told if beat.spoken]
    told = [beat for beat in told if not beat.spoken or beat is remarks[-1]]
    return told + (list(_ending(base, base.ending)) if base.ending else []), None


def _with_remark(news: News, base: Base) -> Iterator[Beat]:
    yield _beat(news)
    match news:
        case Befriended(_, who, friend, rung):
            yield Beat("fond" if rung > 1 else "thanks", friend, {"rival": who}, spoken=True, weight=3)
        case BeaconLit(team) if not base.ending:
            yield Beat("cheering", _somebody(base.teams[team].members, base), spoken=True, weight=3)
        case Supper(unfed=unfed) if unfed and not base.ending:
            yield Beat("hungry", _somebody(list(base.people), base), spoken=True, weight=3)


def _somebody(names: Sequence[str], base: Base) -> str:
    """A different one from turn to turn."""
    return names[base.turn % len(names)]


def _beat(news: News) -> Beat:
    weight = min(moments.weight(news), 8)
    match news:
        case Befriended(_, who, friend, rung):
            return Beat("new_bond" if rung == 1 else "deeper_bond", who, {"friend": friend}, "bonded", weight=weight)
        case Improved(who, skill, _, teacher):
            return Beat("taught" if teacher else "practised", who, {"skill": skill, "friend": teacher}, weight=weight)
        case Discovered(team, plant):
            slots = {"team": team, **plant_slots(plant)}
            return Beat("new_plant" if plant.nutrition > 0 else "poor_find", slots=slots, weight=weight)
        case Poisoned(who, plant):
            return Beat("poisoned", who, {"plant": plant.name}, "ill", weight=weight)
        case Happened(incident, who, friend):
            return Beat(f"event_{incident.key}", who, {"friend": friend}, weight=weight)
        case Supper(unfed=unfed) if unfed:
            return Beat("hunger", deed="hungry", weight=weight)
        case Supper(tastes, dish):
            key = "dull_supper" if len(tastes) <= rules.DULL_TASTES else "supper"
            return Beat(key, slots={"dish": dish or "ship's biscuit"}, weight=weight)
    return _of_the_land(news, weight)


def _of_the_land(news: LandNews, weight: int) -> Beat:
    match news:
        case Explored(team, zone):
            key = "tower_reached" if zone.beacon else f"explored_{zone.terrain}"
            return Beat(key, slots={"team": team, "zone": zone.name}, deed="explored", weight=weight)
        case BeaconLit(team, zone_name):
            return Beat("beacon", slots={"team": team, "zone": zone_name}, deed="lit", weight=weight)
        case HalfwayUp(team, zone_name):
            return Beat("halfway", slots={"team": team, "zone": zone_name}, weight=weight)
        case Built(stat):
            return Beat(f"built_{stat}", weight=weight)
        case WornOut(zone_name):
            return Beat("worn", slots={"zone": zone_name}, weight=weight)
        case Frost():
            return Beat("frost", weight=weight)


def _ending(base: Base, ending: Ending) -> Iterator[Beat]:
    yield Beat(ending.value, base.leader, deed="over", weight=9)
    for place, (who, friend) in enumerate(standings.closest(base.bonds)[:_FRIENDSHIPS_TOLD]):
        key = "best_friends" if place == 0 else "friends_home" if ending is Ending.RESCUED else "friends_ashore"
        yield Beat(key, who, {"friend": friend}, weight=9)
