"""Answers the questions that are a single mission's own."""

from gm.core.talk.commands import bare
from gm.core.talk.line import Line
from gm.core.text import listing
from gm.games.expedition.mission import report, talk
from gm.games.expedition.mission.state import Mission

_ABOUT_THE_RULES = r"why|if|happens|mean|means|work|works|odds|chances?|what (?:is|are) (?:an?|exhaustion)"


def answer(mission: Mission, line: Line) -> str | None:
    if not (line.is_question or bare(line) in ("bonds", "team", "finds", "stores", "exhausted", "successes")):
        return None
    if line.has(_ABOUT_THE_RULES):
        return None
    if line.has("bonds?|friends?|friendships?"):
        return "\n".join(report.friendships(mission)) or report.NO_BONDS
    if line.has("exhausted|tired"):
        return f"Exhausted, and so unable to step in: {listing(mission.exhausted) or 'nobody'}."
    if line.has("finds?|found|stores"):
        finds = listing(f"{quantity} {plant}" for plant, quantity in mission.finds)
        return f"Found: {finds}." if finds else "Nothing so far. Each success brings two finds at the end (E9)."
    if mission.contest and line.has("dice|die|roll|rolling|pool|next"):
        return talk.prompt(mission)
    if line.names:
        return "\n".join(report.introduction(mission.party.people[name], mission.party.skill) for name in line.names)
    return report.status(mission) if line.has("team|success|successes|difficulty") else None
