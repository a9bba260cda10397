"""A worker on a thread, and the people who visit it."""

import asyncio
import json
import threading
import time
from contextlib import contextmanager

import httpx2
import uvicorn

from gm.server.app import create_app
from gm.server.launch import listen

KEY = "a-key-of-sixteen-letters"
LAN = {"key": KEY, "address": "http://table.example:8000"}
HOSTED = {"key": KEY, "address": "https://games.example", "hosted": True}
AGE_SHIFT = {"game": "age-shift", "players": ["Ada:30", "Bo:12"], "npcs": ["Mira:25:steady"], "seed": 1}


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return result


class Api(httpx2.Client):
    def __init__(self, address, service=None):
        super().__init__(base_url=address, timeout=60, trust_env=False, verify=False)  # Plain HTTP: skip loading CAs.
        self.service = service

    def create(self, **asked):
        return Screen(self, self.post("/api/games", json=asked or AGE_SHIFT, headers=bearer(KEY)))

    def join(self, code, *seats):
        guest = Screen(self, self.post("/api/join", json={"code": code}))
        for seat in seats:
            guest.ask("PUT", f"/seats/{seat}").raise_for_status()
        return guest


class Screen:
    """One token's holder."""

    def __init__(self, api, admission):
        assert admission.is_success, admission.text
        self.api, self.admission, self.game = api, admission, admission.json()
        self.id, self.code, self.token = self.game["id"], self.game["code"], self.game["token"]
        self.path = f"/api/games/{self.id}"

    def through(self, api):
        return Screen(api, self.admission)

    def ask(self, method, path="", headers=None, **more):
        return self.api.request(method, self.path + path, headers=bearer(self.token) | (headers or {}), **more)

    def get(self, path=""):
        return self.ask("GET", path).raise_for_status().json()

    def send(self, line, key=None, **more):
        return self.ask("POST", "/lines", {"Idempotency-Key": key} if key else {}, json={"line": line, **more})

    def play(self, *lines):
        for line in lines:
            answer = self.send(line).json()
            assert answer["accepted"], answer["message"]
        return answer

    def finish(self):
        position = self.get()["position"]
        while awaiting := position["awaiting"]:
            options = awaiting["options"].get(awaiting["who"][0])
            position = self.play(options[0]["line"] if options else "roll")
        return position

    @contextmanager
    def watching(self, query="", headers=None):
        with self.api.stream("GET", f"{self.path}/events{query}", headers=bearer(self.token) | (headers or {})) as got:
            assert got.status_code == 200
            yield Events(got)


class Events:
    def __init__(self, response):
        self._lines = response.iter_lines()
        self.last_id = None

    def __iter__(self):
        fields = {}
        for line in self._lines:
            assert line != ": ping", "The stream has fallen silent."
            if line:
                name, _, value = line.partition(": ")
                fields[name] = value
                continue
            self.last_id = fields.get("id", self.last_id)
            if "event" in fields:
                yield fields["event"], json.loads(fields["data"])
            fields = {}

    def next(self, wanted):
        return next(data for name, data in self if name == wanted)


@contextmanager
def running(service):
    server = uvicorn.Server(uvicorn.Config(create_app(service), log_config=None, access_log=False, ws="none"))
    loop = asyncio.new_event_loop()
    with listen("127.0.0.1", 0) as listener, Api(f"http://127.0.0.1:{listener.getsockname()[1]}", service) as api:
        thread = threading.Thread(target=loop.run_until_complete, args=[server.serve([listener])], daemon=True)
        thread.start()
        eventually(lambda: server.started)
        try:
            yield api
        finally:
            loop.call_soon_threadsafe(service.rooms.end_streams)
            server.should_exit = True
            thread.join()
            loop.close()
