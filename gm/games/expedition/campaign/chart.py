"""Draws the map in text."""

from gm.core.text import count, listing
from gm.games.expedition.campaign import advice, grid
from gm.games.expedition.campaign.state import Base

_WIDTH = 13
_LEGEND = """\
d6 is the die that foragers face now, and ~2.5 the food in an average portion.
? untried plants   ! poison   worn: leave it alone and it recovers"""


def draw_map(base: Base) -> str:
    teams: dict[str, list[str]] = {}
    for outing in filter(None, map(base.outing, base.teams.values())):
        teams.setdefault(outing.zone, []).append(outing.team)
    lines = [_rule("┌┬┐")]
    for row in grid.ROWS:
        cells = [[*_cell(base, zone), _company(teams.get(zone, []))] for zone in row]
        lines += [
            "│" + "│".join(text[:_WIDTH].ljust(_WIDTH) for text in texts) + "│" for texts in zip(*cells, strict=True)
        ]
        lines.append(_rule("└┴┘" if row is grid.ROWS[-1] else "├┼┤"))
    return "\n".join([*lines, _LEGEND])


def describe_zone(base: Base, name: str) -> str:
    zone = base.zones[name]
    progress = f"{base.progress[name]} of {base.needed(name)} successes"
    if name not in base.explored:
        return f"{name} is unexplored ({progress}).{' A beacon stands there.' * zone.beacon}"
    lines = [f"{name}: {zone.looks} {zone.terrain}, foraged against d{base.forage_die(name)} (wear {base.wear[name]})."]
    if zone.beacon:
        lines.append(describe_beacon(base, name))
    return "\n".join(lines + [f"  {describe_plant(base, plant)}" for plant in zone.plants])


def describe_beacon(base: Base, name: str) -> str:
    if name not in base.explored:
        left = min(grid.distance(name, zone) for zone in base.explored)
        return f"The beacon in {name} is unlit, with {count(left, 'zone')} to explore before the climb."
    climbed = f"{base.progress[name]} of {base.needed(name)} successes"
    return f"The beacon in {name} is {'lit' if name in base.lit else f'unlit, with {climbed} made'}."


def describe_plant(base: Base, name: str) -> str:
    if name not in base.known_plants:
        return f"{name}: not yet found, so nobody knows its worth"
    plant = base.plants[name]
    return f"{name}: {base.food_in(plant)} food a portion ({plant.about})"


def where_it_grows(base: Base, plant: str) -> str:
    return listing(zone for zone in sorted(base.explored) if plant in base.zones[zone].plants)


def _cell(base: Base, name: str) -> list[str]:
    zone = base.zones[name]
    progress = f"{base.progress[name]}/{base.needed(name)}"
    if name not in base.explored:
        return [
            f"{name} {'▲ BEACON' * zone.beacon}",
            f"░░░ {progress} ".ljust(_WIDTH, "░") if base.progress[name] else "░" * _WIDTH,
        ]
    title = "BASE" if name == grid.HOME else zone.terrain
    if zone.beacon:
        title = "★ LIT" if name in base.lit else f"▲ {progress}"
    untried = [plant for plant in zone.plants if plant not in base.known_plants]
    worth = zone.looks if len(untried) == len(zone.plants) else f"~{advice.food_per_portion(base, name):.1f}"
    marks = "?" * bool(untried) + "!" * advice.known_hazard(base, name)
    return [f"{name} {title}", f"d{base.forage_die(name)} {worth}{marks}{' worn' * base.is_worn(name)}"]


def _company(teams: list[str]) -> str:
    if len(teams) > 3:
        return f"{len(teams)} teams"
    return " ".join(name[: (_WIDTH + 1) // len(teams) - 1] for name in teams)


def _rule(corners: str) -> str:
    return corners[0] + corners[1].join(["─" * _WIDTH] * len(grid.COLUMNS)) + corners[2]
