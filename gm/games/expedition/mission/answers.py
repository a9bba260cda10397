"""Answers the questions that are a single mission's own."""

import re

from gm.core.talk.commands import bare
from gm.core.talk.line import ME, Line
from gm.core.text import listing
from gm.games.expedition import household_dice
from gm.games.expedition.dice import MAX_SIDES, spell_pool
from gm.games.expedition.mission import glossary, report, talk
from gm.games.expedition.mission.state import Contest, Mission, Stage

_ABOUT_THE_RULES = r"why|if|happens|mean|means|work|works|odds|chances?|what (?:is|are) (?:an?|exhaustion)"
_DIE = r"d(\d{1,2})s?"
_LACKS_DICE = (
    rf"(?:no|don'?t have|do not have|haven'?t got|havent|without|only have|only got|just have)(?: \w+){{0,3}} "
    rf"(?:{_DIE}|dice|die|of those)|(?:ordinary|normal|regular|household|6 (?:- )?sided) (?:dice|die)"
)
_ASKS_ABOUT_A_DIE = rf"(?:how|what|what'?s)(?: \S+)* (?:roll|make|get|use|is|does|a|an)(?: an?)? {_DIE}"
_ABOUT_WINNING = rf"(?:{ME}|we) (?:win|won|lose|lost|winning|do well)|who won|(?:is|was) (?:that|it) good"
_USUAL_DICE = (12, 10, 8, 4, 2)


def answer(mission: Mission, line: Line) -> str | None:
    if plain_answer := about_dice(line) or glossary.meaning(line):
        return plain_answer
    if line.is_question and line.has(_ABOUT_WINNING):
        made = f"{'So far it has' if mission.contest else 'It made'} {report.successes(mission.successes)}"
        return f"A mission is not won or lost: the team brings home what it can. {made}."
    if not (line.is_question or bare(line) in ("bonds", "team", "finds", "stores", "exhausted", "successes")):
        return None
    if line.has(_ABOUT_THE_RULES):
        return None
    if line.has("bonds?|friends?|friendships?"):
        return "\n".join(report.friendships(mission)) or report.NO_BONDS
    if line.has("exhausted|tired"):
        return f"Exhausted, and so unable to step in: {listing(mission.exhausted) or 'nobody'}."
    if line.has("finds?|found|stores"):
        plants = {plant.name: plant for plant in mission.party.plants}
        finds = [f"Found {quantity} {name}: {plants[name].about}." for name, quantity in mission.finds]
        return "\n".join(finds) or "Nothing so far. Each success brings two finds at the end (E9)."
    if mission.contest and line.has("need to (?:get|roll|score)|beat"):
        return _to_beat(mission.contest)
    if mission.contest and line.has("dice|die|roll|rolling|pool|next|whose"):
        return talk.prompt(mission)
    if line.names:
        return "\n".join(report.introduction(mission.party.people[name], mission.party.skill) for name in line.names)
    return report.status(mission) if line.has("team|success|successes|difficulty") else None


def _to_beat(contest: Contest) -> str:
    enough = "Only a higher score will do (E7)" if contest.stage is Stage.BOND else "A tie is good enough (E3, E4)"
    return f"It is {spell_pool(contest.pool, 'no dice')} against {spell_pool(contest.against, 'no dice')}. {enough}."


def about_dice(line: Line) -> str | None:
    """For a table that owns no d4, or has never met one."""
    states_a_roll = line.numbers and not (line.is_question or line.has("sided|1 of those"))
    if states_a_roll or not (bare(line) == "dice" or line.has(_LACKS_DICE) or line.has(_ASKS_ABOUT_A_DIE)):
        return None
    named = {int(sides) for sides in re.findall(rf"\b{_DIE}\b", line.text)} & set(range(1, MAX_SIDES + 1))
    # "We only have a d6" asks about all the others.
    has_only = named == {household_dice.ORDINARY} and not line.is_question
    return household_dice.guide(tuple(named) if named and not has_only else _USUAL_DICE)
