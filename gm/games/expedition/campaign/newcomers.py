"""Plain answers for a leader who has not read the rules: what a word means, and what can be ordered."""

import re

from gm.core.talk.commands import bare
from gm.core.talk.line import ME, Line
from gm.core.text import count, listing
from gm.games.expedition.campaign import grid, rules, words
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.mission import glossary

_TEAMS_NAMED = 8
_ASKS_HOW = rf"^how (?:do|can) (?:{ME}|we|you) (?:get|raise|increase|improve|boost|find|light|make|explore|forage)"
_MEANINGS = {
    "morale": (
        "Morale is the base's spirit, and at 0 you lose. A lit beacon raises it, and so does a supper of "
        f"{rules.VARIED_TASTES} tastes, so forage in several zones. Hunger, poison and dull suppers lower it (E24)."
    ),
    "forag(?:e|ing|ers?)|food|suppers?": (
        'To forage is to look for wild food. Everyone eats at the end of each turn, so for more, say "{spare} '
        'forage": they will search the best zone that has been explored (E18).'
    ),
    "beacons?|towers?": (
        f'Light all {rules.BEACONS} beacons to win. Say "{{team}} go to the nearest beacon": they will explore the '
        "way there, climb the tower and light it, which takes several turns (E21)."
    ),
    "explor(?:e|ing|ers?)": (
        'Explorers open up zones, for foraging and to reach the beacons. Look at the "map", then say '
        '"{team} explore B3" (E20).'
    ),
    "bonds?|friends?": "Friends are made when one teammate covers for another, so keep teams together (E7, E22).",
    "zones?": 'A zone is a square of the "map", from A1 in the north-west to E5 in the south-east.',
    "wear|worn|picked over": (
        "A zone wears out when teams forage there, and food gets harder to find. It recovers if left alone (E19)."
    ),
    "lean|fair|rich": "Lean, fair and rich say how good a zone's plants look: poor, middling or good (E18).",
    "rations?": "Rations are the food saved from the ship. The cooks open them when the plants run out (E23).",
    "tastes?": (
        f"Each plant has a taste. A supper of {rules.VARIED_TASTES} cheers everyone up, and one of only "
        f"{rules.DULL_TASTES} is dull, so forage in several zones (E24)."
    ),
    "practice": "Enough practice earns a person a larger die. Friends who go out together get much more (E22).",
    "marks?|symbols?|stars?|triangles?|squiggles?": 'Type "map": every mark on it is explained beneath it.',
    "castaways?": "Castaways are people whose ship has been wrecked. You lead them.",
    "invest(?:ing)?": 'Those at the base work to get better at one thing. Type "base" to see the three (E26).',
    "rest(?:ing)?": "A resting team stays at home and helps the base's work along. Nobody needs to rest (E26).",
}
FOR_A_WHILE = r"\d+ (?:more )?(?:turns?|times?|days?|rounds?)|for \d+"
_PLACES = (
    'Places go by their square on the "map", from A1 in the north-west to E5 in the south-east. Say it like "{order}".'
)
_INSTEAD = {
    "hospitals|clinics|doctor|nurse|medic|cure|health": 'To care for the ill, say "invest in healing".',
    "ovens|stoves|bakery|canteen|chef|farms?": 'To get more from your food, say "invest in cooking".',
    "roads?|bridges?|paths?|lookouts?|compass": 'To speed your explorers, say "invest in scouting".',
    "(?:north|south)(?:east|west)?|east|west|left": _PLACES,
    "forest|river|hills?|mountains?|beach|meadow|marsh|heath|ruins|dunes|island": _PLACES,
    "stop|quit|leave|cancel": (
        'An order ends when you give another in its place, like "{named} rest" or "invest in healing".'
    ),
    "help|helps|assist|join|follow": (
        'Only teammates step in for each other (E4). To put two teams to the same work, say "{named} join the {other}".'
    ),
    "shelters?|huts?|houses?|rafts?|boats?|fire|campfire|tools?|weapons?|wood|water|walls?": (
        'There is no need for that. Your part is to send teams for food and to the beacons. Try "advice".'
    ),
    "eat|feed|hungry|starving|need": (
        'Everyone eats when you type "go". For more food, say "{spare} forage", or ask for "advice".'
    ),
    "know|idea|sure|understand|confused": 'Type "advice" for my suggestion, or "go" to play the turn as it stands.',
}
_NOT_YET = r"(?:wait )?(?:don'?t go|not) (?:yet|ready)"
_A_MOMENT = rf"(?:give (?:{ME}|us) |wait |1 )?(?:moment|minute|sec)"
_SMALL_TALK = {
    rf"(?:oh )?(?:{_NOT_YET}|wait|(?:hang|hold) on|let {ME} think|{_A_MOMENT})": (
        'Take your time. Nothing happens until you type "go".'
    ),
    r"(?:well done|(?:good|great|nice) (?:job|work)|bravo|good luck)(?: (?:everyone|team|\w+s))?": (
        "I shall pass that on."
    ),
    r"(?:can|do|does|will) \S+ (?:\w+ )?die": "Nobody dies in this game. People may go hungry, or be ill for a while.",
}


