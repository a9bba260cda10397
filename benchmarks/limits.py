"""Runs the real command on hard input just under and just past each size limit, with memory and CPU time capped.

python -m benchmarks.limits [WORD]      Only the limits with WORD in their name. Needs Linux.
"""

import io
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from gm.cli.cases import MAX_CASES_BYTES
from gm.core.names import MAX_NAME_LENGTH
from gm.core.settings import MAX_SETTINGS_BYTES
from gm.games.age_shift.rules import MAX_AGE, MAX_SEATS
from gm.games.expedition.dice import MAX_DICE
from gm.games.expedition.mission.file import MAX_FILE_BYTES
from gm.games.expedition.seating import MAX_PEOPLE
from gm.games.receipt_wars.receipts.reader.document import MAX_FILE_SIZE
from gm.games.receipt_wars.receipts.reader.text import MAX_LINES, MAX_TEXT_LENGTH
from gm.games.receipt_wars.rules import MAX_FIGHTERS
from gm.narration.validators import MAX_NARRATION_LENGTH
from gm.reader import MAX_LINE_LENGTH
from gm.table.transcript import MAX_TRANSCRIPT_BYTES

MEMORY_CAP = 2**30
CPU_SECONDS_CAP = 30

ROOT = Path(__file__).parent.parent
TABLE = ["age-shift", "--player", "Ada:30", "--npc", "Mira:25"]
PLAY = ["play", "--json", "--seed", "1", "--dice", "auto"]


class Trial(NamedTuple):
    arguments: list[str]
    files: dict[str, bytes] | None = None
    typed: str = ""


class Limit(NamedTuple):
    name: str
    size: int
    trial: Callable[[int], Trial]
    refusal: str
    """Words that are printed past the limit, and only then."""


