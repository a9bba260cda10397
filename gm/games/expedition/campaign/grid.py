"""The 5 by 5 zones, by name."""

from collections.abc import Collection, Iterable

COLUMNS = "ABCDE"
ROWS = tuple(tuple(f"{column}{row}" for column in COLUMNS) for row in range(1, 6))
ZONES = tuple(zone for row in ROWS for zone in row)
HOME = "C3"
COMPASS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


def distance(one: str, other: str) -> int:
    """In steps north, south, east or west."""
    return abs(ord(one[0]) - ord(other[0])) + abs(ord(one[1]) - ord(other[1]))


def beside(zone: str, way: str) -> str | None:
    """None beyond the edge of the map."""
    other = "".join(chr(ord(sign) + step) for sign, step in zip(zone, COMPASS[way], strict=True))
    return other if other in ZONES else None


def nearest(zones: Iterable[str], to: str) -> str:
    """Of several as near, the first."""
    return min(zones, key=lambda zone: distance(zone, to))


NEIGHBOURS = {zone: tuple(other for other in ZONES if distance(zone, other) == 1) for zone in ZONES}


def next_on_the_way(goal: str, explored: Collection[str]) -> str:
    """E20: the unexplored zone beside known land that is nearest to an unexplored goal."""
    frontier = [zone for zone in ZONES if zone not in explored and any(near in explored for near in NEIGHBOURS[zone])]
    return nearest(frontier, to=goal)
