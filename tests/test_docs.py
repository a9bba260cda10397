"""The manual's examples run, its links lead somewhere, and its command reference is current."""

import os
import re

import pytest
import typer

from gm.cli.app import app
from gm.games import BUILT_IN, load_game
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GAMES_OWN = {"--goal", *(f"--{option}" for name in BUILT_IN for option in load_game(name).seating.options)}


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
        assert set(re.findall(r"(?<= )--[a-z-]+", rest)) <= taken | GAMES_OWN | {"--help"}


def test_the_guide_shows_pig_as_it_is():
    shown = blocks(ROOT / "docs" / "adding-a-game.md", r'\w+ title="(.+?)"')
    assert len(shown) == 6
    assert [path for path, content in shown if (ROOT / path).read_text(encoding="utf-8") != content] == []
