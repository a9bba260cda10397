"""What the table says back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gm.core.errors import RefusalKind
from gm.core.request import DiceMode, Need, Tally
from gm.core.scene import Fact
from gm.core.talk import Option
from gm.narration.narrator import Cue
from gm.table.history import History, Position
from gm.table.sequel import Sequel


@dataclass(frozen=True, slots=True)
class Awaiting:
    kind: str
    who: tuple[str, ...]
    dice: tuple[int, ...]
    """The sides of each die in one roll. Empty when a choice is awaited."""
    tally: Tally
    id: int
    """Names the request. It holds until the whole batch is in."""
    prompt: str
    options: dict[str, tuple[Option, ...]]
    """For a choice, what each of `who` may choose."""
    step: int | str = 0
    own_dice: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """For whoever rolls other dice than the rest."""

    @property
    def pooled(self) -> bool:
        return self.tally is Tally.FACES

    @property
    def choices(self) -> dict[str, list[str]]:
        """The options' lines alone, for a door without buttons."""
        return {name: [option.line for option in options] for name, options in self.options.items()}

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "who": list(self.who)} | ({"dice": list(self.dice)} if self.pooled else {})


@dataclass(slots=True)
class Reply:
    id: str
    turn: int
    """The position that the reply speaks from."""
    awaiting: Awaiting | None
    state: dict[str, Any]
    glance: str
    dice: DiceMode
    winners: tuple[str, ...]
    changed: bool = False
    """Whether the line moved the game, and so added a record to the log."""
    aside: bool = False
    """Whether it was talk, which is recorded too."""
    repeated: bool = False
    """Whether that record was there already, under the same idempotency key."""
    refused_as: RefusalKind | None = None
    message: str = ""
    suggested: tuple[str, ...] | None = None
    """For a refused line, the plain lines that a yes would play."""
    facts: tuple[Fact, ...] = ()
    narration: str = ""
    """Filled in as the table narrates the reply."""
    notices: tuple[str, ...] = ()
    """News of the narrator, for a door that waits for the whole narration."""
    quitting: bool = False
    asks_to_start: str | None = None
    """The game that the line asked to begin. That is for the door to do."""
    sequel: Sequel | None = None
    """Likewise, the game that it asked to follow this one. For a door that cannot, the line is refused with the way."""
    cue: Cue | None = field(default=None, repr=False)

    @property
    def accepted(self) -> bool:
        return self.refused_as is None

    @property
    def is_recorded(self) -> bool:
        return self.changed or self.aside

    @property
    def over(self) -> bool:
        return self.awaiting is None

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "accepted": self.accepted,
            "refused_as": self.refused_as,
            "message": self.message,
            "suggested": list(self.suggested) if self.suggested else None,
            "facts": [fact.text for fact in self.facts],
            "narration": self.narration,
            "awaiting": self.awaiting and self.awaiting.to_json(),
            "prompt": self.awaiting.prompt if self.awaiting else "",
            "choices": self.awaiting.choices if self.awaiting else {},
            "state": self.state,
            "over": self.over,
            "winners": list(self.winners),
        }


def reply_at(history: History, position: Position, turn: int | None = None, **fields: Any) -> Reply:
    game = history.game
    return Reply(
        id=history.header.id,
        turn=position.turn if turn is None else turn,
        awaiting=_awaiting(history, position),
        state=game.report.view(position.state),
        glance=game.report.glance(position.state),
        dice=position.dice,
        winners=tuple(game.engine.winners(position.state)),
        **fields,
    )


def _awaiting(history: History, position: Position) -> Awaiting | None:
    if (request := position.request) is None:
        return None
    talk, who = history.game.talk, position.waiting
    choosing = who if request.need is Need.CHOICE else ()
    options = {name: tuple(talk.options(position.state, name)) for name in choosing}
    prompt, own_dice = talk.prompt(position.state, who), request.own_dice
    dice = request.of(who[0]).dice if len(who) == 1 else request.dice
    return Awaiting(
        request.kind, who, dice, request.tally, position.request_id, prompt, options, request.step, own_dice
    )
