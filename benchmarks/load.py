"""Holds many open tables on a real server: latency, the most moves a second, memory, and what a crash loses.

    python -m benchmarks.load [--only sqlite|postgresql] [--tables N] [--rate N] [--seconds N]

Moves arrive at random moments whether or not the server keeps up, and each is timed from when it was due.
It needs Linux, and starts its own PostgreSQL with .ci/postgres.
"""

import argparse
import asyncio
import gc
import json
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.load_client import Connection, Player
from gm.core.settings import Settings
from gm.server.launch import listen
from gm.table.database import Database
from gm.table.store import Store

TARGET_MS = 100
POSTGRES = Path(__file__).parent.parent / ".ci" / "postgres"

AGE_SHIFT = {"game": "age-shift", "players": ["Ada:30", "Bo:12"], "npcs": ["Mira:25", "Bram:41"]}
RECEIPT_WARS = {"game": "receipt-wars", "players": ["Ada:8,9,7"], "npcs": ["Cy:7,8,9", "Di:9,7,8"]}
EXPEDITION = {"game": "expedition"}
MIX = [AGE_SHIFT] * 6 + [RECEIPT_WARS] * 3 + [EXPEDITION]

_STEPS = (1.5, 2, 2.5, 3, 3.5, 4, 5, 6)
_SECONDS_A_STEP = 5
_SECONDS_OF_A_CRASH = 8


class Timing(NamedTuple):
    answered: list[float]
    streamed: list[float]

    def __str__(self) -> str:
        answered = ", ".join(f"p{share} {percentile(self.answered, share):.0f}" for share in (50, 99))
        return f"answer {answered} ms; event p99 {percentile(self.streamed, 99):.0f} ms; {len(self.answered):,} moves"

    @property
    def holds(self) -> bool:
        return percentile(self.answered, 99) < TARGET_MS


def percentile(values: list[float], share: int) -> float:
    return 1000 * sorted(values)[len(values) * share // 100]


def cpu_seconds(process_ids: list[int]) -> float:
    fields = [Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in process_ids]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


class Server:
    def __init__(self, home: Path, database_url: str, workers: int) -> None:
        self.settings = Settings.model_validate({"home": home, "database_url": database_url or None})
        self.database_url, self.workers, self._log = database_url, workers, home / "log"
        flags = ["--port", "0", "--workers", str(workers), "--rate", "1000000", "--narrator", "storyteller"]
        own = {"FAIRTALE_HOME": str(home), "FAIRTALE_DATABASE_URL": database_url, "FAIRTALE_SERVER_KEY": ""}
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "gm", "serve", *flags], stdout=subprocess.PIPE, stderr=log, env=os.environ | own
            )
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().rpartition(b":")[2])
        while len(self.worker_ids()) < workers:
            time.sleep(0.1)

    def worker_ids(self) -> list[int]:
        return [json.loads(line)["worker"] for line in self._log.read_text().splitlines() if "startup complete" in line]

    def megabytes(self) -> int:
        reports = (Path(f"/proc/{each}/status").read_text() for each in {self.process.pid, *self.worker_ids()})
        return sum(int(size) for report in reports for size in re.findall(r"VmRSS:\s*(\d+)", report)) // 1024

    def kill_a_worker(self) -> None:
        os.kill(self.worker_ids()[0], signal.SIGKILL)

    def crash_the_database(self) -> None:
        subprocess.run([POSTGRES, "crash", self.database_url], check=True)


async def offer(players: list[Player], rate: float, seconds: float, luck: Random) -> Timing:
    made: list[tuple[Player, int, float, float]] = []

    async def move(player: Player, due: float) -> None:
        turn = await player.move()
        made.append((player, turn, due, time.perf_counter()))

    began = time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for due in sorted(began + luck.uniform(0, seconds) for _ in range(round(rate * seconds))):
            await asyncio.sleep(due - time.perf_counter())
            moves.create_task(move(luck.choice(players), due))
    await streams_catch_up(players)
    return Timing(
        [answered - due for _, _, due, answered in made],
        [dict(player.heard).get(turn, float("inf")) - due for player, turn, due, _ in made],
    )


async def streams_catch_up(players: list[Player]) -> None:
    deadline = time.perf_counter() + 20
    while any(len(each.heard) < len(each.acknowledged) for each in players) and time.perf_counter() < deadline:
        await asyncio.sleep(0.05)


def audit(server: Server, players: list[Player]) -> str:
    """Compares what the players were told with what the database holds."""
    store = Store(Database.open(server.settings))
    lost = twice = 0
    for player in players:
        kept = {record.turn: record.said for record, *_ in store.records(player.id)}
        lost += sum(kept.get(turn) != line for turn, line in player.acknowledged.items())
        twice += len(kept.keys() - player.acknowledged.keys())
    store.database.close()
    wrong = sum([turn for turn, _ in player.heard] != sorted(player.acknowledged) for player in players)
    moves = sum(len(player.acknowledged) - 1 for player in players)
    return f"{moves:,} acknowledged, {lost} lost, {twice} applied twice; {wrong} streams with a gap or a repeat"


async def crash(players: list[Player], rate: float, luck: Random, strike: Callable[[], None]) -> str:
    before = sum(player.retries for player in players)
    load = asyncio.create_task(offer(players, rate, _SECONDS_OF_A_CRASH, luck))
    await asyncio.sleep(2)
    await asyncio.to_thread(strike)
    longest = max((await load).answered)
    return f"{sum(player.retries for player in players) - before} retries, longest wait {longest:.1f} s"


