"""Answers the questions that are a single mission's own."""

from collections.abc import Callable

from gm.core.talk import Phrase
from gm.core.text import listing
from gm.games.expedition import household_dice
from gm.games.expedition.dice import MAX_SIDES, spell_pool
from gm.games.expedition.mission import report
from gm.games.expedition.mission.state import Contest, Mission, Stage

_USUAL_DICE = (12, 10, 8, 4, 2)


def answer(mission: Mission, question: Phrase) -> str | None:
    people, contest = mission.party.people, mission.contest
    made = f"{'So far it has' if contest else 'It made'} {report.successes(mission.successes)}"
    topics: dict[str, Callable[[], str | None]] = {
        "dice": lambda: about_dice(question),
        "outcome": lambda: f"A mission is not won or lost: the team brings home what it can. {made}.",
        "bonds": lambda: "\n".join(report.friendships(mission)) or report.NO_BONDS,
        "exhausted": lambda: f"Exhausted, and so unable to step in: {listing(mission.exhausted) or 'nobody'}.",
        "finds": lambda: _finds(mission),
        "to_beat": lambda: contest and _to_beat(contest),
        "people": lambda: "\n".join(report.introduction(people[name], mission.party.skill) for name in question.names),
        "mission": lambda: report.status(mission),
    }
    is_about_the_team = all(name in people for name in question["NAME"])
    return topics[question.topic]() if question.topic in topics and is_about_the_team else None


def about_dice(question: Phrase) -> str:
    """For a table that owns no d4, or has never met one. "We only have a d6" asks about all the others."""
    named = {int(die.partition("d")[2]) for die in question["DIE"]} & set(range(1, MAX_SIDES + 1))
    return household_dice.guide(tuple(named) if named - {household_dice.ORDINARY} else _USUAL_DICE)


def _finds(mission: Mission) -> str:
    plants = {plant.name: plant for plant in mission.party.plants}
    finds = [f"Found {quantity} {name}: {plants[name].about}." for name, quantity in mission.finds]
    return "\n".join(finds) or "Nothing so far. Each success brings two finds at the end (E9)."


def _to_beat(contest: Contest) -> str:
    enough = "Only a higher score will do (E7)" if contest.stage is Stage.BOND else "A tie is good enough (E3, E4)"
    return f"It is {spell_pool(contest.pool, 'no dice')} against {spell_pool(contest.against, 'no dice')}. {enough}."
