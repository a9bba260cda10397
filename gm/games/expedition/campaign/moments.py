"""Which of a turn's news is worth telling. The report and the story lead with the same moments."""

from collections.abc import Iterable

from gm.games.expedition.campaign.events import (
    BeaconLit,
    Befriended,
    Built,
    Discovered,
    Explored,
    Frost,
    HalfwayUp,
    Happened,
    Improved,
    News,
    Poisoned,
    Supper,
    WornOut,
)

_PLAIN_WEIGHTS: dict[type, int] = {
    BeaconLit: 12,
    Frost: 9,
    Poisoned: 8,
    HalfwayUp: 8,
    Happened: 6,
    Built: 5,
    WornOut: 5,
}


def weight(news: News) -> int:
    match news:
        case Supper(unfed=unfed):
            return 11 if unfed else 1
        case Befriended(rung=rung):
            return min(5 + rung + (rung > 1), 10)
        case Explored(zone=zone):
            return 8 if zone.beacon else 6
        case Improved(pool=pool, teacher=teacher):
            return pool[0] // 3 + 2 * bool(teacher)
        case Discovered(plant=plant):
            return max(plant.nutrition + 1, 2)
    return _PLAIN_WEIGHTS[type(news)]


def leading(news: Iterable[News], number: int) -> list[News]:
    """The heaviest, in the order that they happened. Only beacons may come two of a kind."""
    ranked = sorted(enumerate(news), key=lambda entry: -weight(entry[1]))
    kinds: dict[object, tuple[int, News]] = {}
    for place, each in ranked:
        kinds.setdefault(each if isinstance(each, BeaconLit) else type(each), (place, each))
    return [each for _, each in sorted(list(kinds.values())[:number], key=lambda entry: entry[0])]
