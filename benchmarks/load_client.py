"""The players of the load benchmark. They speak bare HTTP, because they share the cores with the server."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from random import Random
from typing import Any

_SECONDS_BEFORE_RETRY = 0.5
_BROKEN = (OSError, asyncio.IncompleteReadError)


class Connection:
    def __init__(self, port: int) -> None:
        self._port = port
        self._ends: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, headers: dict[str, str], body: object = None) -> tuple[int, Any]:
        reader, status, answered = await self._send(method, path, headers, body)
        return status, json.loads(await reader.readexactly(int(answered["content-length"])))

    async def events(self, path: str, headers: dict[str, str]) -> AsyncIterator[bytes]:
        reader, status, _ = await self._send("GET", path, headers, None)
        while status == 200 and (size := int(await reader.readuntil(b"\r\n"), 16)):
            for event in (await reader.readexactly(size + 2)).split(b"\n\n")[:-1]:
                yield event

    def close(self) -> None:
        if self._ends:
            self._ends[1].close()
        self._ends = None

    async def _send(
        self, method: str, path: str, headers: dict[str, str], body: object
    ) -> tuple[asyncio.StreamReader, int, dict[str, str]]:
        if self._ends is None or self._ends[0].at_eof():
            self.close()
            self._ends = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._ends
        content = "" if body is None else json.dumps(body)
        fields = {"Host": "localhost", "Content-Type": "application/json", "Content-Length": len(content), **headers}
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n{content}".encode())
        first, *rest = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        return reader, int(first.split()[1]), dict(line.split(": ", 1) for line in rest)


class Player:
    """One table: a connection for its moves, and an open event stream."""

    def __init__(self, port: int, luck: Random) -> None:
        self._moves, self._stream = Connection(port), Connection(port)
        self._luck = luck
        self._one_at_a_time = asyncio.Lock()
        self.acknowledged: dict[int, str] = {0: ""}
        """The line of each turn that the server said it had made."""
        self.heard: list[tuple[int, float]] = []
        """Each turn that the stream brought, and when."""
        self.retries = 0

    async def sit_down(self, game: dict[str, Any]) -> None:
        status, created = await self._moves.ask("POST", "/api/games", {}, game)
        if status != 201:
            raise RuntimeError(created)
        self.id, self._awaiting = created["id"], created["position"]["awaiting"]
        self._path, self._token = f"/api/games/{self.id}", {"Authorization": f"Bearer {created['token']}"}
        self._watching = asyncio.create_task(self._watch())

    async def move(self) -> int:
        """Sends one legal line, with one key, until it is acknowledged. Returns its turn."""
        async with self._one_at_a_time:
            said, headers = self._choose(), self._token | {"Idempotency-Key": str(len(self.acknowledged))}
            while True:
                try:
                    status, answer = await self._moves.ask("POST", f"{self._path}/lines", headers, said)
                    if status != 503:
                        break
                except _BROKEN:
                    self._moves.close()
                self.retries += 1
                await asyncio.sleep(_SECONDS_BEFORE_RETRY)
            if not answer.get("changed") or answer["turn"] in self.acknowledged:
                raise RuntimeError(f"{said} got {status}: {answer.get('message')}")
            self._awaiting, self.acknowledged[answer["turn"]] = answer["awaiting"], said["line"]
            return int(answer["turn"])

    def leave(self) -> None:
        self._watching.cancel()
        self._moves.close()
        self._stream.close()

    def _choose(self) -> dict[str, Any]:
        if self._awaiting is None:
            return {"line": "undo"}
        options = self._awaiting["options"].get(self._awaiting["who"][0])
        return {"line": self._luck.choice(options)["line"] if options else "roll", "answering": self._awaiting["id"]}

    async def _watch(self) -> None:
        """Reconnects as a browser does."""
        while True:
            place = {"Last-Event-ID": str(self.heard[-1][0])} if self.heard else {}
            with suppress(*_BROKEN):
                async for event in self._stream.events(f"{self._path}/events", self._token | place):
                    if event.startswith(b"event: turn"):
                        self.heard.append((int(event.rpartition(b"id: ")[2]), time.perf_counter()))
            self._stream.close()
            await asyncio.sleep(1)
