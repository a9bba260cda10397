"""What a player is told on asking for the odds, or for a hint."""

from gm.core.game import Advice, AnyGame
from gm.core.percent import percent
from gm.core.request import Need
from gm.core.text import listing

_OTHERS_SHOWN = 3
_HARDLY_MATTERS = 0.005


def chance_in_words(chance: float, exact: bool) -> str:
    if exact:
        return percent(chance)
    rough = percent(chance, places=0)
    return f"about {rough}" if rough[0].isdigit() else rough


def odds(game: AnyGame, state: object, who: str | None = None) -> str:
    """If `who` has a choice to make, each option is weighed as well."""
    request, solver = game.engine.request(state), game.solver_at(state)
    if request is None:
        return "The game is over, so nothing is left to chance." + ' Type "review" to see how it went.' * bool(solver)
    lines = [own] if (own := game.analysis.odds(state)) else []
    if solver:
        chances = solver.chances(state)
        seats = ", ".join(f"{name} {percent(chance, 1 if chances.exact else 0)}" for name, chance in chances.of.items())
        lines.append(f"{'Exact' if chances.exact else 'Estimated'} chances of winning the game: {seats}.")
        if request.need is Need.CHOICE and who and len((advice := solver.advise(state, who)).choices) > 1:
            lines.append(f"For {who}, choice by choice: {_choices(advice, 0)}.")
        lines.append(solver.assumes)
    return "\n".join(lines) or "No dice are about to be rolled, so there are no odds to give just now."


def hint(game: AnyGame, state: object, who: str | None) -> str:
    request, solver = game.engine.request(state), game.solver_at(state)
    if request is None:
        return odds(game, state)
    if request.need is not Need.CHOICE or who is None:
        return f"There is nothing to choose just now: it is up to chance.\n{odds(game, state)}"
    if solver is None:
        if game.analysis.solver:
            return f"I have not worked the game out under these house rules, so I give no hints.\n{odds(game, state)}"
        return f"I have no hints for {game.rulebook.title}."
    advice = solver.advise(state, who)
    best = advice.choices[0]
    chance = f"{chance_in_words(best.chance, advice.exact)} of the time{'' if advice.exact else ' (an estimate)'}"
    lines = [f"Best for {who}: {best.label}, to win {chance}. {solver.reason(state, advice)}"]
    if advice.choices[1:] and best.chance - advice.choices[-1].chance < _HARDLY_MATTERS:
        lines.append("It hardly matters, though: every choice comes within half a point of that.")
    elif advice.choices[1:]:
        lines.append(f"Otherwise: {_choices(advice, 1)}.")
    return "\n".join(lines)


def _choices(advice: Advice, first: int) -> str:
    shown = advice.choices[first : _OTHERS_SHOWN + 1]
    weighed = [f"{choice.label} ({chance_in_words(choice.chance, advice.exact)})" for choice in shown]
    return listing(weighed, "or")
