import json
import os
import signal
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from gm.core.errors import SetupError
from gm.server import exposure
from gm.server.launch import listen
from tests.databases import on_postgres
from tests.server.harness import KEY, Api, eventually
from tests.support import FAIRTALE, fairtale


@contextmanager
def served(log, *flags, **environment):
    command = [*FAIRTALE, "serve", "--port", "0", *flags]
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, env=os.environ | environment
        ) as run,
        Api(run.stdout.readline().split()[-1]) as api,
    ):
        try:
            yield run, api
        finally:
            run.terminate()


def entries(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to another process.")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_serve_listens_on_loopback_logs_json_and_ends_its_streams_to_stop(tmp_path, stop):
    with served(tmp_path / "log") as (process, api):
        assert api.base_url.host == "127.0.0.1"
        assert api.get("/healthz").json() == {"status": "ok"}
        assert "/api/games" in api.get("/openapi.json").json()["paths"]
        with api.create().watching() as events:
            events.next("turn")
            process.send_signal(stop)
            assert list(events) == []
        assert process.wait(30) == 0
    assert {entry["level"] for entry in entries(tmp_path / "log")} == {"info"}


@on_postgres
def test_a_killed_worker_is_replaced_and_no_move_is_lost(tmp_path, settings):
    log = tmp_path / "log"

    def workers():
        return {entry["worker"] for entry in entries(log) if entry["event"] == "Application startup complete."}

    with served(log, "--workers", "2", FAIRTALE_DATABASE_URL=settings.database_url.get_secret_value()) as (
        process,
        api,
    ):
        eventually(lambda: len(workers()) == 2)
        api.headers["Connection"] = "close"
        host = api.create()
        host.send("Ada 2", key="k")
        os.kill(next(entry["worker"] for entry in entries(log) if "/lines" in entry.get("route", "")), signal.SIGKILL)
        assert host.send("Ada 2", key="k").json()["repeated"]
        eventually(lambda: len(workers()) == 3)
        assert host.play("Bo 2")["turn"] == 2
    assert process.returncode == 0


def test_a_server_that_cannot_start_says_why():
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        for flags, reason in [(["--port", port], "Cannot listen"), (["--workers", 2], "PostgreSQL")]:
            done = fairtale("serve", *flags)
            assert (done.returncode, reason in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "networks",
    [
        {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20", "eth0": ("fe80::1", 0, 2)},
        {"en0": "192.168.1.20", "bridge100": "192.168.0.1", "utun3": "192.168.0.2"},
        {"VMware Virtual Ethernet Adapter for VMnet8": "192.168.0.1", "Intel(R) Wi-Fi 6 AX201": "192.168.1.20"},
    ],
    ids=["linux", "macos", "windows"],
)
def test_lan_picks_the_home_network_and_keeps_a_private_key_of_its_own(home, monkeypatch, networks):
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in networks.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    config = exposure.configure(home, "0.0.0.0", 8000, None, None)
    assert (config.address, config.hosted) == ("http://192.168.1.20:8000", False)
    assert config.key and config.key == exposure.configure(home, "0.0.0.0", 8000, None, None).key
    assert os.name != "posix" or (home / "server.key").stat().st_mode & 0o077 == 0


def test_a_public_url_needs_a_good_key_and_is_read_as_a_browser_writes_it(home, monkeypatch):
    def address(url, key):
        monkeypatch.setenv(exposure.KEY_VARIABLE, key)
        return exposure.configure(home, "127.0.0.1", 8000, url, None).address

    assert address("HTTPS://Games.Example:443/", KEY) == "https://games.example"
    bad_keys = [("https://games.example", key) for key in ("", "short")]
    bad_urls = [
        (url, KEY) for url in ("games.example", "https://games.example/play", "https://[", "ftp://games.example")
    ]
    for url, key in bad_keys + bad_urls:
        with pytest.raises(SetupError):
            address(url, key)