def filled(start: str, unit: str, size: int) -> bytes:
    """Whole units, and then spaces up to exactly `size`."""
    return (start + unit * ((size - len(start)) // len(unit))).ljust(size).encode()


def seats(flag: str, number: int, details: str, letters: int = 2) -> list[str]:
    return [f"{flag}={'N'.ljust(letters - 1, 'a')}{chr(ord('b') + seat)}:{details}" for seat in range(number)]


def transcript(unit: str, size: int) -> Trial:
    game = (ROOT / "transcripts/age-shift-family.jsonl").read_text(encoding="utf-8")
    return Trial(["replay", "game.jsonl", "--json"], {"game.jsonl": filled(game, unit, size)})


def crowded_transcript(size: int) -> Trial:
    """One line of empty objects takes the most memory that JSON can."""
    header = (ROOT / "transcripts/age-shift-family.jsonl").read_text(encoding="utf-8").splitlines()[0]
    content = filled(header + '\n{"turn": 0, "moves": [', "{},", size - 4) + b"{}]}"
    return Trial(["replay", "game.jsonl", "--json"], {"game.jsonl": content})


def cases(text: str, size: int = 0) -> Trial:
    case = json.dumps({"id": 1, "play": TABLE, "text": text}) + "\n"
    return Trial(["check", "cases.jsonl", "--json"], {"cases.jsonl": filled(case, "\n", size or len(case))})


def dotted_key(size: int) -> bytes:
    """TOML's deepest nesting for its size."""
    return filled("", "a.", size - 5) + b"a = 1"


def receipt(content: bytes) -> Trial:
    return Trial(["receipt", "receipt", "--json"], {"receipt": content})


def picture(side: int, size: int = 0) -> Trial:
    from PIL import Image, ImageDraw

    paper, file = Image.new("RGBA", (side, side), "white"), io.BytesIO()
    ImageDraw.Draw(paper).text((side / 9, side / 9), "21:36\nTOTAL 23.96", "black", font_size=side / 20)
    paper.save(file, "PNG", compress_level=1)
    return receipt(file.getvalue().ljust(size, b"\0"))


def limits() -> Iterator[Limit]:
    def play(*arguments: str, typed: str = "", files: dict[str, bytes] | None = None) -> Trial:
        return Trial([*PLAY, *arguments], files, typed)

    def row(length: int) -> str:
        return "2 x 1.11 2.22 12:34 ".ljust(length - 1, "1") + "\n"

    yield Limit("Line", MAX_LINE_LENGTH, lambda n: play(*TABLE, typed=("Adda 1," * n)[:n]), "A line may")
    yield Limit("Name", MAX_NAME_LENGTH, lambda n: play("age-shift", *seats("--player", 12, "30", n)), "longer than")
    yield Limit(
        "Seats", MAX_SEATS, lambda n: play("age-shift", *seats("--player", n, "10000"), typed="hint"), "Shift needs"
    )
    yield Limit(
        "Age, NPCs to the end", MAX_AGE, lambda n: play("age-shift", *seats("--npc", 2, f"{n}:steady")), "must be"
    )
    yield Limit("Fighters", MAX_FIGHTERS, lambda n: play("receipt-wars", *seats("--npc", n, "9,9,9")), "fight needs")
    yield Limit("Base", MAX_PEOPLE, lambda n: play("expedition", f"--option=people={n}", typed="go"), "A base has")
    yield Limit("Pool", MAX_DICE, lambda n: Trial(["odds", "contest", f"{n}d20", f"{n}d19"]), "may hold")
    yield Limit("Transcript, blank lines", MAX_TRANSCRIPT_BYTES, lambda n: transcript("\n", n), "the limit")
    yield Limit("Transcript, short lines", MAX_TRANSCRIPT_BYTES, lambda n: transcript("{}\n", n), "the limit")
    yield Limit("Transcript, one line", MAX_TRANSCRIPT_BYTES, crowded_transcript, "the limit")
    yield Limit("Cases", MAX_CASES_BYTES, lambda n: cases("Ada waits.", n), "the limit")
    yield Limit("Narration", MAX_NARRATION_LENGTH, lambda n: cases((("Ada and " * 70 + "win. ") * 40)[:n]), "too long")
    yield Limit(
        "Settings", MAX_SETTINGS_BYTES, lambda n: Trial(["settings"], {"settings.toml": dotted_key(n)}), "the limit"
    )
    yield Limit(
        "Mission file",
        MAX_FILE_BYTES,
        lambda n: play("expedition", "--mission=party.toml", files={"party.toml": dotted_key(n)}),
        "the limit",
    )
    yield Limit("Receipt, lines", MAX_LINES, lambda n: receipt(row(82).encode() * n), "the limit")
    yield Limit("Receipt, text", MAX_TEXT_LENGTH, lambda n: receipt(filled("", row(200), n)), "the limit")
    yield Limit("Receipt, file", MAX_FILE_SIZE, lambda n: picture(1000, n), "the limit")
    yield Limit("Picture, pixels a side", 8000, picture, "the limit")


def cap() -> None:
    # Not RLIMIT_AS: numerical libraries reserve far more addresses than they ever use.
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def write_files(limit: Limit, size: int, home: Path) -> tuple[list[str], str]:
    trial = limit.trial(size)
    for name, content in (trial.files or {}).items():
        (home / name).write_bytes(content)
    return trial.arguments, trial.typed


def measure(limit: Limit, size: int) -> tuple[str, bool]:
    """The cost of one run, and whether it ended as it should."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as said, tempfile.TemporaryFile() as typed:
        arguments, line = write_files(limit, size, Path(folder))
        typed.write(line.encode())
        typed.seek(0)
        environment = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "FAIRTALE_HOME": folder}
        command = [sys.executable, "-m", "gm", *arguments]
        child = subprocess.Popen(
            command, stdin=typed, stdout=said, stderr=said, cwd=folder, env=environment, preexec_fn=cap
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        output = said.read().decode(errors="replace")
    crashed = child.returncode < 0 or "Traceback" in output or "MemoryError" in output
    sound = not crashed and (limit.refusal in output) == (size > limit.size)
    cost = f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss / 2**10:.0f} MB"
    return cost if sound else f"{cost} FAILED with exit {child.returncode}: {output[-200:]!r}", sound


def main() -> int:
    wanted, failures = "".join(sys.argv[1:]).lower(), 0
    print("| input | size | at the limit | one past it |\n|---|---|---|---|")
    for limit in limits():
        if wanted in limit.name.lower():
            (under, fits), (past, refused) = measure(limit, limit.size), measure(limit, limit.size + 1)
            print(f"| {limit.name} | {limit.size:,} | {under} | {past} |", flush=True)
            failures += not (fits and refused)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
