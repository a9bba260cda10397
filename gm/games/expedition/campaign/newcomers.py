"""Plain answers for a leader who has not read the rules: what a word means, and what can be ordered."""

from gm.core.talk.line import ME, Line
from gm.games.expedition.campaign import rules
from gm.games.expedition.campaign.state import Base

_ASKS_THE_MEANING = (
    rf"^what(?:'?s| is| are)(?: an?)? \w+(?: for)?(?: \?)?$|^what (?:does|do)(?: an?| the)? \w+ (?:mean|do)"
    rf"|^how (?:do|can) (?:{ME}|we|you) (?:get|raise|increase|improve|boost|find|light|make|explore|forage)"
)
_MEANINGS = {
    "morale": (
        "Morale is the base's spirit, and at 0 you lose. A lit beacon raises it, and so does a supper of "
        f"{rules.VARIED_TASTES} tastes, so forage in several zones. Hunger, poison and dull suppers lower it (E24)."
    ),
    "forag(?:e|ing)|food|suppers?": (
        'Everyone eats at the end of each turn. To bring in more food, say "{spare} forage": they will search the '
        "best zone that has been explored (E18)."
    ),
    "beacons?|towers?": (
        f'Light all {rules.BEACONS} beacons to win. Say "{{team}} go to the nearest beacon": they will explore the '
        "way there, climb the tower and light it, which takes several turns (E21)."
    ),
    "explor(?:e|ing)": (
        'Explorers open up zones, for foraging and to reach the beacons. Look at the "map", then say '
        '"{team} explore B3" (E20).'
    ),
    "bonds?|friends?": (
        "A bond is a friendship, made when one teammate covers for another. Friends help each other more often "
        "and learn faster, so keep teams together (E7, E22)."
    ),
    "d(?:6|8|10|12|20)": "A d6 is a die of 6 sides. A larger die is better for a person, and harder for a zone (E1).",
}
_INSTEAD = {
    "north|south|east|west|left|forest|woods|river|hills?|mountains?|beach|meadow|marsh|island": (
        'Places go by their square on the "map". Say it like "{team} explore B3".'
    ),
    "shelters?|huts?|houses?|rafts?|boats?|fire|campfire|tools?|weapons?|wood|water|walls?": (
        'There is no need for that. Your part is to send teams for food and to the beacons. Try "advice".'
    ),
    "eat|feed|hungry|starving|need": (
        'Everyone eats when you type "go". For more food, say "{spare} forage", or ask for "advice".'
    ),
    "know|idea|sure|understand": 'Type "advice" for my suggestion, or "go" to play the turn as it stands.',
}


def meaning(base: Base, line: Line) -> str | None:
    return _first(_MEANINGS, base, line) if line.has(_ASKS_THE_MEANING) else None


def instead(base: Base, line: Line) -> str | None:
    return _first(_INSTEAD, base, line)


def team_not_at(base: Base, task: str) -> str:
    """For an example that would change something."""
    return next((team.name for team in base.teams.values() if team.task != task), next(iter(base.teams)))


def _first(texts: dict[str, str], base: Base, line: Line) -> str | None:
    teams = {"team": team_not_at(base, "explore"), "spare": team_not_at(base, "forage")}
    return next((text.format_map(teams) for pattern, text in texts.items() if line.has(pattern)), None)
