"""How well receipts are read: python -m benchmarks.receipts FOLDER [--only texts|photos] [--part build|held-out]

FOLDER holds the receipts and a labels.jsonl of `file`, `total`, `time` and `items`, with null for what is not judged.
The held-out part is every third file by name.
"""

import argparse
import json
import resource
import statistics
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from gm.core.errors import DamagedError
from gm.games.receipt_wars.receipts.reader.document import needs_ocr, read_document

FIELDS = ("total", "time", "items")


def judge(label: dict[str, Any], content: bytes) -> Counter[str]:
    try:
        read = read_document(content).to_json()
    except DamagedError:
        read = dict.fromkeys(FIELDS) | {"unsure": FIELDS, "doubts": {}}
    tally: Counter[str] = Counter()
    for field in (field for field in FIELDS if label[field] is not None):
        right, flagged = read[field] == label[field], field in read["unsure"]
        tally.update({field: 1, f"{field} right": right, "fields": 1})
        tally.update({"silently wrong": not right and not flagged, "right but flagged": right and flagged})
        if flagged or not right:
            verdict = f"{'right' if right else 'WRONG'}, {read['doubts'].get(field, 'no warning')}"
            print(f"  {label['file']} {field}: {read[field]} for {label[field]}: {verdict}", file=sys.stderr)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["texts", "photos"])
    parser.add_argument("--part", choices=["build", "held-out"])
    asked = parser.parse_args()
    labels = map(json.loads, (asked.folder / "labels.jsonl").read_text(encoding="utf-8").splitlines())
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = defaultdict(list)
    for place, label in enumerate(sorted(labels, key=lambda label: label["file"])):
        content = (asked.folder / label["file"]).read_bytes()
        part, kind = "held-out" if place % 3 == 2 else "build", "photos" if needs_ocr(content) else "texts"
        if asked.part in (None, part) and asked.only in (None, kind):
            started = time.perf_counter()
            tally = judge(label, content)
            seconds[kind].append(time.perf_counter() - started)
            for group in (part, kind, "all"):
                tallies[group] += tally
    for group, tally in sorted(tallies.items()):
        scores = ", ".join(f"{field} {tally[f'{field} right']}/{tally[field]}" for field in FIELDS)
        warnings = ", ".join(f"{name} {tally[name]}" for name in ("silently wrong", "right but flagged"))
        print(f"{group}: {scores}; of {tally['fields']} fields, {warnings}")
    for kind, taken in seconds.items():
        print(f"{kind}: median {statistics.median(taken):.3f} s, slowest {max(taken):.3f} s")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
