"""Kills `fairtale` at random moments of play and counts the moves lost: python -m benchmarks.kills [KILLS]"""

import json
import os
import random
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from gm.core.settings import load_settings
from gm.narration.narrator import Silence
from gm.table.database import Database
from gm.table.opening import resume_game
from gm.table.store import Store

PLAY = [sys.executable, "-m", "gm", "play", "age-shift", "--player", "Ada:9000", "--npc", "Mira:25", "--json"]
ANSWERS = {"declaration": "2", "exchange_target": "Mira"}


def play_until_killed(home: Path, seconds: float) -> list[dict[str, object]]:
    """Every reply that arrived whole."""
    environment = os.environ | {"FAIRTALE_HOME": str(home)}
    with subprocess.Popen(PLAY, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, env=environment) as game:
        assert game.stdin and game.stdout
        replies = [json.loads(game.stdout.readline())]
        threading.Timer(seconds, game.kill).start()
        with suppress(OSError, ValueError):
            while True:
                game.stdin.write(f"{ANSWERS.get(replies[-1]['awaiting']['kind'], 'roll')}\n".encode())
                replies.append(json.loads(game.stdout.readline()))
    return replies


def moves_lost(home: Path, kills: int) -> tuple[int, int]:
    """Lost, and acknowledged. The database is opened afresh after each kill, as `resume` would open it."""
    lost = acknowledged = 0
    for kill in range(kills):
        replies = play_until_killed(home, random.Random(kill).uniform(0, 0.15))
        database = Database.open(load_settings(home=home))
        table = resume_game(str(replies[0]["id"]), Store(database), Silence())
        database.engine.dispose()
        saved = [table.game.report.view(position.state) for position in table.history.positions]
        lost += sum(saved[turn : turn + 1] != [reply["state"]] for turn, reply in enumerate(replies))
        acknowledged += len(replies) - 1
    return lost, acknowledged


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        lost, acknowledged = moves_lost(Path(folder), kills)
    print(f"{kills} kills: {lost} of {acknowledged} acknowledged moves lost")
