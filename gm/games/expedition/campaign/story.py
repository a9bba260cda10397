"""Notices what is worth telling in a scene of the campaign."""

from collections.abc import Iterator, Sequence

from gm.core.scene import Beat, Character, Scene
from gm.core.text import listing
from gm.games.expedition.campaign import highlights, offer_facts, report, rules, standings
from gm.games.expedition.campaign.events import (
    BeaconLit,
    Befriended,
    Built,
    CameBack,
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
from gm.games.expedition.campaign.state import Base, Ending, Offer, Trip
from gm.games.expedition.mission.events import MissionEvent, Returned
from gm.games.expedition.mission.story import mission_beats, plant_slots

_FRIENDSHIPS_TOLD = 3
_MOMENTS = 2
_GREAT = 7
"""The weight from which news that concerns everyone is told."""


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
    if base.ending:
        last = highlights.leading(turns[-1].news, 1)
        return [*(_beat(news, base) for news in last), *_ending(base, base.ending)], None
    return list(_thread(turns, report.new_offer(scene), base)), None


def _thread(turns: Sequence[TurnPlayed], offer: Offer | None, base: Base) -> Iterator[Beat]:
    """One team's day, from the morning to the evening. Of the rest, only what nobody could miss is told."""
    fresh = [
        (played, news) for played in turns for news in played.news if not (isinstance(news, Happened) and news.again)
    ]
    great = highlights.leading(
        [news for _, news in fresh if highlights.weight(news) >= _GREAT and _is_for_all(news)], 2
    )
    own = [(played, news, team) for played, news in fresh if (team := _team_of(news, played.before))]
    played, _, team = max(reversed(own), key=lambda each: highlights.weight(each[1]), default=(turns[-1], None, ""))
    if offer and not any(_team_of(news, base) for news in great):
        played, team = next(each for each in turns if each.before.turn == offer.turn), offer.team
    trip = next((trip for trip in played.trips if trip.outing.team == team or not team), None)
    theirs = [news for day, news, whose in own if day is played and trip and whose == trip.outing.team]
    told = highlights.leading([news for news in theirs if not _is_for_all(news)], _MOMENTS - bool(offer) - bool(great))
    people = (news.who for news in told if isinstance(news, Befriended | Poisoned | Improved | Happened))
    lead = next(people, offer.who if offer and offer.team == team else "")
    if trip:
        lead = lead or _somebody(trip.outing.members, base)
        yield _morning(trip, lead)
    beats = [beat for news in (*told, *great) for beat in _with_remark(news, base)]
    remarks = [beat for beat in beats if beat.spoken]
    yield from (beat for beat in beats if not beat.spoken or beat is remarks[-1])
    if offer:
        yield Beat(
            "offer", offer.asker, _words_of(offer, 0, base) | {"plainly": offer_facts.asked(offer, base)}, weight=9
        )
    elif not great and played.supper.dish and lead and lead not in base.ill:
        is_dull = len(played.supper.tastes) <= rules.DULL_TASTES
        yield Beat("dull_supper" if is_dull else "evening", lead, {"dish": played.supper.dish}, weight=2)


def _is_for_all(news: News) -> bool:
    return isinstance(news, BeaconLit | Frost | Supper | CameBack)


def _team_of(news: News, base: Base) -> str:
    match news:
        case (
            Befriended(team=team)
            | Explored(team=team)
            | BeaconLit(team=team)
            | HalfwayUp(team=team)
            | Discovered(team=team)
        ):
            return team
        case CameBack(offer):
            return offer.team
        case Poisoned(who=who) | Improved(who=who) | Happened(who=who) if crew := base.team_of(who):
            return crew.name
    return ""


def _morning(trip: Trip, lead: str) -> Beat:
    outing, went_well = trip.outing, 2 * trip.mission.successes >= len(trip.outing.members)
    key = f"{outing.task}_{'going_well' if went_well else 'going_slowly'}"
    return Beat(key, lead, {"team": outing.team, "zone": outing.zone}, weight=4)


def _words_of(offer: Offer, part: int, base: Base) -> dict[str, str | int]:
    return {"words": offer_facts.filled(offer.terms.tale[part], offer, base), "friend": offer.friend}


def _with_remark(news: News, base: Base) -> Iterator[Beat]:
    yield _beat(news, base)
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


def _beat(news: News, base: Base) -> Beat:
    weight = min(highlights.weight(news), 8)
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
        case CameBack(offer, "declined"):
            (other,) = {offer.who, offer.friend} - {offer.asker}
            return Beat("declined", offer.asker, {"friend": other, "leader": base.leader}, weight=weight)
        case CameBack(offer, outcome):
            words = _words_of(offer, 1 if outcome == "then" else 2, base)
            return Beat("came_back", offer.who, words, weight=weight)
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