def meaning(base: Base, line: Line) -> str | None:
    return _first(_MEANINGS, base, line) if glossary.asks_the_meaning(line) or line.has(_ASKS_HOW) else None


def small_talk(line: Line) -> str | None:
    return next((text for pattern, text in _SMALL_TALK.items() if re.fullmatch(pattern, bare(line))), None)


def instead(base: Base, line: Line) -> str | None:
    return _by_the_compass(base, line) or _first(_INSTEAD, base, line)


def _by_the_compass(base: Base, line: Line) -> str | None:
    """North of the base, or of the team? The leader is shown one square, and says whether it is the right one."""
    teams, ways = words.teams_in(base, line), [way for way in grid.COMPASS if line.has(way)]
    if len(teams) != 1 or len(ways) != 1:
        return None
    outing = base.outing(base.teams[teams[0]])
    start = outing.zone if outing else grid.HOME
    if not (zone := grid.beside(start, ways[0])):
        return None
    return f'The square {ways[0]} of {start} is {zone}. If you mean that one, say "{teams[0]} go to {zone}".'


def way_to_say(base: Base, clause: Line) -> str:
    """Points to whichever part of an order is still missing: the stat, the place, the task or the team."""
    teams, has_task = words.teams_in(base, clause), clause.has(words.ANY_TASK)
    if not teams and clause.has(words.INVEST):
        return f'The base can invest in {listing(rules.STATS, "or")}. Say it like "invest in healing".'
    if teams and has_task and not words.zones_in(clause) and not clause.has(words.TASKS["rest"]):
        return _PLACES.format(order=_example(base, clause))
    if teams:
        return f'A team can forage, explore or rest. Say it like "{_example(base, clause)}".'
    if has_task or words.zones_in(clause):
        return f'The teams are the {_teams(base)}. Say it like "{_example(base, clause)}".'
    return 'Type "go" to play the turn, "advice" for my suggestion, or "help" for the orders.'


def which_team(base: Base, clause: Line) -> str:
    """With the order spelled out for a team that is doing something else."""
    task = next(iter(words.tasks_in(clause)), "go to")
    example = " ".join([_team_not_at(base, task), task, *words.zones_in(clause)[:1]])
    return f'Which team? There are the {_teams(base)}. Say it like "{example}".'


def about_a_number(base: Base, clause: Line) -> str:
    """For a number where none belongs."""
    turns = count(min(max(clause.numbers[0], 1), rules.TURNS), "turn")
    if not (words.teams_in(base, clause) or clause.has(f"{words.INVEST}|{words.ANY_TASK}")):
        return f'A number is not an order. To play {turns}, type "run {turns}". For ideas, type "advice".'
    if clause.has(FOR_A_WHILE):
        return f'An order stands until you change it. To play on, add: "and run {turns}".'
    return way_to_say(base, clause)


def _teams(base: Base) -> str:
    return listing(list(base.teams)[:_TEAMS_NAMED])


def _team_not_at(base: Base, task: str) -> str:
    """For an example that would change something."""
    return next((team.name for team in base.teams.values() if team.task != task), next(iter(base.teams)))


def _example(base: Base, line: Line) -> str:
    """A legal order, with as much of the line's own team, task and zone as will serve."""
    task = next(iter(words.tasks_in(line)), "explore")
    team = next(iter(words.teams_in(base, line)), _team_not_at(base, task))
    if task == "rest":
        return f"{team} rest"
    zones = sorted(base.explored) if task == "forage" else [*base.unlit, *filter(base.can_explore, base.zones)]
    zone = next((zone for zone in words.zones_in(line) if zone in zones), zones[0] if zones else "B3")
    return f"{team} {task} {zone}"


def _first(texts: dict[str, str], base: Base, line: Line) -> str | None:
    named = next(iter(words.teams_in(base, line)), next(iter(base.teams)))
    examples = {
        "named": named,
        "other": next((name for name in reversed(base.teams) if name != named), named),
        "team": _team_not_at(base, "explore"),
        "spare": _team_not_at(base, "forage"),
        "order": _example(base, line),
    }
    return next((text.format_map(examples) for pattern, text in texts.items() if line.has(pattern)), None)
