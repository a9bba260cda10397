"""What `import gm` offers: open a table, say a line, read the reply."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, Literal, Self

from gm.core.errors import DamagedError, FairtaleError, RefusalKind, SetupError, StorageError
from gm.core.settings import Settings, load_settings
from gm.core.staging import Staging
from gm.core.wishes import Wishes
from gm.games import load_game, playable_names
from gm.narration.choice import choose_narrator
from gm.narration.narrator import Narrator
from gm.table import reply as replies
from gm.table import table as tables
from gm.table.database import Database
from gm.table.opening import rematch, resume_game, start_as_ordered
from gm.table.orders import dice_mode, order_in_words
from gm.table.sequel import Sequel, order_for
from gm.table.store import Store

__all__ = [
    "GAMES",
    "Awaiting",
    "DamagedError",
    "FairtaleError",
    "Reply",
    "SetupError",
    "StorageError",
    "Table",
    "resume",
    "rules",
    "start",
]

GAMES: tuple[str, ...] = playable_names()

Dice = Literal["manual", "mine", "auto"]
NarratorName = Literal["off", "storyteller", "llm"]
_Opener = Callable[[Store, Narrator], tuple[tables.Table, replies.Reply]]


@dataclass(frozen=True)
class Awaiting:
    """What the game needs next."""

    kind: str
    who: tuple[str, ...]
    """Those from whom input is still needed, in seat order."""
    prompt: str
    choices: dict[str, tuple[str, ...]]
    """For a decision, lines that each of `who` may say. Empty while dice are awaited."""
    dice: tuple[int, ...]
    """The sides of each die in one roll. Empty while a decision is awaited."""


@dataclass(frozen=True)
class Reply:
    """What the table says back. `str(reply)` is all of it, as plain text."""

    id: str
    """The game's id."""
    accepted: bool
    """If false, nothing has changed and `message` says why."""
    refused_as: RefusalKind | None
    message: str
    facts: tuple[str, ...]
    narration: str
    notices: tuple[str, ...]
    """News of the narrator, such as a model that is away. It is no part of the tale."""
    awaiting: Awaiting | None
    state: dict[str, Any]
    over: bool
    winners: tuple[str, ...]
    suggested: tuple[str, ...] | None = None
    """For a refused line that probably meant something, the plain lines that `yes` would play."""

    def __str__(self) -> str:
        prompt = self.awaiting.prompt if self.awaiting else ""
        return "\n\n".join(filter(None, ("\n".join(self.facts), self.narration, self.message, prompt)))


class Table:
    """One game, from `start` or `resume`. Threads may share it. Closing it releases the database and loses nothing."""

    def __init__(self, opener: _Opener, settings: Settings, save: bool) -> None:
        narrator = choose_narrator(settings)
        self._settings, self._save = settings, save
        self._database = Database.open(settings) if save else Database.in_memory()
        try:
            self._table, first = opener(Store(self._database), narrator)
        except BaseException:
            self._database.close()
            raise
        self._lock = threading.Lock()
        self._closed = False
        self._sequel: Sequel | None = None
        self.id: str = self._table.id
        self.game: str = self._table.game.name
        self.opening: Reply = _public(self._table.narrated(first))
        """The first reply of a new game, or where a resumed one stood."""

    def say(self, line: str, *, speaker: str | None = None) -> Reply:
        """Plays a move, a roll, `undo` or a question. A bad line is refused in the reply, and raises nothing.

        `speaker` is the seat that "me" and a bare number stand for.
        """
        with self._lock:
            self._check_open()
            reply = self._table.say(line, speaker=speaker and self._seat_called(speaker))
            self._sequel = reply.sequel
            return _public(reply)

    def look(self) -> Reply:
        """Where the game stands, with whatever was played elsewhere meanwhile."""
        with self._lock:
            self._check_open()
            self._table.catch_up()
            return _public(self._table.look())

    def rematch(self) -> "Table":
        """A new game with the same seats and new dice. This table stays open."""
        return self._followed_by(Sequel())

    def sequel(self) -> "Table | None":
        """The new game that the last line asked for, as "play again with the handicap" does. This table stays open."""
        return self._followed_by(self._sequel) if self._sequel else None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<gm.Table {self.game} {self.id}>"

    def _followed_by(self, sequel: Sequel) -> "Table":
        def lay(store: Store, teller: Narrator) -> tuple[tables.Table, replies.Reply]:
            history = self._table.history
            table = rematch(history, store, teller, order_for(sequel, history, history.head))
            return table, table.opening()

        return Table(lay, self._settings, self._save)

    def _check_open(self) -> None:
        if self._closed:
            raise SetupError("This table is closed. Resume the game to carry on.")

    def _seat_called(self, speaker: str) -> str:
        if character := self._table.history.character_called(speaker):
            return character.name
        raise SetupError(f"No seat of this game is called {speaker!r}.")


def start(
    game: str,
    setup: str = "",
    *,
    players: Sequence[str] = (),
    npcs: Sequence[str] = (),
    options: Mapping[str, str | int] | None = None,
    dice: Dice | None = None,
    seed: int | None = None,
    narrator: NarratorName | None = None,
    home: str | PathLike[str] | None = None,
    save: bool = True,
    read_files: bool = False,
    scene: str = "",
    about: Mapping[str, str] | None = None,
    pronouns: Mapping[str, str] | None = None,
) -> Table:
    """Lays a table from a sentence, from seats written as `fairtale play` takes them, or from both.

    `about` and `pronouns` go by a seat's name, and with `scene` they colour the tale and change no rule.
    Without `save` the game lives in memory alone. With `read_files` a seat or an option may name a file, so leave it
    off for other people's text. Raises FairtaleError, worded for a player, if the game cannot be set up so.
    """
    chosen = load_game(game)
    named = {name: str(value) for name, value in (options or {}).items()}
    staging = Staging(scene, about or {}, pronouns or {})
    flags = Wishes(_listed(players), _listed(npcs), named, may_read_files=read_files, staging=staging)
    order = order_in_words(chosen, setup).with_flags(flags, dice_mode(dice), seed)

    def lay(store: Store, teller: Narrator) -> tuple[tables.Table, replies.Reply]:
        table = start_as_ordered(chosen, order, store, teller)
        return table, table.opening()

    return Table(lay, load_settings(home=home, narrator=narrator), save)


def resume(game_id: str, *, narrator: NarratorName | None = None, home: str | PathLike[str] | None = None) -> Table:
    """Opens a saved game, wherever it was begun."""

    def reopen(store: Store, teller: Narrator) -> tuple[tables.Table, replies.Reply]:
        table = resume_game(game_id, store, teller)
        return table, table.welcome_back()

    return Table(reopen, load_settings(home=home, narrator=narrator), save=True)


def rules(game: str) -> str:
    """A game's rulebook, as plain text."""
    return load_game(game).rulebook.in_full()


def _listed(seats: Sequence[str]) -> Sequence[str]:
    return [seats] if isinstance(seats, str) else seats


def _public(reply: replies.Reply) -> Reply:
    awaiting = None
    if asked := reply.awaiting:
        choices = {name: tuple(lines) for name, lines in asked.choices.items()}
        awaiting = Awaiting(asked.kind, asked.who, asked.prompt, choices, asked.dice)
    return Reply(
        id=reply.id,
        accepted=reply.accepted,
        refused_as=reply.refused_as,
        message=reply.message,
        facts=tuple(fact.text for fact in reply.facts),
        narration=reply.narration,
        notices=reply.notices,
        awaiting=awaiting,
        state=reply.state,
        over=reply.over,
        winners=reply.winners,
        suggested=reply.suggested,
    )
