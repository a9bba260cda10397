"""The campaign's fact lines. A turn leads with all that matters, and keeps most anecdotes for `report`."""

from collections.abc import Iterator

from gm.core.scene import Fact, Scene
from gm.core.text import count, listing
from gm.games.expedition.campaign import advice, grid, highlights, offer_facts, rules, standings
from gm.games.expedition.campaign.events import (
    Campaign,
    Commanded,
    Departed,
    Event,
    Landed,
    News,
    RunStopped,
    TurnPlayed,
)
from gm.games.expedition.campaign.news_facts import fact_of
from gm.games.expedition.campaign.state import (
    Answer,
    Base,
    Command,
    Ending,
    Invest,
    Offer,
    Order,
    Outing,
    Rename,
    Swap,
    TakeDice,
    Transfer,
    Trip,
)
from gm.games.expedition.mission import report as mission_report
from gm.games.expedition.mission.events import Found
from gm.games.expedition.people import Skill

MOMENTS = 3
FRIENDSHIPS_REMEMBERED = 3
_MOST_TEAMS_SHOWN = 10
_MOST_NEWS_SHOWN = 15

_STOPS = {
    "leader": "you have called a halt: this turn is its last",
    "hunger": "people are going hungry",
    "morale": "morale is low",
    "beacon": "a beacon has been lit",
    "food": "the stores hold less than one supper",
    "poison": "somebody has been poisoned",
}
_ENDINGS = {
    Ending.RESCUED: "Every beacon is lit, and a ship turns towards the shore. {leader} wins, in turn {turn}.",
    Ending.DESPAIR: "Morale is gone, and the castaways give up on the beacons. The campaign is lost, in turn {turn}.",
    Ending.WINTER: "Winter closes the sea with {unlit} still dark. The campaign is lost.",
}


def facts(scene: Scene[Campaign, Event]) -> list[Fact]:
    """A mission is shown roll by roll only while somebody at the table is rolling for it."""
    before, after = scene.before.day, scene.after.day
    skill: Skill = before.trip.outing.skill if before else "foraging"
    told: list[Fact] = []
    of_each_turn = highlights.of_a_run([event for event in scene.events if isinstance(event, TurnPlayed)], MOMENTS)
    for event in scene.events:
        match event:
            case Landed(base):
                told += _opening(base)
            case Commanded(command, base):
                told.append(of_a_command(command, base))
            case TurnPlayed():
                told += _turn(event, next(of_each_turn), in_full=event is scene.after.last_turn)
            case RunStopped(cause):
                told.append(Fact(f"The run stops early, because {_STOPS[cause]}.", "E16"))
            case Departed(outing):
                skill = outing.skill
                if after:
                    told.append(Fact(f"The {outing.team} {_errand(outing)}.", "E17"))
            case _ if (before or after) and not isinstance(event, Found):
                told += mission_report.log([event], skill)
    if offer := new_offer(scene):
        told.append(Fact(f"An offer: {offer_facts.in_full(offer, scene.after.base)}", "E28"))
    return told + (mission_report.held_roll(after.trip.mission) if after else [])


def new_offer(scene: Scene[Campaign, Event]) -> Offer | None:
    """One that the scene has brought, and that is still open at its end."""
    base = scene.after.base
    return base.offer if len(base.offered) > len(scene.before.base.offered) else None


def whole_turn(played: TurnPlayed) -> str:
    told = [
        *(fact_of(news, played.after) for news in played.news),
        *(_trip(played, trip) for trip in played.trips),
        _evening(played),
    ]
    return "\n".join([f"Turn {played.before.turn}, in full:", *(f"  {fact.text}" for fact in told)])


def mission_log(trip: Trip) -> str:
    lines = [fact.text for fact in mission_report.log(trip.log[1:], trip.outing.skill)]
    return "\n".join([f"The {trip.outing.team} {_errand(trip.outing)}.", *lines])


def _opening(base: Base) -> Iterator[Fact]:
    yield Fact(
        f"{len(base.people):,} castaways are ashore in {grid.HOME}. Light the beacons in {listing(base.unlit)} "
        f"within {rules.TURNS} turns, and a ship will come.",
        "E15",
    )
    yield Fact(
        f"Supper takes {base.supper:,} food a turn, and you have {base.rations:,}. Hunger lowers morale, which is how "
        "cheerful everyone is, and at 0 you lose.",
        "E24",
    )
    yield Fact("Your teams, and what they will do until you say otherwise:", look="heading")
    for team in list(base.teams.values())[:_MOST_TEAMS_SHOWN]:
        order, strengths = standings.order(base, team), standings.strengths(base, team)
        yield Fact(f"The {team.name} {order} ({strengths}).", "E16", cells=(team.name, order, strengths))
    yield Fact(standings.project(base), "E26")


