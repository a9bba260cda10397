"""What a game must supply. Every door plays whatever fills this in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, NoReturn, Protocol, TypeVar

from gm.core.claims import Truth, Vocabulary
from gm.core.errors import AuthorsMistake, SetupError
from gm.core.house_rules import Chosen, menu
from gm.core.luck import Luck, Seed
from gm.core.request import DiceMode, Request
from gm.core.rulebook import Rule, Rulebook
from gm.core.scene import Beat, Character, Fact, Reason, Scene
from gm.core.talk import SetupTalk, Talk
from gm.core.text import excerpt, listing
from gm.core.wishes import Interviewer, Upload, Wishes


class AnyMove(Protocol):
    @property
    def who(self) -> str: ...


Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move", bound=AnyMove)
Event = TypeVar("Event")


@dataclass(frozen=True, slots=True, kw_only=True)
class Seating(Generic[Setup]):
    """How a table is laid."""

    setup_type: type[Setup]
    """A dataclass that holds everything the first state depends on. It is stored as JSON."""
    default_dice: DiceMode
    arrange: Callable[[Wishes, Luck], Setup]
    """Reads the wishes and draws what they leave open. Raises SetupError."""
    check: Callable[[Setup], None]
    """Refuses bad names and the like, in a new table or a stored one. Raises SetupError."""
    interview: Callable[[Interviewer, Mapping[str, str]], Wishes]
    """Asks a person for what the flags would have said. It is given the options already chosen."""
    options: Mapping[str, str] = field(default_factory=dict)
    """What `--option NAME=VALUE` may set, each with a line on its values. Any other name is refused."""
    advice: Callable[[Setup], list[str]] = lambda _: []
    """Warnings about a table that is legal but may disappoint."""
    talk: SetupTalk = field(default_factory=SetupTalk)
    """The game's own words in a set-up sentence. Without any, names and numbers are still read."""
    asked_for: Callable[[Setup], Wishes | None] = lambda _: None
    """The wishes that lay the same table anew, for a rematch. Without any, it reuses the set-up as it is."""
    carrying_on: Callable[[Any], Wishes | None] = lambda _: None
    """The wishes that begin a new game from a state, or None if that is one from which no game can begin."""
    ask_anew: Callable[[Interviewer, str], str] | None = None
    """Asks what the player of that name brings to a rematch. It gives what follows `NAME:`, or nothing for the same."""
    check_player: Callable[[str], object] = lambda _: None
    """Refuses one seat, as `--player` takes it, before the rest of the table is known. Raises SetupError."""
    leader: Callable[[Setup], str | None] = lambda _: None
    """The seat whose player also rolls for the rest of the cast, if there is one."""
    form: Callable[[Setup], "AnyGame"] | None = None
    """Where several games go under one name: the one that a set-up is for."""
    read_upload: Callable[[bytes], Upload] | None = None
    """Makes a seat from a file that a browser or a chat app sends. Raises SetupError or DamagedError."""


