"""How large the model's brief grows, and how much of it a server can cache: python -m benchmarks.brief"""

import statistics
from itertools import pairwise, takewhile

from gm.core.request import DiceMode
from gm.core.settings import load_settings
from gm.core.staging import Staging
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.model.brief import CEILING, tale_brief
from gm.narration.model.client import estimate_tokens
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import start_game
from gm.table.store import Store
from gm.table.telling import cue_for

ROUNDS = 200


def shared_start(before: str, after: str) -> float:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))) / len(after)


def main() -> None:
    wishes = Wishes(["Kael:900:a gruff ranger"], staging=Staging("crypt"))
    table = start_game(load_game("age-shift"), wishes, Store(Database.in_memory()), Storyteller(), DiceMode.AUTO, 1)
    reply, settings, briefs = table.narrated(table.opening()), load_settings(), []
    while reply.awaiting and reply.state["round"] <= ROUNDS:
        is_declaring = reply.awaiting.kind == "declaration"
        line = "I stamp my foot and demand two years." if is_declaring else reply.awaiting.choices["Kael"][0]
        briefs.append(tale_brief(cue_for(table.history, table.history.head, table.seed), settings))
        reply = table.say(line)
    sizes = [estimate_tokens(brief) for brief in briefs]
    texts = ["".join(message["content"] for message in brief) for brief in briefs]
    share = statistics.median(shared_start(*pair) for pair in pairwise(texts))
    print(
        f"Tokens: {sizes[0]} at first, {sizes[-1]} at round {ROUNDS}, {max(sizes)} at most; the ceiling is {CEILING}."
    )
    print(f"Its start is the same as the turn before's for {share:.0%} of its length, at the median.")


if __name__ == "__main__":
    main()
