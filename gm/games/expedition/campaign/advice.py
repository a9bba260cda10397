"""Sensible play with stable teams. It looks only at what the players can see."""

from collections import Counter
from statistics import fmean

from gm.core.luck import Luck
from gm.games.expedition.campaign import rules
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base, Invest, Order, Proceed
from gm.games.expedition.contest_odds import mean_successes
from gm.games.expedition.people import Skill
from gm.games.expedition.rules import FINDS_PER_SUCCESS, MAX_QUANTITY
from gm.games.expedition.setup import Team

_PORTIONS_PER_SUCCESS = FINDS_PER_SUCCESS * (1 + MAX_QUANTITY) / 2
_WITH_ASSISTS = 1.2
_POISON_DISCOUNT = 0.5
_CROWDING_DISCOUNT = 0.75
_WORTH_STAYING = 1.15
_REGULAR_FORAGERS = 2
_TURNS_AHEAD = 3
_SUPPERS_TO_SPARE = 5
_SUPPERS_IN_HAND = 0.5
_PROJECTS = (("cooking", 3), ("scouting", 2), ("cooking", 4), ("scouting", 5), ("cooking", 5), ("healing", 5))


def choose(campaign: Campaign, who: str, luck: Luck) -> Order | Invest | Proceed:
    return next(iter(changes(campaign.base)), Proceed(who))


def changes(base: Base) -> list[Order | Invest]:
    """The advice, less whatever is being done already."""
    orders = [order for order in _orders(base) if not base.teams[order.team].has_order(order.task, order.zone)]
    project = next((stat for stat, level in _PROJECTS if base.stats[stat] < level), base.project)
    return [*orders, *([Invest(base.leader, project)] if project != base.project else [])]


def food_per_portion(base: Base, zone: str) -> float:
    plants, guess = base.zones[zone].plants, rules.LOOKS[base.zones[zone].looks]
    return fmean(base.food_in(base.plants[name]) if name in base.known_plants else guess for name in plants)


def known_hazard(base: Base, zone: str) -> bool:
    return any(base.illness_from(base.plants[name]) for name in base.zones[zone].plants if name in base.known_plants)


def expected_food(base: Base, team: Team, zone: str) -> float:
    successes = _successes(base, team, "foraging", base.forage_die(zone))
    return successes * _PORTIONS_PER_SUCCESS * food_per_portion(base, zone)


def food_brought(base: Base) -> float:
    """What a turn is expected to bring in, as the orders stand."""
    return sum(expected_food(base, team, team.zone) for team in base.teams.values() if team.task == "forage")


def best_zone(base: Base, team: Team, crowds: Counter[str] | None = None) -> str:
    """`crowds` counts the other teams that will forage in each zone: by default, those that do now."""
    if crowds is None:
        crowds = Counter(other.zone for other in base.teams.values() if other.task == "forage" and other is not team)

    def appeal(zone: str) -> float:
        poison = _POISON_DISCOUNT if known_hazard(base, zone) else 1
        crowding = _CROWDING_DISCOUNT ** (crowds[zone] / base.scale)
        staying = _WORTH_STAYING if team.has_order("forage", zone) else 1
        return float(expected_food(base, team, zone) * (poison * crowding) * staying)

    return max(sorted(base.explored), key=appeal)


def _orders(base: Base) -> list[Order]:
    """The best foragers go out until the larder is safe, and everyone else makes for the beacons."""
    turns_left = base.turns_left
    shortfall = base.supper - (base.food - _SUPPERS_IN_HAND * base.supper) / min(_TURNS_AHEAD, turns_left)
    regulars = _REGULAR_FORAGERS * base.scale if base.food < min(_SUPPERS_TO_SPARE, turns_left) * base.supper else 0
    teams = sorted(
        base.teams.values(), key=lambda team: aptitude(base, team, "exploring") - aptitude(base, team, "foraging")
    )
    crowds: Counter[str] = Counter()
    orders: list[Order] = []
    while teams and (shortfall > 0 or len(orders) < regulars):
        team = teams.pop(0)
        zone = best_zone(base, team, crowds)
        crowds[zone] += 1
        shortfall -= expected_food(base, team, zone)
        orders.append(Order(base.leader, team.name, "forage", zone))
    return orders + _to_the_beacons(base, teams)


def _to_the_beacons(base: Base, teams: list[Team]) -> list[Order]:
    """Those already on their way carry on, and each of the others takes the beacon with the fewest teams."""
    goals = {team.name: team.zone for team in teams if team.task == "explore" and team.zone in base.unlit}
    crowds = Counter(goals.values())
    for team in teams:
        if team.name not in goals:
            goals[team.name] = min(base.unlit, key=lambda beacon: (crowds[beacon], base.progress[beacon]))
            crowds[goals[team.name]] += 1
    return [Order(base.leader, name, "explore", goal) for name, goal in goals.items()]


def aptitude(base: Base, team: Team, skill: Skill) -> float:
    return _successes(base, team, skill, rules.LADDER[1])


def _successes(base: Base, team: Team, skill: Skill, die: int) -> float:
    pools = (base.people[name].skill(skill) for name in team.members if base.can_go(name))
    return _WITH_ASSISTS * sum(mean_successes(pool, (die,)) for pool in pools)
