"""Plays the three games with a real model, in the style that `doctor` picked, and prints every narration for reading.

python -m benchmarks.real_model BASE_URL MODEL [TURNS] [FIRST_SEED]
"""

import statistics
import sys
import time
from typing import NamedTuple

from benchmarks.tales import told_turns
from gm.core.settings import load_settings
from gm.narration.choice import choose_narrator
from gm.narration.narrator import Notice, Prose, Rejected, Spent
from gm.table.reply import Reply
from gm.table.table import Table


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


def main(base_url: str, model: str, wanted: str = "60", first_seed: str = "1") -> None:
    settings = load_settings(base_url=base_url, model=model)
    measured = [narrate(*turn) for turn in told_turns(int(wanted), int(first_seed), lambda: choose_narrator(settings))]
    waits = [each.seconds_to_first_sentence for each in measured if each.seconds_to_first_sentence]
    print(f"The model's own words were shown in {len(waits)} of {len(measured)} turns.")
    print(f"Tokens a turn: mean {statistics.mean(each.tokens for each in measured):.0f}.")
    print(f"Seconds to its first sentence: median {statistics.median(waits):.1f}, slowest {max(waits):.1f}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
