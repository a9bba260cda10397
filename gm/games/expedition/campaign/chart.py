"""Draws the map in text, or tells it in sentences."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from gm.core.text import count, listing
from gm.games.expedition.campaign import advice, grid
from gm.games.expedition.campaign.state import Base

_WIDE, _NARROWEST = 13, 6
"""The inside of a square."""
_LEGEND = {
    "⌂": "the base",
    "░": "unexplored",
    "▲": "an unlit beacon",
    "★": "a lit beacon",
    r"\d+/\d+": "of the work done",
    r"\d+%": "of the work done",
    r"d\d+": "the die for foragers to match",
    r"~[\d.]+": "food a portion",
    r"\?": "untried plants",
    "!": "poison",
    r"\*": "worn out for now",
    r"\d+x": "that many teams",
}


def show_map(base: Base, columns: int) -> str:
    """Drawn as large as `columns` allow, and in sentences where no drawing fits."""
    width = min((columns - 1) // len(grid.COLUMNS) - 1, _WIDE)
    teams: dict[str, list[str]] = {}
    for outing in base.outings:
        teams.setdefault(outing.zone, []).append(outing.team)
    if width < _NARROWEST:
        return _told(base, teams)
    drawing = _drawn(base, teams, width)
    return "\n".join([drawing, *_legend(drawing, columns)])


def describe_zone(base: Base, name: str) -> str:
    zone, lines = base.zones[name], [_headline(base, name)]
    if name not in base.explored:
        return lines[0]
    if zone.beacon:
        lines.append(describe_beacon(base, name))
    return "\n".join(lines + [f"  {describe_plant(base, plant)}" for plant in zone.plants])


def describe_beacon(base: Base, name: str) -> str:
    if name not in base.explored:
        left = min(grid.distance(name, zone) for zone in base.explored)
        return f"The beacon in {name} is unlit, with {count(left, 'zone')} to explore before the climb."
    return f"The beacon in {name} is {'lit' if name in base.lit else f'unlit, with {progress_in(base, name)} made'}."


def describe_plant(base: Base, name: str) -> str:
    if name not in base.known_plants:
        return f"{name}: not yet found, so nobody knows its worth"
    plant = base.plants[name]
    food = base.food_in(plant)
    later = f", or {plant.cooked} at cooking {plant.cooking_difficulty}" if plant.cooked > food else ""
    poison = f", poison {-plant.nutrition}" if plant.poisonous else ""
    return f"{name}: {food} food a portion{later} ({plant.taste} {plant.sort}{poison})"


def plant_and_place(base: Base, name: str) -> str:
    return f"{describe_plant(base, name)}. It grows in {where_it_grows(base, name)}."


def progress_in(base: Base, zone: str) -> str:
    return f"{base.progress[zone]} of {base.needed(zone)} successes"


def where_it_grows(base: Base, plant: str) -> str:
    return listing(zone for zone in sorted(base.explored) if plant in base.zones[zone].plants)


def _headline(base: Base, name: str) -> str:
    zone = base.zones[name]
    if name not in base.explored:
        beacon = " A beacon stands there." if zone.beacon else ""
        return f"{name} is unexplored ({progress_in(base, name)}).{beacon}"
    return f"{name}: {zone.looks} {zone.terrain}, foraged against d{base.forage_die(name)} (wear {base.wear[name]})."


def _told(base: Base, teams: dict[str, list[str]]) -> str:
    lines = [f"The map runs from A1 in the north-west to E5 in the south-east, with the base in {grid.HOME}."]
    told = sorted(zone for zone in base.zones if zone in base.explored or zone in teams or base.progress[zone])
    for name in told:
        notes = [_headline(base, name)]
        if name in base.explored and advice.known_hazard(base, name):
            notes.append("Poison grows there.")
        if name in teams:
            notes.append(f"The {listing(teams[name])} work there.")
        lines.append(" ".join(notes))
    if len(told) < len(base.zones):
        lines.append("Every other zone is unexplored.")
    return "\n".join(lines + [describe_beacon(base, name) for name in base.beacons])


def _drawn(base: Base, teams: dict[str, list[str]], width: int) -> str:
    """Each square's title stands in the rule above it, so that the map fits a screen of 24 lines."""
    lines = []
    for row in grid.ROWS:
        squares = [_wide_square(base, zone) if width == _WIDE else _narrow_square(base, zone, width) for zone in row]
        titles, *bands = zip_longest(*squares, fillvalue="")
        bands.append(tuple(_company(teams.get(zone, []), width) for zone in row))
        lines.append(_rule("┌┬┐" if row is grid.ROWS[0] else "├┼┤", width, titles))
        lines += [f"│{'│'.join(text[:width].ljust(width) for text in band)}│" for band in bands if any(band)]
    return "\n".join([*lines, _rule("└┴┘", width, [""] * len(grid.COLUMNS))])


def _legend(drawing: str, columns: int) -> list[str]:
    """Only the marks that are on the map, as many to a line as fit."""
    lines: list[str] = []
    for entry in (f"{mark[0]} {meaning}" for sign, meaning in _LEGEND.items() if (mark := re.search(sign, drawing))):
        if lines and len(joined := f"{lines[-1]}   {entry}") <= columns:
            lines[-1] = joined
        else:
            lines.append(entry)
    return lines


def _wide_square(base: Base, name: str) -> list[str]:
    zone = base.zones[name]
    progress = f"{base.progress[name]}/{base.needed(name)}"
    if name not in base.explored:
        fog = f"░░░ {progress} " if base.progress[name] else ""
        return [f"{name} ▲ BEACON" if zone.beacon else name, fog.ljust(_WIDE, "░")]
    title = "BASE" if name == grid.HOME else zone.terrain
    if zone.beacon:
        title = "★ LIT" if name in base.lit else f"▲ {progress}"
    worth = f"~{advice.food_per_portion(base, name):.1f}" if base.known_plants & set(zone.plants) else zone.looks
    return [f"{name} {title}", f"d{base.forage_die(name)} {worth}{_marks(base, name)}"]


def _narrow_square(base: Base, name: str, width: int) -> list[str]:
    landmark = "⌂" if name == grid.HOME else ""
    if base.zones[name].beacon:
        landmark = "★" if name in base.lit else "▲"
    progress = f"{100 * base.progress[name] // base.needed(name)}%" if base.progress[name] else ""
    if name not in base.explored:
        return [f"{name} {landmark}", progress.ljust(width, "░")]
    return [f"{name} {landmark}", f"d{base.forage_die(name)}{_marks(base, name)}", progress]


def _marks(base: Base, name: str) -> str:
    untried = not base.known_plants.issuperset(base.zones[name].plants)
    marks = {"?": untried, "!": advice.known_hazard(base, name), "*": base.is_worn(name)}
    return "".join(mark for mark, applies in marks.items() if applies)


def _company(teams: list[str], width: int) -> str:
    if len(teams) > 3:
        return f"{len(teams)} teams" if width == _WIDE else f"{len(teams)}x"
    return " ".join(name[: (width + 1) // len(teams) - 1] for name in teams)


def _rule(corners: str, width: int, titles: Sequence[str]) -> str:
    return corners[0] + corners[1].join(f"{title.strip()} ".lstrip().ljust(width, "─") for title in titles) + corners[2]
