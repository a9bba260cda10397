"""The games that models are measured on: a third of the turns from each game, Expedition's half from its campaign."""

from collections.abc import Callable, Iterator
from itertools import count, islice

from gm.core.luck import QuickLuck
from gm.core.request import DiceMode
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.narrator import Narrator
from gm.table.database import Database
from gm.table.opening import start_game
from gm.table.reply import Reply
from gm.table.store import Store
from gm.table.table import Table

# Each with its share of the turns, in sixths.
TABLES = [
    ("age-shift", Wishes(["Ada:13"], ["Mira:14", "Bram:12"]), DiceMode.MANUAL, 2),
    ("receipt-wars", Wishes(["Ada:6,4,5"], ["Crumple:4,7,5", "Tilly:5,5,6"]), DiceMode.MANUAL, 2),
    ("expedition", Wishes(options={"mission": "sample"}), DiceMode.MANUAL, 1),
    ("expedition", Wishes(), DiceMode.AUTO, 1),
]


def told_turns(wanted: int, first_seed: int, narrator: Callable[[], Narrator]) -> Iterator[tuple[Table, Reply]]:
    """Turns in which something is to be told. Each is to be narrated before the next is played."""
    for game, wishes, dice, sixths in TABLES:
        turns = (turn for seed in count(first_seed) for turn in _one_game(game, wishes, dice, seed, narrator()))
        yield from islice(turns, wanted * sixths // 6)


def _one_game(
    game: str, wishes: Wishes, dice: DiceMode, seed: int, narrator: Narrator
) -> Iterator[tuple[Table, Reply]]:
    table, luck = (
        start_game(load_game(game), wishes, Store(Database.in_memory()), narrator, dice, seed),
        QuickLuck(seed),
    )
    reply = table.opening()
    while True:
        if table.history.head.chronicle.beats:
            yield table, reply
        if not (awaiting := reply.awaiting):
            return
        if awaiting.kind == "orders":
            table.play("follow advice")
            reply = table.play("go")
        else:
            reply = table.play(luck.pick(awaiting.options[awaiting.who[0]][:3]).line if awaiting.options else "roll")
