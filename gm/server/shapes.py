"""What the API takes and gives."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from gm.core.errors import RefusalKind
from gm.core.game import AnyGame
from gm.core.names import MAX_NAME_LENGTH
from gm.core.request import DiceMode, Tally
from gm.core.rulebook import RuleKind
from gm.core.scene import Look, Scene
from gm.core.wishes import Wishes
from gm.table import sequel as sequels
from gm.table.history import History
from gm.table.reply import Reply
from gm.table.taps import Tap

Face = Annotated[int, Field(ge=0, le=10_000)]
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]


class Shape(BaseModel):
    model_config = ConfigDict(
        from_attributes=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Problem(Shape):
    message: str


class LobbyPass(Shape, extra="forbid"):
    id: str = Field(pattern=r"^[0-9a-z]{1,16}$")
    token: str = Field(max_length=100)


class NewGame(Shape, extra="forbid", coerce_numbers_to_str=True):
    game: str = Field(max_length=40, examples=["age-shift"])
    setup: str = Field("", examples=[""])
    """A set-up sentence. The seats below follow any that it names."""
    players: list[str] = Field([], max_length=64, examples=[["Ada:30"]])
    """The humans, as `--player` takes them. A file's name is never opened."""
    npcs: list[str] = Field([], max_length=64, examples=[["Mira:25:steady"]])
    options: dict[Annotated[str, Field(max_length=40)], str] = Field({}, max_length=16, examples=[{}])
    """The game's other flags, without their dashes."""
    scene: str = Field("", examples=[""])
    """Where the tale is set, or the name of one of the catalogue's `scenes`."""
    about: dict[Name, str] = Field({}, max_length=64, examples=[{}])
    """Each seat's character, by its name."""
    pronouns: dict[Name, str] = Field({}, max_length=64, examples=[{}])
    dice: DiceMode | None = None
    seed: int | None = Field(None, ge=-(2**63), lt=2**63)
    lobby: LobbyPass | None = None
    """Its host's. The game takes over its code and its guests, each in the seat of their name."""


class Rematch(Shape, extra="forbid", coerce_numbers_to_str=True):
    """What is to be different. A seat takes the place of the one with its name, or else joins the table."""

    setup: str = Field("", examples=[""])
    """In words, such as "Ada 3,5,2, with the handicap"."""
    from_here: bool = False
    """Begins from the opening of the round that this game has reached."""
    players: list[str] = Field([], max_length=64, examples=[[]])
    npcs: list[str] = Field([], max_length=64, examples=[[]])
    options: dict[Annotated[str, Field(max_length=40)], str] = Field({}, max_length=16, examples=[{}])
    dice: DiceMode | None = None

    @property
    def sequel(self) -> sequels.Sequel:
        return sequels.Sequel(self.setup, Wishes(self.players, self.npcs, self.options), self.from_here)


class Choice(Shape, extra="forbid"):
    game: str = Field(max_length=40, examples=["age-shift"])


class Introduction(Shape, extra="forbid", coerce_numbers_to_str=True):
    name: str = Field(max_length=4 * MAX_NAME_LENGTH, examples=["Bo"])
    brings: str = Field("", max_length=200, pattern=r"^[^\x00-\x1f]*$", examples=["9"])
    """What follows `NAME:` in `players`: an age, or a receipt's numbers."""


class Guest(Shape):
    id: str
    name: str
    """Empty until they give one."""
    brings: dict[str, str]
    """By game."""
    you: bool


class Lobby(Shape):
    lobby: str
    game: str
    """The one being laid."""
    game_id: str | None
    """Set once it has begun, when the code passes to the game."""
    code: str | None
    join_url: str | None
    host: bool
    guests: list[Guest]


class LobbyAdmission(Lobby):
    token: str


class Joining(Shape, extra="forbid"):
    code: str = Field(max_length=40)


class Move(Shape, extra="forbid"):
    """A choice, or a roll by its faces or its total. It is played as it is, and never read as English."""

    who: str = Field(max_length=MAX_NAME_LENGTH)
    choice: str | None = Field(None, max_length=200)
    """The `line` of one of `awaiting.options`."""
    faces: list[Face] = Field([], max_length=64)
    total: Face | None = None
    """For coins, the heads."""


class Saying(Shape, extra="forbid"):
    """A `line` or a `move`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"line": "2"}]})

    line: str | None = None
    move: Move | None = None
    before: str | None = None
    """With a yes: the line that was answered with `suggested`. Only a server with several workers needs it."""
    answering: int | None = None
    """The `awaiting.id` that the sender saw. Without it, the line meets the game wherever it stands."""
    seat: str | None = None
    """Who is speaking, where the sender holds several seats."""

    @model_validator(mode="after")
    def _says_one_thing(self) -> "Saying":
        if (self.line is None) == (self.move is None):
            raise ValueError("Send either a line or a move.")
        return self

    @property
    def said(self) -> str | Tap:
        move = self.move
        return Tap(move.who, move.choice, tuple(move.faces), move.total) if move else self.line or ""


class Rule(Shape):
    id: str
    kind: RuleKind
    text: str


class HouseRule(Shape):
    option: str
    value: str
    """The word that chooses it or, in capitals, a letter for each of its numbers."""
    usual: str
    numbers: int
    label: str


class Offer(Shape):
    name: str
    title: str
    premise: str
    rules: list[Rule]
    default_dice: DiceMode
    options: dict[str, str]
    """What a new game's `options` may set, each with a line on its values."""
    house_rules: list[HouseRule]
    """Those that `options` may choose."""
    setup_question: str
    setup_examples: list[str]
    """Answers to that question, as a new game's `setup` takes them."""
    rivals: list[str]
    """The NPCs on offer, as `npcs` takes them."""
    board_files: list[str]
    """The addresses of an installed game's own board."""
    reads_uploads: bool
    has_review: bool


