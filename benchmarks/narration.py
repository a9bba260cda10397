"""How well the validators judge labelled narration: python -m benchmarks.narration CASES.jsonl... [GAME...]"""

import json
import statistics
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from gm.cli.cases import table_after
from gm.narration.validators import reasons_to_refuse


def measure(path: Path, games: list[str]) -> None:
    tallies: dict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    seconds = []
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if games and case["play"][0] not in games:
            continue
        table = table_after(case["play"], case["lines"])
        reasons = reasons_to_refuse(table.game, table.history.head.scene, case["text"])
        started = time.perf_counter()  # The second time, so that compiling the patterns is left out.
        reasons_to_refuse(table.game, table.history.head.scene, case["text"])
        seconds.append(time.perf_counter() - started)
        tallies[case["play"][0]][case["ok"], bool(reasons)] += 1
        if case["ok"] == bool(reasons):
            verdict = f"REFUSED {reasons}" if reasons else f"MISSED {case['fault']}: {case['why']}"
            print(f"  {case['id']} {case['text']}\n      {verdict}", file=sys.stderr)
    for game, tally in tallies.items():
        caught, refused = tally[False, True], tally[True, True]
        print(
            f"{path.name} {game}: caught {caught} of {caught + tally[False, False]} false, "
            f"refused {refused} of {refused + tally[True, False]} true"
        )
    print(f"{path.name}: median {statistics.median(seconds) * 1000:.1f} ms, slowest {max(seconds) * 1000:.1f} ms")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        if argument.endswith(".jsonl"):
            measure(Path(argument), [game for game in sys.argv[1:] if not game.endswith(".jsonl")])
