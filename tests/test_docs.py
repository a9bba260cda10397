"""The manual's examples run, its links lead somewhere, and its command reference is current."""

import json
import os
import re
import shutil
import subprocess

import pytest
import typer

from gm.cli.app import app
from tests.support import FAIRTALE, ROOT, json_lines

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, opening):
    return re.findall(rf"^```{opening}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def as_typed(parameter):
    return parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.metavar or parameter.name.upper()


def command_reference():
    """UPDATE_DOCS=1 writes it."""
    lines = [
        "# Commands",
        "",
        "This page is generated from `fairtale --help` by `UPDATE_DOCS=1 pytest tests/test_docs.py`.",
    ]
    pending = list(typer.main.get_group(app).commands.items())
    while pending:
        name, command = pending.pop(0)
        pending[:0] = [(f"{name} {inner}", each) for inner, each in getattr(command, "commands", {}).items()]
        lines += ["", f"## fairtale {name}", "", command.help]
        rows = [f"| `{as_typed(each)}` | {each.help or ''} |" for each in command.params]
        lines += ["", "| takes | meaning |", "|---|---|", *rows] if rows else []
    return "\n".join(lines) + "\n"


def test_the_command_reference_is_current():
    page = ROOT / "docs" / "commands.md"
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(command_reference(), encoding="utf-8")
    assert page.read_text(encoding="utf-8") == command_reference()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_take_the_flags_shown(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    commands = typer.main.get_group(app).commands
    for name, rest in re.findall(r"(?:^|`|/)fairtale ([a-z]+)([^`\n|#]*)", text, re.MULTILINE):
        family = [commands[name], *getattr(commands[name], "commands", {}).values()]
        taken = {flag for command in family for parameter in command.params for flag in parameter.opts}
        assert set(re.findall(r"(?<= )--[a-z-]+", rest)) <= taken | {"--help"}


def test_a_fourth_game_can_be_built_from_the_manual_alone(tmp_path):
    for folder in ("gm", "rules", "prompts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for path, content in blocks(ROOT / "docs" / "adding-a-game.md", r'\w+ title="(.+?)"'):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(content, encoding="utf-8")
    registry = tmp_path / "gm" / "games" / "__init__.py"
    registry.write_text(registry.read_text().replace("GAME_NAMES = (", 'GAME_NAMES = ("pig",'))

    def fairtale(*arguments, stdin=""):
        return json_lines(
            subprocess.check_output([*FAIRTALE, *arguments, "--json"], input=stdin, cwd=tmp_path, text=True)
        )

    seats = ["pig", "--player", "Ada", "--npc", "Mira"]
    lines = "7\n" + "I got a six\npush\n" * 4 + "undo\npush\n6\nMira, watch this\nhold\n"
    replies = fairtale("play", *seats, "--transcript", "pig.jsonl", stdin=lines)
    assert [reply["accepted"] for reply in replies].count(False) == 1
    assert (replies[-1]["winners"], replies[-1]["narration"][:24]) == (["Ada"], "Ada banks thirty points ")
    assert fairtale("replay", "pig.jsonl")[0]["winners"] == ["Ada"]
    assert fairtale("play", *seats, "--option", "start=5")[0]["state"]["scores"] == {"Ada": 5, "Mira": 0}
    assert set(fairtale("simulate", *seats, "--games", "20")[0]["win_rate"]) == {"Ada", "Mira"}
    cases = [
        {"id": text, "play": seats, "lines": ["4"], "text": text} for text in ("Ada rolls a four.", "Ada goes bust.")
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    assert [verdict["ok"] for verdict in fairtale("check", "cases.jsonl")] == [True, False]
