"""Runs an author's rules as an engine: it checks each move before they see it, and each of their answers after."""

import re
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from gm.core.data import load_data
from gm.core.errors import BrokenGame, Illegal, SetupError
from gm.core.luck import Luck
from gm.core.request import Need, Request, Tally
from gm.core.rulebook import Rulebook
from gm.core.text import count, fold, listing, one_line
from gm.kit import rules
from gm.kit.rules import Choice, Choose, Over, Roll
from gm.kit.seating import numbers_at
from gm.kit.state import Event, Faces, Move, Parts, Pick, Setup, State

MAX_MOVES = 20_000
MAX_CHOICES = 200
MAX_DICE = 20
MAX_SIDES = 1000

Step = tuple[State, list[Event]]


class Referee:
    def __init__(self, own: rules.Game[Any], rulebook: Rulebook) -> None:
        self._own, self._rulebook = own, rulebook

    def start(self, setup: Setup) -> Step:
        temperaments = {seat.name: seat.temperament for seat in setup.seats if seat.temperament}
        table = rules.Table(tuple(seat.name for seat in setup.seats), numbers_at(setup, self._rulebook), temperaments)
        with self._authors("start"):
            own = self._own.start(table)
        state = self._reached(setup, own, 0)
        return state, [Event("begun", "", {"everyone": table.names}, True), *_ending(state)]

    def apply(self, state: State, move: Move) -> Step:
        if state.moves >= MAX_MOVES:
            raise BrokenGame(f"{self._rulebook.title} has not ended after {MAX_MOVES:,} moves.")
        answer, told = _checked(state, move)
        with self._authors("apply"):
            if type(result := self._own.apply(state.own, answer)) is not tuple or len(result) != 2:
                raise TypeError("It must give a pair: the new state, and a list of events.")
            own, happened = result
            events = [*told, *map(_event, happened)]
        after = self._reached(state.setup, own, state.moves + 1)
        return after, [*events, *_ending(after)]

    def choose(self, state: State, who: str, luck: Luck) -> Pick:
        assert isinstance(state.asked, Choose)
        with self._authors("npc"):
            choice = self._own.npc(state.own, state.asked, luck) if self._own.npc else luck.pick(state.asked.choices)
            if choice not in state.asked.choices:
                raise ValueError(f"{choice!r} is not one of the choices.")
        return Pick(who, parts_of(choice, state))

    def view(self, state: State) -> dict[str, Any]:
        with self._authors("view"):
            seen = plain(self._own.view(state.own) if self._own.view else state.own)
        return seen if isinstance(seen, dict) else {"position": seen}

    def _reached(self, setup: Setup, own: object, moves: int) -> State:
        with self._authors("ask"):
            state = State(setup, own, self._own.ask(own), moves)
            _check_asked(state)
        return state

    @contextmanager
    def _authors(self, function: str) -> Iterator[None]:
        """A player is told whose fault it is, and the author where."""
        try:
            yield
        except SetupError:
            raise
        except Exception as error:
            frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename != __file__]
            place = f", at {Path(frames[-1].filename).name} line {frames[-1].lineno}" if frames else ""
            fault = f"{self._rulebook.title} has a fault in its {function}{place}. {type(error).__name__}: {error}"
            raise BrokenGame(one_line(fault)) from error


def request(state: State) -> Request | None:
    """Every move has a place of its own, so no two rolls share their luck."""
    match asked := state.asked:
        case Choose():
            who, step = (asked.who,), state.moves
            return Request("choice", Need.CHOICE, asked.round, who, state.humans, step=step, secret=asked.secret)
        case Roll():
            need, tally = Need.DRAW if asked.secret else Need.ROLL, Tally.FACES if asked.dice[1:] else Tally.TOTAL
            dice, party = tuple(asked.dice), state.names
            return Request("dice", need, asked.round, (asked.who,), state.humans, dice, state.moves, tally, party)
    return None


def winners(state: State) -> list[str]:
    return [name for name in state.names if isinstance(state.asked, Over) and name in state.asked.winners]


def roll(state: State, who: str, luck: Luck) -> Faces:
    assert isinstance(state.asked, Roll)
    return Faces(who, luck.roll(state.asked.dice))