def _no_choices(_state: object, who: str, _luck: Luck) -> NoReturn:
    raise AuthorsMistake(f"{who} has a choice to make, so the engine needs a `choose`.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Engine(Generic[Setup, State, Move, Event]):
    """The rules, as pure functions: no input or output, no clock, no dice of their own."""

    moves: Mapping[str, type[Move]]
    """Every kind of input, by its name in a transcript. Each is a dataclass with a field `who`."""
    start: Callable[[Setup], tuple[State, Sequence[Event]]]
    """Raises SetupError for a table that the rules refuse."""
    request: Callable[[State], Request | None]
    """None once the game is over."""
    apply: Callable[[State, Move], tuple[State, Sequence[Event]]]
    """Raises Illegal for any move that the rules refuse, whoever made it."""
    winners: Callable[[State], Sequence[str]]
    roll: Callable[[State, str, Luck], Move]
    """The game master's roll or draw for one name of the request. Old transcripts are proved against it."""
    choose: Callable[[State, str, Luck], Move] = _no_choices
    """An NPC's decision or, in a simulation, a human seat's. It is stored, so it may improve and change no old game."""
    house_rules: Callable[[State], Chosen] = lambda _: {}


@dataclass(frozen=True, slots=True, kw_only=True)
class Report(Generic[State, Event]):
    """The game as players and scripts see it."""

    view: Callable[[State], dict[str, Any]]
    """The `state` of a JSON reply. It holds nothing that the players may not see."""
    glance: Callable[[State], str]
    """The standings in one line."""
    status: Callable[[State], str]
    facts: Callable[[Scene[State, Event]], Sequence[Fact]]
    is_out: Callable[[State, str], bool] = lambda _state, _name: False


@dataclass(frozen=True, slots=True, kw_only=True)
class Story(Generic[State, Event]):
    """What the narrator may tell, and what the validators hold it to."""

    cast: Callable[[State], Sequence[Character]]
    beats: Callable[[Scene[State, Event], Any], tuple[Sequence[Beat], Any]]
    """Picks the moments worth telling. Its second value is its own memory, None at first and handed back next time."""
    truth: Callable[[Scene[State, Event]], Truth]
    vocabulary: Callable[[], Vocabulary]
    reasons: Callable[[Scene[State, Event], str, str], Sequence[Reason]] = lambda _scene, _npc, _asker: ()
    """The true reasons for what an NPC chose in a scene, in the order that it acted."""
    progress: Callable[[State], float] = lambda _: 0
    """From 0 at the start to 1 at the end. The tale's stakes rise with it."""
    phrasebook: Callable[[], Mapping[str, Any]] | None = None
    """In place of the file of the game's name in `prompts/phrasebooks/`."""
    allows_tales: bool = True
    """Whether its vocabulary is full enough to check a model that tells the outcomes. If not, a model adds colour."""


class Chances(NamedTuple):
    """Each seat's chance of winning, a shared win counting as its share."""

    of: Mapping[str, float]
    exact: bool


class Choice(NamedTuple):
    move: Any
    label: str
    """What the chooser does, as an order: "declare 2 years"."""
    chance: float
    """The chooser's chance of winning after it."""


class Advice(NamedTuple):
    choices: Sequence[Choice]
    """Every legal choice, the best first."""
    exact: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Solver(Generic[State]):
    """Judges unfinished positions, for hints and reviews. It knows nothing of the seed."""

    chances: Callable[[State], Chances]
    advise: Callable[[State, str], Advice]
    """Weighs the choices open to one name of the request."""
    reason: Callable[[State, Advice], str]
    """One sentence on what the best choice does."""
    assumes: str
    """How it expects everyone to play on, as a sentence."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Analysis(Generic[State]):
    """What a game knows about itself. A game plays and simulates without any of it."""

    odds: Callable[[State], str | None] = lambda _: None
    """The exact odds of whatever is being rolled or decided."""
    solver: Solver[State] | None = None
    solver_under_house_rules: Callable[[State], Solver[State] | None] = lambda _: None
    """With none, hints and reviews are declined."""
    contenders: Callable[[State], Mapping[str, str]] = lambda _: {}
    """Those who might win, each with a few words on how a simulation plays it."""
    tallies: Callable[[State], Mapping[str, int]] = lambda _: {}
    """What a simulation averages over finished games, besides who won."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Game(Generic[Setup, State, Move, Event]):
    rulebook: Rulebook
    seating: Seating[Setup]
    engine: Engine[Setup, State, Move, Event]
    talk: Talk[State, Move]
    report: Report[State, Event]
    story: Story[State, Event]
    analysis: Analysis[State] = field(default_factory=Analysis)
    board: Path | None = None
    """The folder of an installed game's own `board.js`."""

    @property
    def name(self) -> str:
        return self.rulebook.name

    def form_for(self, setup: Setup) -> "AnyGame":
        return self.seating.form(setup) if self.seating.form else self

    def rules_at(self, state: State) -> Rulebook:
        return self.rulebook.under(self.engine.house_rules(state))

    def house_rules_at(self, state: State) -> list[Rule]:
        return self.rulebook.in_force(self.engine.house_rules(state))

    def solver_at(self, state: State) -> Solver[State] | None:
        return self.analysis.solver_under_house_rules(state) if self.engine.house_rules(state) else self.analysis.solver

    def check_options(self, wishes: Wishes) -> None:
        title, own, house_rules = self.rulebook.title, self.seating.options, self.rulebook.house_rules
        for name in wishes.options.keys() - own.keys() - {rule.option for rule in house_rules}:
            takes = f" It takes {listing(own)}." * bool(own) + f" {menu(title, house_rules)}" * bool(house_rules)
            raise SetupError(f"{title} has no option {excerpt(name)}.{takes}")

    def arrange(self, wishes: Wishes, seed: Seed) -> Setup:
        self.check_options(wishes)
        return self.seating.arrange(wishes, seed.at("setup"))


AnyGame = Game[Any, Any, Any, Any]
