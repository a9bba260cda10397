"""Goes back over a finished game: how the chances moved, where it turned, what was thrown away, and what was luck."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from gm.core.errors import Illegal
from gm.core.game import AnyGame, Chances, Solver
from gm.core.request import Need, Request
from gm.core.scene import Scene

MAX_STEPS_REVIEWED = 1500
"""Of a longer game, only this many of the last choices and batches of rolls are weighed."""

_CHOICES_LISTED = 3
_LEAST_COST = {True: 0.001, False: 0.01}
"""By whether the figures are exact."""


@dataclass(frozen=True, slots=True)
class Moment:
    round: int
    chances: dict[str, float]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    moment: int
    """The index of the moment that it led to."""
    round: int
    who: str
    before: float
    after: float
    facts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CostlyChoice:
    round: int
    who: str
    played: str
    best: str
    chance: float
    best_chance: float
    exact: bool
    foreseen: bool
    """The chances expected it of this NPC, so its cost was in them already and it made no swing."""

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


@dataclass(frozen=True, slots=True)
class Fortune:
    """What moved one seat's chance. The first four add up to its result."""

    start: float
    luck: float
    own_choices: float
    other_choices: float
    result: float


@dataclass(frozen=True, slots=True)
class Review:
    title: str
    seats: tuple[str, ...]
    winners: tuple[str, ...]
    moments: tuple[Moment, ...]
    turning_point: TurningPoint
    costliest: tuple[CostlyChoice, ...]
    """The humans' choices, or everyone's at a table with no humans."""
    fortunes: dict[str, Fortune]
    luck_share: float
    """The part of all movement in the chances that came from dice or coins."""
    exact: bool
    assumes: str

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class _Step(NamedTuple):
    """One choice, or one whole batch of rolls."""

    request: Request
    move: Any
    scene: Scene[Any, Any]
    closes_request: bool


def review(game: AnyGame, setup: object, moves: Iterable[Any]) -> Review:
    """Raises Illegal if the game has no review, or is not over."""
    if (solver := game.solver_at(game.engine.start(setup)[0])) is None:
        raise Illegal(why_no_review(game))
    steps = list(deque(_steps(game, setup, moves), maxlen=MAX_STEPS_REVIEWED))
    if not steps or game.engine.request(steps[-1].scene.after):
        raise Illegal("The review comes once the game is over. Until then there are odds and hint.")
    judged = [solver.chances(step.scene.before) for step in steps]
    seats, winners = tuple(judged[0].of), tuple(game.engine.winners(steps[-1].scene.after))
    judged.append(Chances({name: (name in winners) / len(winners) for name in seats}, exact=True))
    swings = [{name: after.of[name] - before.of[name] for name in seats} for before, after in pairwise(judged)]
    marks = [0, *(place for place, step in enumerate(steps, start=1) if step.closes_request)]
    moments = tuple(Moment(steps[max(mark - 1, 0)].request.round, dict(judged[mark].of)) for mark in marks)
    movement = [sum(map(abs, swing.values())) for swing in swings]
    by_luck = sum(moved for step, moved in zip(steps, movement, strict=True) if step.request.need is not Need.CHOICE)
    return Review(
        title=game.rulebook.title,
        seats=seats,
        winners=winners,
        moments=moments,
        turning_point=_turning_point(game, winners, moments, [steps[first:last] for first, last in pairwise(marks)]),
        costliest=_costliest(solver, steps, judged),
        fortunes={name: _fortune(name, judged, steps, swings) for name in seats},
        luck_share=by_luck / sum(movement) if any(movement) else 0.0,
        exact=all(each.exact for each in judged),
        assumes=solver.assumes,
    )


def why_no_review(game: AnyGame) -> str:
    return f"{game.rulebook.title} has no review{' under these house rules' * bool(game.analysis.solver)}."


def _steps(game: AnyGame, setup: object, moves: Iterable[Any]) -> Iterator[_Step]:
    engine = game.engine
    before = state = engine.start(setup)[0]
    request, events = engine.request(state), list[object]()
    for move in moves:
        state, happened = engine.apply(state, move)
        events += happened
        answered, request = request, engine.request(state)
        assert answered
        closes_request = request is None or request.place != answered.place
        if closes_request or answered.need is Need.CHOICE:
            yield _Step(answered, move, Scene(before, tuple(events), state), closes_request)
            before, events = state, []


def _turning_point(
    game: AnyGame, winners: Sequence[str], moments: Sequence[Moment], stretches: Sequence[Sequence[_Step]]
) -> TurningPoint:
    """The greatest rise in a winner's chance."""
    rises = [(place, name) for place in range(1, len(moments)) for name in winners]
    place, who = max(rises, key=lambda at: moments[at[0]].chances[at[1]] - moments[at[0] - 1].chances[at[1]])
    stretch = stretches[place - 1]
    events = tuple(event for step in stretch for event in step.scene.events)
    facts = game.report.facts(Scene(stretch[0].scene.before, events, stretch[-1].scene.after))
    told = tuple(fact.text for fact in takewhile(lambda fact: fact.look != "heading", facts))
    return TurningPoint(
        place, moments[place].round, who, moments[place - 1].chances[who], moments[place].chances[who], told
    )


def _costliest(solver: Solver[Any], steps: Sequence[_Step], judged: Sequence[Chances]) -> tuple[CostlyChoice, ...]:
    costly = []
    for (request, move, scene, _), before in zip(steps, judged, strict=False):
        if request.need is Need.CHOICE and (move.who in request.humans or not request.humans):
            choices, exact = solver.advise(scene.before, move.who)
            played, best = next(choice for choice in choices if choice.move == move), choices[0]
            if best.chance - played.chance >= _LEAST_COST[exact]:
                foreseen = not request.humans and before.of[move.who] < (played.chance + best.chance) / 2
                costly.append(
                    CostlyChoice(
                        request.round, move.who, played.label, best.label, played.chance, best.chance, exact, foreseen
                    )
                )
    return tuple(sorted(costly, key=lambda choice: -choice.cost)[:_CHOICES_LISTED])


def _fortune(
    name: str, judged: Sequence[Chances], steps: Sequence[_Step], swings: Sequence[dict[str, float]]
) -> Fortune:
    luck = own = others = 0.0
    for step, swing in zip(steps, swings, strict=True):
        if step.request.need is not Need.CHOICE:
            luck += swing[name]
        elif step.move.who == name:
            own += swing[name]
        else:
            others += swing[name]
    return Fortune(judged[0].of[name], luck, own, others, judged[-1].of[name])
