"""How well the validators judge labelled narration: python -m benchmarks.narration CASES.jsonl... [BASE_URL JUDGE]

A false case is stopped if its `faulty_sentence` is refused or, where none is marked, any sentence. With a server and a
model, that model reads whatever the validators pass, as under `--judge-model`.
"""

import json
import statistics
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from gm.cli.cases import table_after, verdicts_at
from gm.core.settings import load_settings
from gm.narration.model.client import ModelClient
from gm.narration.model.errand import Errand
from gm.narration.model.failures import ModelFailure
from gm.narration.model.judge import second_opinion
from gm.narration.validators import Validator
from gm.table.table import Table
from gm.table.telling import cue_for


def tally_of(case: dict[str, Any], refused: dict[str, bool]) -> Counter[str]:
    """`refused` has each sentence of the case."""
    fault = "" if case["ok"] else case.get("faulty_sentence") or case["text"]
    faulty = [sentence for sentence in refused if fault and (sentence in fault or fault in sentence)]
    true = [sentence for sentence in refused if sentence not in faulty]
    tally = Counter(true=len(true), refused=sum(refused[sentence] for sentence in true))
    for kind in ("false", "figurative")[: bool(fault) + bool(fault and case.get("figurative"))]:
        tally.update({kind: 1, f"{kind} stopped": any(refused[sentence] for sentence in faulty)})
    return tally


def judged(table: Table, sentence: str, base_url: str, model: str) -> bool:
    """Whether the judge refuses it. One that the judge cannot read is not shown either."""
    settings, cue = load_settings(base_url=base_url), cue_for(table.history, table.history.head, table.seed, 0)
    truth = Validator(cue.game, cue.scene).truth
    try:
        return bool(second_opinion(Errand(settings, 0), ModelClient(settings, model), cue, truth, sentence))
    except ModelFailure:
        return True


def measure(path: Path, judge: list[str]) -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        table = table_after(case["play"], case["lines"])
        verdicts = verdicts_at(table, case["text"])
        started = time.perf_counter()  # The second time, so that compiling the patterns is left out.
        verdicts_at(table, case["text"])
        seconds.append(time.perf_counter() - started)
        refused = {text: bool(each.reasons or (judge and judged(table, text, *judge))) for text, each in verdicts}
        is_campaign = case["play"][0] == "expedition" and "--mission" not in case["play"]
        for game in ("campaign" if is_campaign else case["play"][0], "all"):
            tallies[game].update(tally_of(case, refused))
    for game, tally in sorted(tallies.items()):
        print(
            f"{path.name} {game}: stopped {tally['false stopped']} of {tally['false']} false "
            f"({tally['figurative stopped']} of {tally['figurative']} marked figurative), "
            f"refused {tally['refused']} of {tally['true']} true sentences"
        )
    print(f"{path.name}: median {statistics.median(seconds) * 1000:.1f} ms, slowest {max(seconds) * 1000:.1f} ms")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        if argument.endswith(".jsonl"):
            measure(Path(argument), [each for each in sys.argv[1:] if not each.endswith(".jsonl")])