class Reading(Shape):
    seat: str | None
    """What follows `NAME:` in `players`. Null if some of it could not be read."""
    details: dict[str, Any]
    """The game's own account of what it found."""


class Part(Shape):
    name: str
    about: str
    pronoun: str


class ReadyScene(Shape):
    name: str
    scene: str
    cast: list[Part]


class Catalogue(Shape):
    games: list[Offer]
    scenes: list[ReadyScene]
    needs_key: bool
    lists_saved_games: bool
    narrator: Literal["off", "storyteller", "llm"]


class Saved(Shape):
    id: str
    game: str
    glance: str
    over: bool
    changed: datetime


class SavedGames(Shape):
    games: list[Saved]


class Fact(Shape):
    text: str
    rule: str
    because: str
    cells: list[str]
    look: Look


class Option(Shape):
    label: str
    line: str


class Awaiting(Shape):
    id: int
    """Names the request. It holds until the whole batch is in."""
    kind: str
    who: list[str]
    prompt: str
    dice: list[int]
    """The sides of each die in one roll. Empty when a choice is awaited."""
    own_dice: dict[str, list[int]]
    """For whoever rolls other dice than the rest."""
    tally: Tally
    """What is reported of a roll."""
    pooled: bool
    options: dict[str, list[Option]]
    step: int | str
    """Tells apart requests of one kind in one round, such as tie-breaks."""


class Position(Shape):
    turn: int
    awaiting: Awaiting | None
    state: dict[str, Any]
    glance: str
    dice: DiceMode
    over: bool
    winners: list[str]


class Moment(Shape):
    facts: list[Fact]
    state: dict[str, Any]
    glance: str
    over: bool
    winners: list[str]

    @classmethod
    def of(cls, game: AnyGame, scene: Scene[Any, Any]) -> "Moment":
        report, engine, state = game.report, game.engine, scene.after
        return cls(
            facts=[Fact.model_validate(fact) for fact in report.facts(scene)],
            state=report.view(state),
            glance=report.glance(state),
            over=engine.request(state) is None,
            winners=list(engine.winners(state)),
        )


class Moments(Shape):
    moments: list[Moment]


class Turn(Position):
    facts: list[Fact]
    narration: str
    said: str = ""
    undo: bool = False
    aside: bool = False
    """Talk, which leaves the game where it was."""
    parent: int | None = None
    """The turn that it plays on from or, for an undo, returns to."""

    @classmethod
    def of(cls, reply: Reply, history: History) -> "Turn":
        turn, record = cls.model_validate(reply), history.records[reply.turn]
        turn.said, turn.undo, turn.parent = record.said, record.undo, record.parent
        return turn


class Turns(Shape):
    turns: list[Turn]
    latest: int
    path: list[int]
    """The turns of the game as it now stands, without whatever was undone."""


class Sequel(Shape):
    setup: str
    from_here: bool
    brings_something_new: bool


class Answer(Position):
    accepted: bool
    changed: bool
    """Whether the line made a turn, which the event stream carries too."""
    aside: bool
    """Whether it was talk. That changes nothing, and the stream carries it as a turn that says so."""
    repeated: bool
    """Whether an earlier request with the same idempotency key made that turn."""
    refused_as: RefusalKind | None
    message: str
    suggested: list[str] | None
    """For a refused line, the plain lines that a yes would play."""
    sequel: Sequel | None
    """For a line that asks for a new game: the `setup` and `from_here` that a rematch would take."""
    facts: list[Fact]
    narration: str


class Narration(Shape):
    turn: int
    narration: str


class NarratorNews(Shape):
    writing: bool
    notices: list[str]


class Seat(Shape):
    name: str
    human: bool
    voice: str | None
    about: str
    pronoun: str
    claimable: bool
    holder: Literal["you", "host", "guest"] | None
    yours: bool
    """Whether this token may move for it."""


class Company(Shape):
    host: bool
    """Whether this token is a host's."""
    seats: list[Seat]
    scene: str
    leader: str | None
    """The seat whose holder also rolls for the rest of the cast."""
    next_lobby: str | None
    """Where the company has gone on to. The same token opens it."""


class AskedFor(Shape):
    players: list[str]
    npcs: list[str]
    options: dict[str, str]


class Game(Company):
    id: str
    game: str
    title: str
    dice: DiceMode
    asked_for: AskedFor | None
    """What a new game would take to lay the same table."""
    house_rules: list[Rule]
    """Those in force."""
    has_review: bool
    seed_hash: str
    seed_chosen: bool
    """Whether the host chose the seed, and so could foresee the dice."""
    advice: list[str]
    code: str
    join_url: str
    position: Position


class Admission(Game):
    token: str
    """Shown only this once."""
