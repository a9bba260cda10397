"""Plays Age-Shift with a real model and prints every narration, for reading one by one.

python -m benchmarks.real_model BASE_URL MODEL [TURNS] [FIRST_SEED]
"""

import statistics
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from gm.core.luck import QuickLuck
from gm.core.settings import load_settings
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.choice import choose_narrator
from gm.narration.narrator import Notice, Prose, Rejected, Spent
from gm.table.database import Database
from gm.table.opening import start_game
from gm.table.reply import Reply
from gm.table.store import Store
from gm.table.table import Table

TABLE = Wishes(["Ada:18"], ["Mira:19", "Bram:17"])


class Measured(NamedTuple):
    tokens: int
    seconds_to_first_sentence: float | None
    """To the model's first shown sentence, if there was one."""


def narrate(table: Table, reply: Reply) -> Measured:
    print("\n".join(f"  | {fact.text}" for fact in reply.facts if fact.look != "quiet"))
    started, first, tokens = time.perf_counter(), None, 0
    for piece in table.narrate(reply):
        match piece:
            case Prose(text, by_model):
                first = first or (time.perf_counter() - started if by_model else None)
                print(f"  {'MODEL' if by_model else 'story'} {text}")
            case Rejected(text, reasons):
                print(f"  refused {text} {list(reasons)}")
            case Notice(text):
                print(f"  notice {text}")
            case Spent(more):
                tokens += more
    print(flush=True)
    return Measured(tokens, first)


def turns(base_url: str, model: str, first_seed: int) -> Iterator[Measured]:
    """Whole games, one after another, each with a narrator that begins in the default style."""
    settings = load_settings(base_url=base_url, model=model)
    for seed in count(first_seed):
        store, luck = Store(Database.in_memory()), QuickLuck(seed)
        table = start_game(load_game("age-shift"), TABLE, store, choose_narrator(settings), chosen_seed=seed)
        reply = table.opening()
        yield narrate(table, reply)
        while awaiting := reply.awaiting:
            reply = table.play(luck.pick(awaiting.options["Ada"][:3]).line if awaiting.options else "roll")
            yield narrate(table, reply)


def main(base_url: str, model: str, wanted: str = "100", first_seed: str = "1") -> None:
    measured = list(islice(turns(base_url, model, int(first_seed)), int(wanted)))
    waits = [each.seconds_to_first_sentence for each in measured if each.seconds_to_first_sentence]
    print(f"The model's own words were shown in {len(waits)} of {len(measured)} turns.")
    print(f"Tokens a turn: mean {statistics.mean(each.tokens for each in measured):.0f}.")
    print(f"Seconds to its first sentence: median {statistics.median(waits):.1f}, slowest {max(waits):.1f}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