def of_a_command(command: Command, base: Base) -> Fact:
    match command:
        case Order(_, team):
            return Fact(f"The {team} will {standings.order(base, base.teams[team])}{_prospect(base, team)}.", "E16")
        case Invest():
            return Fact(standings.project(base), "E26")
        case Transfer(_, person, team):
            return Fact(f"{person} {f'joins the {team}' if team else 'stays at the base'}.", "E16")
        case Swap(_, person, other):
            return Fact(f"{person} and {other} change places.", "E16")
        case Rename(_, team, name):
            return Fact(f"The {team} are now the {name}.")
        case TakeDice(_, team):
            return Fact(f"In a game with real dice, you roll for the {team}.", "E17")
        case Answer():
            return offer_facts.answered(base)


def _prospect(base: Base, name: str) -> str:
    team = base.teams[name]
    if team.task != "forage":
        return ""
    hazard = ", at the risk of poison" if advice.known_hazard(base, team.zone) else ""
    return f", for roughly {advice.expected_food(base, team, team.zone):.0f} food a turn{hazard}"


def _turn(played: TurnPlayed, shown: list[News], in_full: bool) -> Iterator[Fact]:
    yield Fact(f"Turn {played.before.turn}", look="heading")
    yield from (fact_of(news, played.after) for news in shown[:_MOST_NEWS_SHOWN])
    if untold := len(shown[_MOST_NEWS_SHOWN:]):
        yield Fact(f'There is more news, {count(untold, "line")} of it: type "report".', look="quiet")
    if in_full:
        yield from (_trip(played, trip) for trip in played.trips[:_MOST_TEAMS_SHOWN])
    yield _evening(played)
    if played.after.ending:
        yield from _ending(played.after, played.after.ending)


def _errand(outing: Outing) -> str:
    verb = {"forage": "forage in", "explore": "explore", "climb": "climb the tower in"}[outing.task]
    return f"{verb} {outing.zone}, against d{outing.die}"


def _trip(played: TurnPlayed, trip: Trip) -> Fact:
    outing, result = trip.outing, _result(played, trip)
    made, assists = mission_report.successes(trip.mission.successes), count(len(trip.assists), "assist")
    bonds = count(len(trip.deepened), "bond") if trip.deepened else ""
    # The assists are left to the sentence, so that the columns fit a screen of 80.
    cells = (outing.team, f"{outing.task} {outing.zone} d{outing.die}", made, bonds, result)
    assists += f", {bonds}" if bonds else ""
    text = f"The {outing.team} {_errand(outing)}: {made}, {assists}; {result}."
    return Fact(text, "E17", f'"log {outing.team}" shows each roll.', cells, "quiet")


def _result(played: TurnPlayed, trip: Trip) -> str:
    base, task, zone = played.after, trip.outing.task, played.after.zones[trip.outing.zone]
    if task == "forage":
        food = base.food_from(trip.mission.finds)
        die = base.forage_die(zone.name)
        return f"+{food} food" if die <= trip.outing.die else f"+{food} food, now harder"
    if task == "climb" and zone.name in base.lit:
        return "lit"
    if task == "explore" and zone.name in base.explored:
        return f"explored: {zone.looks} {zone.terrain}"
    headway = played.before.headway(trip.mission.successes)
    return f"+{headway}, now {base.progress[zone.name]} of {base.needed(zone.name)}"


def _evening(played: TurnPlayed) -> Fact:
    before, after = played.before, played.after
    morale = f"stays {after.morale}" if after.morale == before.morale else f"{before.morale} to {after.morale}"
    causes = ", ".join(f"{cause} {change:+}" for cause, change in played.morale.items())
    if causes and not before.morale == after.morale == rules.MAX_MORALE:
        morale += f" ({causes})"
    supper = f"{count(len(played.supper.tastes), 'taste')} at supper" if played.supper.tastes else "no plants at supper"
    return Fact(f"Food {before.food:,} to {after.food:,}, {supper}; morale {morale}.", "E24")


def _ending(base: Base, ending: Ending) -> Iterator[Fact]:
    text = _ENDINGS[ending].format(leader=base.leader, turn=base.turn, unlit=count(len(base.unlit), "beacon"))
    yield Fact(text, "E15", look="heading")
    yield Fact(
        f"You lit {len(base.lit)} of {len(base.beacons)} beacons, explored {count(len(base.explored) - 1, 'zone')} "
        f"and found {count(len(base.known_plants), 'kind')} of plant."
    )
    assists, bonds = count(base.assists.total(), "time"), count(len(base.bonds), "friendship")
    yield Fact(f"The castaways covered for each other {assists}, and made {bonds}.")
    for two in standings.closest(base.bonds)[:FRIENDSHIPS_REMEMBERED]:
        yield Fact(standings.friendship(base, two), look="good")
    if ending is not Ending.RESCUED:
        yield Fact(f"Next time: {_lesson(base)}")


def _lesson(base: Base) -> str:
    if base.ending is Ending.WINTER and not base.has_explorers:
        return "keep somebody exploring, since only explorers can light a beacon."
    if base.ending is Ending.WINTER:
        return "send more teams to the beacons while there is food, and invest in scouting."
    if base.food < base.supper:
        return "send foragers to fresh ground before the stores run low."
    return "forage in several zones for a cheerful supper, and keep away from poison."
