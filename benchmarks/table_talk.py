"""How much table talk is understood: python -m benchmarks.table_talk CASES.jsonl... [GAME...]"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from gm.cli.cases import table_after
from gm.table.table import Table


def judge(case: dict[str, Any]) -> tuple[str, str]:
    """The verdict (right, missed, or misread as a different move) and what the table said."""
    table = table_after(case["play"], case["lines"])
    reply = table.play(case["say"])
    said = reply.message or " ".join(fact.text for fact in reply.facts)
    if isinstance(case["means"], str):
        as_meant = reply.accepted == (case["means"] == "question")
        return "misread" if reply.changed else "right" if as_meant else "missed", said
    if not reply.changed:
        return "missed", said
    meant = table_after(case["play"], case["lines"] + case["means"])
    return "right" if _moves(table) == _moves(meant) else "misread", said


def _moves(table: Table) -> list[str]:
    """In any order, and with a roll as its total, since `7` and `3+4` have the same effect."""
    history = table.history
    moves = (move for position in history.path(history.head) for move in history.records[position.turn].moves)
    return sorted(json.dumps(move | {"faces": None} if "total" in move else move, sort_keys=True) for move in moves)


def main(arguments: list[str]) -> None:
    games = [argument for argument in arguments if not argument.endswith(".jsonl")]
    for path in (Path(argument) for argument in arguments if argument.endswith(".jsonl")):
        tallies: dict[str, Counter[str]] = defaultdict(Counter)
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            if games and case["play"][0] not in games:
                continue
            verdict, said = judge(case)
            tallies[case["play"][0]][verdict] += 1
            if verdict != "right":
                print(f"  {verdict} {case['id']}: {case['say']!r} means {case['means']}: {said[:150]}", file=sys.stderr)
        for game, tally in tallies.items():
            print(f"{path.name} {game}: {tally['right']} of {tally.total()} right, {tally['misread']} misread")


if __name__ == "__main__":
    main(sys.argv[1:])
