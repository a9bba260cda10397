"""The guide's example, built as a wheel and installed, in every door."""

import json
import re
import runpy
import shutil

import anyio
import pytest
from mcp import Client, StdioServerParameters

import gm
from gm.cli.interview import interviewed
from gm.core.settings import load_settings
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.server.config import ServerConfig
from gm.server.service import Service
from tests.chat.apps import Chat
from tests.kit.installing import PIG
from tests.server.harness import running
from tests.support import FAIRTALE, Person, fairtale, json_lines

SEATS = ["pig", "--player", "Ada", "--npc", "Mira"]
TO_A_WIN = ["6", "push", "I got a six", "I think I'll hold"]


@pytest.fixture(autouse=True)
def pig(installed):
    installed.pig()


def test_it_is_small_has_no_pattern_and_imports_only_the_kit():
    sources = [
        path.read_text() for path in PIG.rglob("*") if path.suffix in (".py", ".toml") and "test" not in path.name
    ]
    assert sum(bool(line.strip()) for source in sources for line in source.splitlines()) <= 150
    imports = {found for source in sources for found in re.findall(r"(?m)^(?:from \S+ )?import .*", source)}
    assert {each for each in imports if re.search(r"\b(?:gm|re)\b", each)} == {"from gm import kit"}


def test_its_own_tests_pass():
    tests = [test for name, test in runpy.run_path(PIG / "test_pig.py").items() if name.startswith("test_")]
    assert [test() for test in tests] == [None, None]


def test_in_the_terminal(tmp_path):
    lines = "\n".join(["7", *TO_A_WIN[:2], "undo", *TO_A_WIN[1:]])
    played = fairtale("play", *SEATS, "--goal", "12", "--json", "--transcript", tmp_path / "pig.jsonl", stdin=lines)
    replies = json_lines(played.stdout)
    assert [reply["accepted"] for reply in replies].count(False) == 1
    assert (replies[-1]["winners"], replies[-1]["state"]["scores"]) == (["Ada"], {"Ada": 12, "Mira": 0})
    assert "Ada wins the game" in replies[-1]["narration"]
    assert json_lines(fairtale("replay", tmp_path / "pig.jsonl", "--json").stdout)[0]["winners"] == ["Ada"]
    rates = json_lines(fairtale("simulate", *SEATS, "--games", "40", "--workers", "2", "--json").stdout)[0]["win_rate"]
    assert rates.keys() == {"Ada", "Mira"}
    assert "4  Pig. Roll for" in fairtale().stdout


def test_in_the_interview():
    order = interviewed(Person("Ada", *[""] * 9), load_game("pig"), Wishes(), None, None)
    assert (order.wishes.players, order.wishes.npcs) == (["Ada"], ["Mira"])


def test_false_narration_is_stopped(tmp_path):
    texts = [
        "Ada rolls a four.",
        "Ada rolls a five.",
        "Ada goes bust.",
        "Ada wins the game.",
        "Ada earns a bonus roll.",
    ]
    cases = [{"id": text, "play": SEATS, "lines": ["4"], "text": text} for text in texts]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    verdicts = json_lines(fairtale("check", tmp_path / "cases.jsonl", "--json").stdout)
    assert [verdict["ok"] for verdict in verdicts] == [True, False, False, False, False]


def test_over_http_and_in_a_chat_app():
    with running(Service(load_settings(), ServerConfig())) as api:
        assert api.create(game="pig", players=["Ada"], npcs=["Mira"], options={"goal": "12"}).play(*TO_A_WIN)["over"]
        assert "pig" in [model["id"] for model in api.get("/v1/models").json()["data"]]
        chat = Chat(api, "pig")
        assert "The game is over" in chat.say("hello", "Ada, with one NPC. House rule: the goal is 12", *TO_A_WIN)
        assert [api.get(f"/web/installed/pig/{file}").status_code for file in ("board.js", "rules.toml")] == [200, 404]


def test_over_mcp(installed, home):
    async def play():
        environment = {"PYTHONPATH": str(installed.folder), "FAIRTALE_HOME": str(home)}
        async with Client(
            StdioServerParameters(command=FAIRTALE[0], args=[*FAIRTALE[1:], "mcp"], env=environment)
        ) as host:
            reply = await host.call_tool("start", {"game": "pig", "setup": "Ada and Bo, goal=12"})
            for line in TO_A_WIN:
                reply = await host.call_tool("say", {"id": reply.structured_content["id"], "line": line})
            return reply.structured_content["winners"]

    assert anyio.run(play) == ["Ada"]


def test_a_save_of_another_version_or_of_a_missing_game_is_reported_and_left_untouched(installed):
    with gm.start("pig", "Ada and Bo") as table:
        before = table.say("4").state
    assert json_lines(fairtale("export", table.id).stdout)[0]["rules_version"] == 1
    rules = installed.folder / "fairtale_pig" / "rules.toml"
    rules.write_text(rules.read_text().replace("version = 1", "version = 2"))
    assert "version 1 of Pig's rules, and 2 is installed" in fairtale("resume").stderr
    for part in installed.folder.iterdir():
        shutil.rmtree(part)
    missing = fairtale("resume", table.id)
    assert (missing.returncode, "not installed" in missing.stderr, "untouched" in missing.stderr) == (1, True, True)
    assert "not installed" in fairtale("games").stdout
    installed.pig()
    with gm.resume(table.id) as again:
        assert again.opening.state == before