def parts_of(choice: Choice, state: State) -> Parts:
    parts: list[str | int] = []
    for part in choice if isinstance(choice, tuple) else (choice,):
        if isinstance(part, int) or part in state.names:
            parts.append(part)
        else:
            parts += [int(word) if word.isdecimal() else word for word in re.findall(r"[^\W\d_]+|\d+", fold(part))]
    return tuple(parts)


def spelled(choice: Choice) -> str:
    return " ".join(map(str, choice)) if isinstance(choice, tuple) else str(choice)


def plain(value: Any) -> Any:
    """As JSON can hold it, without the fields that are secret."""
    if is_dataclass(value) or hasattr(value, "_fields"):
        names = [each.name for each in fields(value)] if is_dataclass(value) else value._fields
        return {name: plain(getattr(value, name)) for name in names if not name.startswith("_")}
    match value:
        case Enum():
            return value.name.lower()
        case None | int() | float() | str():
            return value
        case Mapping():
            return {str(key): plain(each) for key, each in value.items()}
        case set() | frozenset():
            return sorted(map(plain, value), key=str)
    return [plain(each) for each in value]


def _checked(state: State, move: Move) -> tuple[rules.Chose | rules.Rolled, list[Event]]:
    asked, who = state.asked, move.who
    if isinstance(asked, Over) or who != asked.who:
        raise Illegal(f"I am not waiting for {who} just now.")
    if isinstance(asked, Choose) and isinstance(move, Pick):
        for choice in (each for each in asked.choices if parts_of(each, state) == move.choice):
            key, shown = ("chose_secretly", {}) if asked.secret else ("chose", {"choice": spelled(choice)})
            return rules.Chose(who, choice), [Event(key, who, shown, True)]
    if isinstance(asked, Choose):
        raise Illegal(f"{who} must choose {listing(map(spelled, asked.choices), 'or')}.")
    if not isinstance(move, Faces) or len(move.faces) != len(asked.dice):
        raise Illegal(f"{who} is to roll {count(len(asked.dice), 'die', 'dice')}. Please give what each one shows.")
    for face, sides in zip(move.faces, asked.dice, strict=True):
        if not 1 <= face <= sides:
            raise Illegal(f"A d{sides} shows 1 to {sides}, not {face}.")
    told = Event("rolled", who, {"faces": move.faces, "total": sum(move.faces)}, True)
    return rules.Rolled(who, move.faces), [] if asked.secret else [told]


def _check_asked(state: State) -> None:
    match asked := state.asked:
        case Choose():
            if not isinstance(asked.choices, Sequence) or isinstance(asked.choices, str):
                raise TypeError(f"The choices must be a list, a tuple or a range, not {asked.choices!r}.")
            named, spellings = [asked.who], [parts_of(choice, state) for choice in asked.choices]
            if not (0 < len(set(spellings)) == len(spellings) <= MAX_CHOICES and all(spellings)):
                raise ValueError(f"Choose takes 1 to {MAX_CHOICES} choices that read differently: {asked.choices!r}")
        case Roll():
            named = [asked.who]
            if not (
                isinstance(asked.dice, Sequence)
                and 0 < len(asked.dice) <= MAX_DICE
                and all(1 <= sides <= MAX_SIDES for sides in asked.dice)
            ):
                raise ValueError(
                    f"Roll takes a list of 1 to {MAX_DICE} dice, of 1 to {MAX_SIDES} sides: {asked.dice!r}"
                )
        case Over():
            named = list(asked.winners)
        case _:
            raise TypeError(f"It must give a Choose, a Roll or an Over, not {asked!r}.")
    if strangers := [name for name in named if name not in state.names]:
        raise ValueError(f"{asked!r} names {strangers[0]!r}, who has no seat.")


def _event(own: object) -> Event:
    if not (is_dataclass(own) or hasattr(own, "_fields")) or isinstance(own, type):
        raise TypeError(f"An event is an instance of a dataclass or of a named tuple, not {own!r}.")
    told, key = plain(own), re.sub(r"(?<=.)(?=[A-Z])", "_", type(own).__name__).lower()
    if key in load_data("prompts/phrasebooks/kit.toml")["events"]:
        raise ValueError(f"Fairtale has an event of its own called {key}. Please rename {type(own).__name__}.")
    return Event(key, str(told.pop("who", "")), told)


def _ending(state: State) -> list[Event]:
    if not isinstance(state.asked, Over):
        return []
    if len(names := winners(state)) == 1:
        return [Event("won", names[0], {}, True)]
    return [Event("shared" if names else "ended", "", {"winners": names}, True)]
