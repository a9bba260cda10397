"""The log is the game: a header, then a record for each change. The store and transcripts both hold these."""

import json
from enum import StrEnum, auto
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveInt, TypeAdapter, ValidationError

from gm.core.errors import AuthorsMistake, DamagedError, SetupError
from gm.core.game import AnyGame
from gm.core.request import DiceMode
from gm.core.staging import Staging
from gm.core.text import excerpt, one_line
from gm.games import game_names, load_game

FORMAT_VERSION = 2
"""Version 1 reads as it is. docs/transcripts.md says what 2 adds."""

Text = Annotated[str, AfterValidator(one_line)]


Staged = Annotated[Staging, AfterValidator(lambda staging: staging.worded(one_line))]


class Source(StrEnum):
    """Who made a move."""

    PLAYER = auto()
    NPC = auto()
    GAME_MASTER = auto()
    EARLIER_GAME = auto()


class Played(NamedTuple):
    by: Source
    move: Any


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Header(_Entry):
    format: Literal["fairtale"] = "fairtale"
    version: int = FORMAT_VERSION
    id: Text
    game: Text
    rules_version: PositiveInt | None = Field(default=None, exclude_if=lambda version: version is None)
    """Of the game's rules. A header without one was played by version 1."""
    started: Text
    dice: DiceMode
    seed_hash: Text
    setup: dict[str, Any]
    staging: Staged | None = Field(default=None, exclude_if=lambda staging: staging is None)
    wins: dict[Text, PositiveInt] = Field(default={}, exclude_if=lambda wins: not wins)
    """Who won the games before this one, where one has followed another."""


class Rejection(_Entry):
    text: Text
    reasons: list[Text]


class Record(_Entry):
    turn: int = Field(ge=0)
    parent: int | None = Field(default=None, ge=0)
    """The turn whose position this one starts from. The opening has none."""
    undo: bool = False
    """An undo has no moves: it only returns to its parent's position."""
    said: Text = ""
    moves: list[dict[str, Any]] = []
    narration: Text = ""
    rejected: list[Rejection] = []
    aside: bool = False
    """Talk, which has no moves and leaves the game where it was."""
    staging: Staged | None = None
    """What an aside changes of the scene or the characters. No undo takes that back."""
    dice: DiceMode | None = None
    """Who rolls from this turn on."""


def check_version(version: object, what: str) -> None:
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise DamagedError(f"{what} has format version {version}, from a newer Fairtale. Upgrade to open it.")
    if type(version) is not int or version < 1:
        raise DamagedError(f"{what} has no known format version.")


def game_of(header: Header) -> AnyGame:
    """Raises SetupError if it is not here, with the rules that it was played by."""
    if header.game not in game_names():
        raise SetupError(f"It is a game of {excerpt(header.game)}, which is not installed.")
    game, played_by = load_game(header.game), header.rules_version or 1
    if (book := game.rulebook).version != played_by:
        raise SetupError(
            f"It was played by version {played_by} of {book.title}'s rules, and {book.version} is installed."
        )
    return game


def write_setup(setup: object) -> dict[str, Any]:
    return _written(setup)


def read_setup(game: AnyGame, header: Header) -> Any:
    return validated(game.seating.setup_type, header.setup)


def write_move(game: AnyGame, played: Played) -> dict[str, Any]:
    move_type, own_fields = type(played.move), _written(played.move, exclude_defaults=True)
    kind = next((name for name, each in game.engine.moves.items() if each is move_type), None)
    if kind is None or own_fields.keys() & {"kind", "by"}:
        raise AuthorsMistake(f"{move_type.__name__} must be in Engine.moves, and have no field called kind or by.")
    return {"kind": kind, "by": played.by.value, **own_fields}


def read_move(game: AnyGame, written: dict[str, Any]) -> Played:
    kind = str(written.get("kind"))
    if kind not in game.engine.moves:
        raise DamagedError(f"{game.rulebook.title} has no move of the kind {excerpt(kind)}.")
    return Played(validated(Source, written.get("by")), validated(game.engine.moves[kind], written))


def parse_object(line: str) -> dict[str, Any]:
    try:
        entry = json.loads(line)
    except (ValueError, TypeError, RecursionError):
        entry = None
    if not isinstance(entry, dict):
        raise DamagedError("This is not a whole JSON object.")
    return entry


def validated(shape: Any, data: object) -> Any:
    try:
        return _adapter(shape).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or shape.__name__.lower()
        raise DamagedError(f"The field {excerpt(place)} is damaged: {one_line(first['msg'])}.") from None


def _written(value: object, exclude_defaults: bool = False) -> dict[str, Any]:
    shape: Any = type(value)
    written: dict[str, Any] = _adapter(shape).dump_python(value, mode="json", exclude_defaults=exclude_defaults)
    return written


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
