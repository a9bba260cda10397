"""A fact line for each piece of a turn's news."""

from gm.core.scene import Fact
from gm.core.text import count, listing
from gm.games.expedition.campaign.events import (
    BeaconLit,
    Befriended,
    Built,
    CameBack,
    Discovered,
    Explored,
    Frost,
    HalfwayUp,
    Happened,
    Improved,
    LandNews,
    News,
    Poisoned,
    Supper,
    WornOut,
)
from gm.games.expedition.campaign.offer_facts import came_back
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.dice import spell_pool
from gm.games.expedition.rules import RUNGS


def fact_of(news: News, base: Base) -> Fact:
    match news:
        case Befriended(team, who, friend, rung):
            bond = f"{'become friends' if rung == 1 else 'grow closer'} (bond {spell_pool(RUNGS[rung])})"
            return Fact(f"{who} of the {team} covers for {friend}, and they {bond}.", "E7", look="good")
        case Improved(who, skill, pool, teacher):
            taught = f", with {teacher} to learn from" if teacher else ""
            return Fact(f"{who}'s {skill} rises to {spell_pool(pool)}{taught}.", "E22", look="good")
        case Discovered(team, plant):
            return Fact(f"The {team} find the first {plant.name}: {plant.in_plain_words}.", "E18")
        case Poisoned(who, plant, turns):
            return Fact(f"{who} is poisoned by {plant.name}, and is ill for {count(turns, 'turn')}.", "E25", look="bad")
        case CameBack():
            return came_back(news, base)
        case Happened():
            return _event(news)
        case Supper(unfed=unfed) if unfed:
            return Fact(
                f"The stores run out, and {count(unfed, 'person goes', 'people go')} hungry.", "E24", look="bad"
            )
        case Supper(tastes, dish):
            served = f"{dish}, and tastes {listing(tastes)}" if dish else "rations"
            return Fact(f"Supper is mostly {served}.", "E23")
    return _of_the_land(news)


def _of_the_land(news: LandNews) -> Fact:
    match news:
        case Explored(team, zone):
            beacon = " Its beacon can now be climbed." if zone.beacon else ""
            land = f"{zone.looks} {zone.terrain}, against d{zone.difficulty}"
            return Fact(f"The {team} have explored {zone.name}: {land}.{beacon}", "E20", look="good")
        case BeaconLit(team, zone_name):
            return Fact(f"The {team} light the beacon in {zone_name}!", "E21", look="good")
        case HalfwayUp(team, zone_name):
            return Fact(f"The {team} are halfway to lighting the beacon in {zone_name}.", "E21", look="good")
        case Built(stat, level):
            return Fact(f"The base's {stat} rises to {level}.", "E26", look="good")
        case WornOut(zone_name, die):
            return Fact(f"{zone_name} is picked over, and foraging there is now against d{die}.", "E19", look="bad")
        case Frost():
            return Fact("The frost has come. Food is harder to find everywhere.", "E19", look="bad")


def _event(news: Happened) -> Fact:
    incident, who, friend, ill, friendliness, _ = news
    amounts = {"food": incident.food, "work": incident.work, "morale": incident.morale}
    effects = [f"{name} {amount:+}" for name, amount in amounts.items() if amount]
    if incident.practice:
        effects.append(f"practice {incident.practice:+} for {friend}")
    if incident.friendliness:
        effects.append(f"friendliness {spell_pool(friendliness)} for {friend}")
    if incident.ill:
        effects.append(f"ill for {count(ill, 'turn')}" if ill else "the healers put it right")
    harm = ill or min(amounts.values()) < 0
    text = f"{incident.text.format(who=who, friend=friend)}: {listing(effects)}."
    return Fact(text, "E27", look="bad" if harm else "good")
