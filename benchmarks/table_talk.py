"""How much table talk is understood, and how quickly: python -m benchmarks.table_talk CASES.jsonl... [--misses]"""

import json
import statistics
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from gm import reader
from gm.cli.cases import table_after
from gm.core.errors import Refusal
from gm.core.request import DiceMode
from gm.table.table import Table


def table_of(case: dict[str, Any], *more_lines: str) -> Table:
    dice = DiceMode.AUTO if "auto" in case["play"] else DiceMode.MANUAL
    return table_after(case["play"], [*case["lines"], *more_lines], dice)


def judge(case: dict[str, Any]) -> tuple[str, str]:
    """The verdict, and what the table said. An offer is judged by what a yes then plays."""
    table = table_of(case)
    reply = table.play(case["say"])
    said = reply.message or " ".join(fact.text for fact in reply.facts)
    if isinstance(case["means"], str):
        as_meant = case["means"] == "nothing" or reply.accepted == (case["means"] == "question")
        return (
            "misread" if reply.changed else "missed" if not as_meant else "needless" if reply.suggested else "right",
            said,
        )
    if not (reply.changed or (reply.suggested and table.play("yes").changed)):
        return "missed", said
    meant = table_of(case, *case["means"])
    is_the_same = _moves(table) == _moves(meant) or table.history.head.state == meant.history.head.state
    return (("misread", "right") if reply.changed else ("missed", "offered"))[is_the_same], said


def _moves(table: Table) -> list[str]:
    """In any order, and with a roll as its total, since `7` and `3+4` have the same effect."""
    history = table.history
    moves = (move for position in history.path(history.head) for move in history.records[position.turn].moves)
    return sorted(json.dumps(move | {"faces": None} if "total" in move else move, sort_keys=True) for move in moves)


def seconds_to_read(case: dict[str, Any], typed: str) -> float:
    """The best of three, so that compiling the patterns is left out."""
    floor, times = table_of(case).floor(), []
    for _ in range(3):
        started = time.process_time()
        with suppress(Refusal):
            reader.read(typed, floor)
        times.append(time.process_time() - started)
    return min(times)


def measure(path: Path, shows_misses: bool) -> None:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    moves: Counter[str] = Counter()
    others: Counter[str] = Counter()
    for case in cases:
        verdict, said = judge(case)
        (others if isinstance(case["means"], str) else moves)[verdict] += 1
        if shows_misses and verdict != "right":
            print(f"  {verdict} {case['id']} {case['lines'][-1:]} {case['say']} => {case['means']}: {said[:90]}")
    print(
        f"{path.name}: of {moves.total()} moves, {moves['right']} played and {moves['offered']} rightly offered. "
        f"Of {others.total()} other lines, {others['needless']} got an offer and {others['missed']} the wrong reply. "
        f"Misread: {(moves + others)['misread']}."
    )
    if not shows_misses:
        median = statistics.median(seconds_to_read(case, case["say"]) for case in cases)
        tale = " ".join(case["say"] for case in cases)
        growth = {size: seconds_to_read(cases[0], tale[:size]) for size in (250, 500, 1000, reader.MAX_LINE_LENGTH)}
        by_length = ", ".join(f"{size} characters {seconds * 1000:.1f} ms" for size, seconds in growth.items())
        print(f"  Reading takes {median * 1000:.2f} ms at the median. {by_length}.")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        if argument.endswith(".jsonl"):
            measure(Path(argument), "--misses" in sys.argv)
