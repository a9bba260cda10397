"""Straight answers to a leader's worries: will the food last, is there time, is everyone well, and what to do."""

from gm.core.text import count, listing
from gm.games.expedition.campaign import advice, chart, rules
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base, Ending, Order
from gm.games.expedition.people import Skill

_VERDICTS = {
    Ending.RESCUED: "Yes, you won! Every beacon is lit, and the ship has come.",
    Ending.DESPAIR: "This campaign was lost, when morale fell to 0.",
    Ending.WINTER: "This campaign was lost, when winter closed the sea.",
}


def goal(base: Base) -> str:
    return (
        f"You win by lighting all {len(base.beacons)} beacons within {rules.TURNS} turns. You lose if time runs out, "
        f"or if morale falls to 0, so keep everyone fed (E15).\n{beacons(base)}"
    )


def verdict(base: Base) -> str:
    if base.ending:
        return _VERDICTS[base.ending]
    lit = f"Beacons lit: {len(base.lit)} of {len(base.beacons)}, with {count(base.turns_left, 'turn')} left."
    return f"The game is still on. {lit}\n{beacons(base)}"


def beacons(base: Base) -> str:
    return "\n".join(chart.describe_beacon(base, zone) for zone in base.beacons)


def time_left(base: Base) -> str:
    if base.ending:
        return f"The campaign ended in turn {base.turn}."
    frost = "The frost has made" if base.turn >= rules.FROST_TURN else f"From turn {rules.FROST_TURN}, frost will make"
    return (
        f"This is turn {base.turn} of {rules.TURNS}, so you have {count(base.turns_left, 'turn')} before winter closes "
        f"the sea. {frost} food harder to find."
    )


def food(base: Base) -> str:
    if base.ending:
        return f"The campaign ended with {base.food:,} food in the stores."
    brought = advice.food_brought(base)
    figures = (
        f"The stores hold {base.food:,} food, and a supper takes {base.supper:,}. "
        f"As the orders stand, the foragers will bring roughly {brought:,.0f} a turn."
    )
    if brought >= base.supper:
        return f"There is enough for now. {figures}"
    turns = int(base.food / (base.supper - brought))
    if turns >= base.turns_left:
        return f"The food should last, at this rate. {figures}"
    when = f"in about {count(turns, 'turn')}" if turns else "this turn"
    return f'At this rate the food runs out {when}. {figures} Ask for "advice".'


def spirits(base: Base) -> str:
    mood = "low" if base.morale <= rules.LOW_MORALE else "high" if base.morale >= rules.HIGH_MORALE else "steady"
    return (
        f"Spirits are {mood}: morale is {base.morale} of {rules.MAX_MORALE}, and at 0 you lose. "
        f"A lit beacon raises it, and so does a supper of {rules.VARIED_TASTES} tastes. "
        "Hunger, poison and dull suppers lower it (E24)."
    )


def patients(base: Base) -> str:
    ill = listing(f"{name} for {count(turns, 'turn')}" for name, turns in base.ill.items())
    return f"Ill: {ill}. They stay at the base, and get better by themselves." if ill else "Everyone is well."


def poisons(base: Base) -> str:
    found = [chart.plant_and_place(base, name) for name in sorted(base.known_plants) if base.plants[name].poisonous]
    return "\n".join(found) or "No plant found so far is poisonous. An untried one may be (E25)."


def best_team(base: Base, skill: Skill) -> str:
    best, *others = sorted(base.teams.values(), key=lambda team: -advice.aptitude(base, team, skill))
    return f"The {best.name} are the best at {skill}, and then the {others[0].name}."


def best_ground(base: Base, name: str) -> str:
    team = base.teams[name]
    zone = advice.best_zone(base, team)
    return f"The {name} would forage best in {zone}, for roughly {advice.expected_food(base, team, zone):.0f} food."


def counsel(campaign: Campaign) -> str:
    base = campaign.base
    if base.ending or campaign.day:
        return "There are no orders to give just now."
    lines = [
        f"  {_advised(base, change)}" if isinstance(change, Order) else f"  invest in {change.stat}"
        for change in advice.changes(base)
    ]
    if not lines:
        return 'I would change nothing. Type "go".'
    return "\n".join(["I would say:", *lines, 'Type "follow advice" to do so.'])


def _advised(base: Base, order: Order) -> str:
    if order.task != "forage":
        return f"{order.team} explore {order.zone}, since the others can feed the base"
    team = base.teams[order.team]
    now = f" ({advice.expected_food(base, team, team.zone):.0f} in {team.zone})" if team.task == "forage" else ""
    return (
        f"{order.team} forage in {order.zone}, for roughly {advice.expected_food(base, team, order.zone):.0f} food{now}"
    )