async def beside_a_solver(server: Server, players: list[Player], rate: float, seconds: float, luck: Random) -> str:
    """One more client asks for hints without a pause, each in a game that the solver has not seen."""
    connection, hints = Connection(server.port), 0

    async def think() -> None:
        nonlocal hints
        for age in count(60):
            _, game = await connection.ask("POST", "/api/games", {}, AGE_SHIFT | {"players": [f"Ada:{min(age, 99)}"]})
            token = {"Authorization": f"Bearer {game['token']}"}
            await connection.ask("POST", f"/api/games/{game['id']}/lines", token, {"line": "hint"})
            hints += 1

    thinking = asyncio.create_task(think())
    timing = await offer(players, rate, seconds, luck)
    thinking.cancel()
    connection.close()
    return f"{timing}; {hints} hints"


async def cost_of_a_bare_route(home: Path, rate: float, seconds: float, luck: Random) -> float:
    """In milliseconds of CPU, at the same rate and under the same HTTP server."""
    with listen("127.0.0.1", 0) as listener:
        command = ["-m", "uvicorn", "benchmarks.bare_route:app", "--fd", str(listener.fileno()), "--http", "h11"]
        own = os.environ | {"BARE_DATABASE": str(home / "bare.db")}
        peer = subprocess.Popen(
            [sys.executable, *command, "--log-level", "error"], env=own, pass_fds=[listener.fileno()]
        )
        idle = [Connection(listener.getsockname()[1]) for _ in range(50)]

    async def move() -> None:
        connection = idle.pop(0)
        await connection.ask("POST", "/games/1/lines", {}, {"line": "roll"})
        idle.append(connection)

    with peer:
        await move()
        cpu, began, moves = cpu_seconds([peer.pid]), time.perf_counter(), round(rate * seconds)
        async with asyncio.TaskGroup() as group:
            for due in sorted(began + luck.uniform(0, seconds) for _ in range(moves)):
                await asyncio.sleep(due - time.perf_counter())
                group.create_task(move())
        spent = cpu_seconds([peer.pid]) - cpu
        peer.terminate()
    return 1000 * spent / moves


async def measure(server: Server, tables: int, rate: float, seconds: float) -> None:
    luck, idle = Random(1), server.megabytes()
    players = [Player(server.port, luck) for _ in range(tables)]
    waiting = zip(players, islice(cycle(MIX), tables), strict=True)

    async def seat() -> None:
        for player, game in waiting:
            await player.sit_down(game)

    await asyncio.gather(*(seat() for _ in range(4)))
    await streams_catch_up(players)
    gc.freeze()
    cpu, own_cpu = cpu_seconds(server.worker_ids()), time.process_time()
    timing = await offer(players, rate, seconds, luck)
    report(f"{rate:.0f} a second", timing)
    cost = 1000 * (cpu_seconds(server.worker_ids()) - cpu) / len(timing.answered)
    report("workers use", f"{cost:.1f} ms of CPU a move; {server.megabytes()} MB, from {idle} MB idle")
    report("players use", f"{1000 * (time.process_time() - own_cpu) / len(timing.answered):.1f} ms of CPU a move")
    bare = await cost_of_a_bare_route(server.settings.home, rate, seconds, luck)
    report("a bare route uses", f"{bare:.2f} ms of CPU a move, so a move costs {cost / bare:.1f} times as much")
    report("beside a solver", await beside_a_solver(server, players, rate, seconds, luck))
    most = rate if timing.holds else 0
    for step in _STEPS if timing.holds else ():
        timing = await offer(players, rate * step, _SECONDS_A_STEP, luck)
        report(f"{rate * step:.0f} a second", timing)
        if not timing.holds:
            break
        most = rate * step
    report("most sustained", f"{most:.0f} moves a second with p99 under {TARGET_MS} ms; {server.megabytes()} MB")
    if server.workers > 1:
        report("worker killed", await crash(players, rate, luck, server.kill_a_worker))
        report("database crashed", await crash(players, rate, luck, server.crash_the_database))
    report("audit", audit(server, players))
    for player in players:
        player.leave()


def report(what: str, figures: object) -> None:
    print(f"  {what:<18} {figures}", flush=True)


@contextmanager
def database(kind: str) -> Iterator[str]:
    url = subprocess.check_output([POSTGRES], text=True).strip() if kind == "postgresql" else ""
    try:
        yield url
    finally:
        if url:
            subprocess.run([POSTGRES, "stop", url], check=True)


def main() -> None:
    workers = {"sqlite": 1, "postgresql": 2}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=workers)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=100)
    parser.add_argument("--seconds", type=float, default=25)
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for kind in [asked.only] if asked.only else workers:
        print(f"{kind}, {workers[kind]} worker(s), {asked.tables:,} open tables, {os.cpu_count()} cores", flush=True)
        with tempfile.TemporaryDirectory() as home, database(kind) as url:
            server = Server(Path(home), url, workers[kind])
            with server.process:
                try:
                    asyncio.run(measure(server, asked.tables, asked.rate, asked.seconds))
                finally:
                    server.process.terminate()


if __name__ == "__main__":
    main()
