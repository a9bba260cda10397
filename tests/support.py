"""Shortcuts that many tests share."""

import json
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

from gm.core.request import DiceMode
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import start_game
from gm.table.store import Store

ROOT = Path(__file__).parent.parent
EXAMPLES = sorted((ROOT / "transcripts").glob("*.jsonl"))
FAIRTALE = [sys.executable, "-m", "gm"]


class Person:
    def __init__(self, *answers):
        self.answers, self.heard = list(answers), ""

    def ask(self, question, default=""):
        return self.answers.pop(0) or default

    def tell(self, text):
        self.heard += text

    def working(self, text):
        return nullcontext()


def new_table(game, players=(), npcs=(), lines=(), dice="manual", seed=1, narrator=None, store=None, **options):
    wishes = Wishes(players, npcs, options, may_read_files=True)
    store = store or Store(Database.in_memory())
    table = start_game(load_game(game), wishes, store, narrator or Storyteller(), DiceMode(dice), seed)
    for line in lines:
        reply = table.say(line)
        assert reply.accepted, reply.message
    return table


def age_shift(*lines, players=("Ada:30",), npcs=("Mira:25:steady", "Bram:41:steady"), **how):
    return new_table("age-shift", players, npcs, lines, **how)


def some_legal_line(reply, luck):
    """`roll`, or one of the choices on offer."""
    options = reply.awaiting.options
    return luck.pick(options[reply.awaiting.who[0]]).line if options else "roll"


def play_to_the_end(table, luck):
    """Yields every reply."""
    reply = table.look()
    while not reply.over:
        reply = table.say(some_legal_line(reply, luck))
        assert reply.accepted, reply.message
        yield reply


def fairtale(*arguments, stdin=""):
    """Runs the real command."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([*FAIRTALE, *map(str, arguments)], input=data, capture_output=True, timeout=120)
    done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
