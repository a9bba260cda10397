"""Asks a person at the keyboard what the flags would have said. `back` returns to the question before."""

from contextlib import AbstractContextManager, suppress
from dataclasses import replace

from gm.cli.tale_questions import ask_for_the_tale
from gm.core.errors import SetupError
from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.request import DiceMode
from gm.core.staging import Staging
from gm.core.text import fold
from gm.core.wishes import Interviewer, Wishes, agreed_to, ask_until_valid
from gm.table.opening import arranged
from gm.table.orders import Order, order_of

_DICE_ANSWERS = {
    DiceMode.MANUAL: ("all", "manual", "yes", "y"),
    DiceMode.MINE: ("mine", "own", "ours", "our own", "my own"),
    DiceMode.AUTO: ("none", "auto", "no", "n"),
}
_BACK = ("back", "go back", "undo", "oops")


class _WentBack(Exception):
    pass


class _Retraceable:
    """A game's questions only run forwards, so going back asks them all anew, and answers the earlier ones itself."""

    def __init__(self, person: Interviewer) -> None:
        self._person = person
        self._answers: list[tuple[str, str]] = []
        self._asked = 0

    def ask(self, question: str, default: str = "") -> str:
        if self._asked == len(self._answers):
            if fold(answer := self._person.ask(question, default)) in _BACK:
                self._forget_one_before(question)
                raise _WentBack
            self._answers.append((question, answer))
        self._asked += 1
        return self._answers[self._asked - 1][1]

    def tell(self, text: str) -> None:
        if self._asked == len(self._answers):
            self._person.tell(text)

    def working(self, text: str) -> AbstractContextManager[object]:
        return self._person.working(text)

    def _forget_one_before(self, question: str) -> None:
        """A question that was asked again, after a bad answer, is still one question."""
        earlier = [asked for asked, _ in self._answers if asked != question]
        while self._answers and self._answers[-1][0] in (question, *earlier[-1:]):
            self._answers.pop()
        self._asked = 0


def interviewed(
    person: Interviewer,
    game: AnyGame,
    given: Wishes,
    dice: DiceMode | None,
    seed: int | None,
    last_time: Staging | None = None,
) -> Order:
    game.check_options(given)
    person.tell('Type "back" to change an answer.')
    asker = _Retraceable(person)
    while True:
        with suppress(_WentBack):
            order = _agreed(asker, game, given)
            order = replace(order, wishes=ask_for_the_tale(asker, game, order.wishes, last_time or Staging()))
            question = "Which dice will you roll yourselves: all, mine, or none?"
            usual = _DICE_ANSWERS[game.seating.default_dice][0]
            chosen = dice or order.dice or ask_until_valid(asker, question, usual, _read_dice)
            return Order(order.wishes.asking(person), chosen, order.seed if seed is None else seed)


def _agreed(asker: Interviewer, game: AnyGame, given: Wishes) -> Order:
    while True:
        wishes = game.seating.interview(asker, given.options).asking(asker)
        wishes = replace(wishes, staging=wishes.staging | given.staging)
        try:
            order = order_of(wishes)
            wishes, setup = agreed_to(order.wishes, lambda tried: (tried, arranged(game, tried, Seed.new())[0]))
            order = replace(order, wishes=wishes)
        except SetupError as error:
            if given.options or given.staging:  # A bad flag is not mended by asking again.
                raise
            asker.tell(str(error))
            continue
        if not (advice := game.seating.advice(setup)):
            return order
        asker.tell("\n".join(advice))
        if not asker.ask("Play it as it is?", "yes").lower().startswith("n"):
            return order


def _read_dice(answer: str) -> DiceMode:
    for mode, answers in _DICE_ANSWERS.items():
        if answer.lower() in answers:
            return mode
    raise SetupError("Type all to roll every die, mine to roll only your own, or none if you have no dice.")
