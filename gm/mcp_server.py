"""The MCP door: an assistant hosts the game, and the engine keeps the score."""

import json
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.mcpserver.resources import TextResource
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import Field, TypeAdapter

from gm import library
from gm.core.errors import FairtaleError, SetupError
from gm.games import load_game
from gm.library import Dice, NarratorName, Reply, Table
from gm.table.orders import order_in_words

_TABLES_KEPT_OPEN = 16
_LONGEST_PART = 700
_CHOICES_SHOWN = 5
_REPLY = TypeAdapter(Reply)

_INSTRUCTIONS = """\
Fairtale is a game master whose engine resolves every rule and roll. You are the host.
Call `start` once, then pass each thing that a player says to `say`, in the player's own words.
Show the reply's `facts` unchanged, then its `narration` or a retelling that agrees with the facts and suits all ages,
then `awaiting.prompt`. Never invent a rule, a roll or a result, and never choose for a player.
Fairtale cannot check your words, so when in doubt, quote it. The rulebooks are resources.
Long lists are left out of a reply: for them, `say` a question such as "map", "teams" or "help"."""


def _ways_to_set_up() -> str:
    talks = {name: load_game(name).seating.talk for name in library.GAMES}
    return "\n".join(f"{name}: {talk.question} Examples: {' | '.join(talk.examples)}" for name, talk in talks.items())


GameName = Annotated[str, Field(description="Which game to play.", json_schema_extra={"enum": list(library.GAMES)})]
Setup = Annotated[str, Field(description=f"Who is playing, in one sentence.\n{_ways_to_set_up()}")]
WhoRolls = Annotated[
    Dice | None,
    Field(description="manual: people roll everything. mine: only their own. auto: Fairtale rolls, as without dice."),
]
GameId = Annotated[str, Field(description="The `id` of a reply, or of a game saved in the terminal or the browser.")]
Line = Annotated[str, Field(description='What the player said, such as "2", "Ada 7, Mira 4+5", "roll" or "undo".')]


class Tools:
    """Each docstring here is what the assistant is told of that tool."""

    def __init__(self, narrator: NarratorName | None) -> None:
        self._narrator = narrator
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def start(self, game: GameName, setup: Setup = "", dice: WhoRolls = None) -> Reply:
        """Begins a new game and gives its opening. Keep its `id` for the other tools. Earlier games stay saved."""
        with self._serving():
            if order_in_words(load_game(game), setup).seed is not None:
                raise SetupError("A host may not choose the seed, which would let it foresee the dice.")
            return self._keep(library.start(game, setup, dice=dice, narrator=self._narrator)).opening

    def say(self, id: GameId, line: Line) -> Reply:
        """Plays one line: a move, the dice that people rolled, `roll` to have Fairtale roll, `undo`, or a question
        such as `why`, `hint` or `help`. If `accepted` is false, nothing has changed and `message` says why.
        If it has `suggested`, ask the player, and pass on their yes.
        Once the game is over, `play again` begins a rematch, which has a new `id`.
        So does `carry on with` and a house rule, from where the game stands."""
        with self._serving():
            reply = (table := self._table(id)).say(line)
            return self._keep(sequel).opening if (sequel := table.sequel()) else reply

    def status(self, id: GameId) -> Reply:
        """The standings, and what the game is waiting for. Use it to pick up a saved game, too."""
        with self._serving():
            return self._table(id).look()

    def odds(self, id: GameId) -> Reply:
        """The chances of the roll or decision at hand, in `message`. Use it in place of working odds out."""
        with self._serving():
            return self._table(id).say("odds")

    @contextmanager
    def _serving(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except FairtaleError as error:
            raise ToolError(str(error)) from error

    def _table(self, game_id: str) -> Table:
        return self._keep(self._tables.get(game_id.strip().lower()) or library.resume(game_id, narrator=self._narrator))

    def _keep(self, table: Table) -> Table:
        self._tables[table.id] = table
        self._tables.move_to_end(table.id)
        if len(self._tables) > _TABLES_KEPT_OPEN:
            self._tables.popitem(last=False)[1].close()
        return table


def _abridged(tool: Callable[..., Reply]) -> Callable[..., Reply]:
    """The text, which an assistant reads, leaves out long lists. The structured content is always whole."""

    @wraps(tool)
    def call(**arguments: object) -> Any:
        whole = _REPLY.dump_python(tool(**arguments), mode="json")
        short = whole | {"state": {name: part for name, part in whole["state"].items() if _is_short(part)}}
        if (awaiting := whole["awaiting"]) and not _is_short(awaiting["choices"]):
            short["awaiting"] = awaiting | {"choices": {k: v[:_CHOICES_SHOWN] for k, v in awaiting["choices"].items()}}
        text = TextContent(type="text", text=json.dumps(short, ensure_ascii=False))
        return CallToolResult(content=[text], structured_content=whole)

    return call


def _is_short(part: object) -> bool:
    return len(json.dumps(part)) <= _LONGEST_PART


def create_server(narrator: NarratorName | None = None) -> MCPServer:
    server = MCPServer("fairtale", instructions=_INSTRUCTIONS, version=version("fairtale"), log_level="WARNING")
    tools = Tools(narrator)
    for tool in (tools.start, tools.say, tools.status, tools.odds):
        only_reads = tool in (tools.status, tools.odds)
        hints = ToolAnnotations(read_only_hint=only_reads, destructive_hint=False, open_world_hint=False)
        server.add_tool(_abridged(tool), description=" ".join((tool.__doc__ or "").split()), annotations=hints)
    for name in library.GAMES:
        book = load_game(name).rulebook
        about = {"name": f"{name}-rules", "title": f"The rules of {book.title}", "description": book.premise}
        server.add_resource(
            TextResource.model_validate({"uri": f"fairtale://rules/{name}", "text": book.in_full(), **about})
        )
    return server
