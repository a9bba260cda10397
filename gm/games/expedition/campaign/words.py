"""The words in which orders are given, and the finding of teams and zones among them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from gm.core.talk.line import Dialect, Line, Rewrite
from gm.core.talk.words import DOUBT
from gm.core.text import fold, word_set
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.people import NAMES

TASKS = {
    "forage": "forage|forages|foraging|gather|gathers|gathering|harvest|harvests|harvesting|food|plants",
    "explore": "explore|explores|exploring|scout|scouts|survey|light|lights|climb|climbs|beacon|tower",
    "rest": "rest|rests|resting|recall|break",
}
STATS = {
    "cooking": "cooking|cook|cooks|cookery|kitchen|kitchens",
    "healing": "healing|heal|healers?|medicine|infirmary",
    "scouting": "scouting",
}
INVEST = "invest|investing|improve|upgrade|build|research|develop|train"
HOME = "home|base|camp"
ZONE = r"[a-z]\d{1,2}"
ANY_TASK = "|".join(TASKS.values())
ANY_STAT = "|".join(STATS.values())
SEPARATOR = r"[,;.!&]|and|then|while"

_FILLERS = word_set("""
    send sends order orders tell team teams squad zone towards toward head heads heading move moves switch change set
    work working some find look unlit nearest best instead back over next invest investing improve upgrade build
    focus train raise research develop
""")
WORDS = _FILLERS | set("|".join([ANY_TASK, ANY_STAT, HOME]).replace("?", "").split("|"))

COMMANDS = WORDS | word_set("""
    go run same again turn turns map bonds stores report log advice who swap bench rename end forager foragers explorer
    explorers
""")
"""No team may be called by one of these."""
RESERVED = COMMANDS | word_set(fold(NAMES["teams"])) | {"ok", "okay"}
"""Nor may the leader."""

_SYNONYMS = {
    word: plain
    for plain, others in {
        "forage": "hunt hunting fish fishing berries fruit nuts mushrooms scavenge collect",
        "rest": "sleep relax nap holiday",
        "healing": "hospital clinic doctors nurses medics",
        "cooking": "oven stove chefs",
        "send": "bring",
        "forest": "woods",
    }.items()
    for word in others.split()
}
"""Read so only where no team has the name."""

_SPELLINGS: Sequence[Rewrite] = (
    (r"([a-z]{2,}) 2 ([a-e][1-5])", r"\1 to \2"),
    (r"(?:a |the )?(?:day|turn|night) off|a lie (?:- )?down", "rest"),
    (r"(?:a )?couple(?: of)?", "2"),
    (r"([b-e]) (?:- )?([1-5])|(a) (?:- )?([1-5])(?! \w)", lambda match: "".join(filter(None, match.groups()))),
    (r"([1-5])([a-e])", r"\2\1"),
    (r"(?:all|every)(?: of)?(?: the)?(?: \d+)? teams?|everybody", "everyone"),
    (r"(?!let's|that's|it's)(\w+)'s", r"\1"),
    (r"(?:come|go) back(?! to)", "home"),
    (r"go scouting", "explore"),
    (rf"stop(?! (?:the )?(?:{ANY_TASK}|{ANY_STAT})(?!\S))", "rest"),
    (r"some ?one|somebody|anyone|(?:a|another|[1-5])(?: more)? teams?|(?:some|more) people", "team"),
)


def in_campaign_words(base: Base, line: Line) -> Line:
    """The line with each team and zone in its usual spelling."""
    line = line.rewritten(_SPELLINGS)
    teams = [fold(name) for name in base.teams]
    zones = {token for token in line.tokens if re.fullmatch(ZONE, token)}
    line = replace(line, dialect=Dialect(WORDS | {*teams, *zones, *map(fold, base.zones)}))
    return replace(line, tokens=tuple(_respelled(token, line, teams) for token in line.tokens))


def teams_in(base: Base, line: Line) -> list[str]:
    if line.has("everyone"):
        return list(base.teams)
    spelled = {fold(name): name for name in base.teams}
    return list(dict.fromkeys(spelled[token] for token in line.tokens if token in spelled))


def any_team(base: Base) -> str:
    """A pattern."""
    return "|".join(re.escape(fold(name)) for name in base.teams)


def tasks_in(line: Line) -> list[str]:
    return [task for task, spellings in TASKS.items() if line.has(spellings)]


def stats_in(line: Line) -> list[str]:
    return [stat for stat, spellings in STATS.items() if line.has(spellings)]


def zones_in(line: Line) -> list[str]:
    return list(dict.fromkeys(token.upper() for token in line.tokens if re.fullmatch(ZONE, token)))


def _respelled(token: str, line: Line, teams: list[str]) -> str:
    if line.knows(token) or token in DOUBT or token in COMMANDS or token == "others" or len(token) < 3:
        return token
    if token in _SYNONYMS:
        return _SYNONYMS[token]
    close = get_close_matches(token, [*teams, *TASKS, *STATS], n=2, cutoff=0.75)
    close = [word for word in close if word[0] == token[0] and abs(len(word) - len(token)) <= 2]
    return close[0] if len(close) == 1 else token
