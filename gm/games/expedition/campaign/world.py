"""Draws a campaign's people, map and first teams."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, count, cycle
from statistics import fmean

from gm.core.luck import Luck
from gm.games.expedition.campaign import grid, rules
from gm.games.expedition.dice import Pool
from gm.games.expedition.people import NAMES, Person, Skill, draw_people
from gm.games.expedition.plants import Plant, draw_plants
from gm.games.expedition.rules import MAX_TEAM
from gm.games.expedition.setup import Setup, Team, World, Zone

_SKILLS: Sequence[Pool] = [()] * 45 + [(4,)] * 4 + [(6,)]
_FRIENDLINESS: Sequence[Pool] = [()] * 7 + [(4,)] * 2 + [(6,)]
_DICE_BY_DISTANCE = ([4], [4, 4, 6], [4, 6, 6], [4, 6, 8], [6, 8])
_BEACON_DISTANCES = (3, 3, 4)
_BEACONS_APART = 4
_HOME_LOOKS = "rich"
_STOCKS_TRIED = 10
_FORAGERS_IN_FIVE_TEAMS = 2


def draw_campaign(leader: str, size: int, setting: str, luck: Luck) -> Setup:
    plants = draw_plants(luck)
    zones = _draw_zones(plants, luck)
    people = [
        replace(
            person, foraging=luck.pick(_SKILLS), exploring=luck.pick(_SKILLS), friendliness=luck.pick(_FRIENDLINESS)
        )
        for person in draw_people(size, setting, luck, besides=leader)
    ]
    return Setup(tuple(people), plants, world=World(leader, zones, _first_teams(people, zones)))


def _draw_zones(plants: Sequence[Plant], luck: Luck) -> tuple[Zone, ...]:
    beacons = luck.pick(_beacon_sites())
    # Dealt like cards in each ring, so that the choice of where to forage decides a game, and the draw does not.
    decks = [cycle(luck.shuffled(rules.LOOKS)) for _ in _DICE_BY_DISTANCE]
    zones = []
    for name in grid.ZONES:
        ring, terrain = grid.distance(name, grid.HOME), luck.pick(list(NAMES["terrains"]))
        looks = next(decks[ring]) if ring else _HOME_LOOKS
        native = [plant for plant in plants if plant.sort in NAMES["terrains"][terrain]] if ring else _safe(plants)
        stock = tuple(plant.name for plant in _stock(native, rules.LOOKS[looks], luck))
        zones.append(Zone(name, terrain, luck.pick(_DICE_BY_DISTANCE[ring]), stock, looks, name in beacons))
    return tuple(zones)


def _stock(native: Sequence[Plant], food: float, luck: Luck) -> list[Plant]:
    """Of a few random choices, the one that best fits the zone's looks and has no dull supper in it."""

    def misfit(choice: list[Plant]) -> float:
        half_cooked = fmean(max(plant.nutrition + max(plant.cooking_value, 0) / 2, 0) for plant in choice)
        return abs(half_cooked - food) + (len({plant.taste for plant in choice}) <= rules.DULL_TASTES)

    return min((luck.shuffled(native)[: rules.ZONE_PLANTS] for _ in range(_STOCKS_TRIED)), key=misfit)


def _safe(plants: Sequence[Plant]) -> list[Plant]:
    """The castaways chose their spot, so no game opens with poison."""
    return sorted(plants, key=lambda plant: -plant.nutrition)[: len(plants) // 2]


def _beacon_sites() -> list[tuple[str, ...]]:
    """Every world asks for the same length of journey, in different directions."""
    far = [zone for zone in grid.ZONES if grid.distance(zone, grid.HOME) in _BEACON_DISTANCES]
    return [
        sites
        for sites in combinations(far, rules.BEACONS)
        if tuple(sorted(grid.distance(zone, grid.HOME) for zone in sites)) == _BEACON_DISTANCES
        and all(grid.distance(*two) >= _BEACONS_APART for two in combinations(sites, 2))
    ]


def _first_teams(people: Sequence[Person], zones: Sequence[Zone]) -> tuple[Team, ...]:
    """The skilled are dealt out to teams of their trade, and the friendliest fill the gaps."""
    number = len(people) // rules.PEOPLE_PER_TEAM
    foragers = number * _FORAGERS_IN_FIVE_TEAMS // 5
    crews: list[list[str]] = [[] for _ in range(number)]
    free = list(people)
    _deal(free, crews[:foragers], "foraging")
    _deal(free, crews[foragers:], "exploring")
    _deal(free, crews, None)
    names = (f"{name}{lap if lap > 1 else ''}" for lap in count(1) for name in NAMES["teams"].split())
    beacons = cycle(zone.name for zone in zones if zone.beacon)
    orders = [("forage", grid.HOME) if place < foragers else ("explore", next(beacons)) for place in range(number)]
    return tuple(Team(next(names), tuple(crew), *order) for crew, order in zip(crews, orders, strict=True))


def _deal(free: list[Person], crews: Sequence[list[str]], skill: Skill | None) -> None:
    free.sort(key=lambda person: person.skill(skill) if skill else person.friendliness)
    for size in range(MAX_TEAM):
        for crew in crews:
            if len(crew) == size and (skill is None or free[-1].skill(skill)):
                crew.append(free.pop().name)
