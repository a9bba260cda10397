"""The commands as scripts and people run them."""

import json
import os
import subprocess
import sys

import pytest

from benchmarks.kills import moves_lost
from tests.support import EXAMPLES, FAIRTALE, fairtale, json_lines

PLAY = ["play", "age-shift", "--player", "Zoë:30", "--npc", "Mira:25:steady", "--npc", "Bram:41:steady"]


def test_a_script_plays_resumes_exports_and_replays(tmp_path):
    copy = tmp_path / "copy.jsonl"
    done = fairtale(*PLAY, "--json", "--transcript", copy, stdin="3\n\n# a comment\nnonsense\nstatus\nZoë 9\n")
    opening, declared, refused, asked, rolled = json_lines(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert opening["awaiting"] == {"kind": "declaration", "who": ["Zoë"]}
    assert (refused["accepted"], refused["state"]) == (False, declared["state"])
    assert (asked["accepted"], asked["narration"]) == (True, "")
    assert rolled["awaiting"] == {"kind": "retrieval_rolls", "who": ["Mira", "Bram"]}

    resumed, resolved, undone = json_lines(
        fairtale("resume", "--json", "--transcript", copy, stdin="5 7\nundo\n").stdout
    )
    assert resumed["id"] == opening["id"]
    assert resolved["state"]["ages"] == {"Zoë": 9, "Mira": 6, "Bram": 8}
    assert undone["awaiting"] == rolled["awaiting"]

    assert fairtale("export", opening["id"]).stdout.splitlines() == copy.read_text().splitlines()
    verdict = json.loads(fairtale("replay", copy, "--json").stdout)
    assert (verdict["valid"], verdict["state"], verdict["over"]) == (True, undone["state"], False)
    assert "Undo was used 1 time." in fairtale("export", opening["id"], "--format", "md").stdout

    assert opening["id"] in fairtale("games").stdout
    assert fairtale("delete", opening["id"]).returncode == 0
    assert fairtale("resume", opening["id"]).returncode == 2


def test_a_seed_fixes_a_game_that_is_over_in_its_opening_reply():
    command = ["play", "age-shift", "--npc", "Mira:12", "--npc", "Bram:14", "--dice", "auto", "--seed", "7", "--json"]
    (first,), (second,) = (json_lines(fairtale(*command).stdout) for _ in range(2))
    assert (first["over"], first["awaiting"]) == (True, None)
    assert first | {"id": ""} == second | {"id": ""}


def test_dice_mine_asks_only_for_the_humans_rolls():
    _, declared = json_lines(fairtale(*PLAY, "--json", "--dice", "mine", "--narrator", "off", stdin="2\n").stdout)
    assert (declared["awaiting"]["who"], declared["narration"]) == (["Zoë"], "")


@pytest.mark.parametrize(
    "arguments",
    [
        ["play", "chess"],
        ["play", "age-shift"],
        [*PLAY, "--npc", "Cy:9:grumpy"],
        [*PLAY, "--narrator", "llm"],
        [*PLAY, "--base-url", "localhost:11434"],
        [*PLAY, "--mission", "sample"],
        ["resume"],
        ["replay", "no-such-file.jsonl"],
    ],
)
def test_bad_usage_is_explained_on_stderr(arguments):
    done = fairtale(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.strip().endswith(".")


def test_a_damaged_transcript_fails_its_check_and_is_never_overwritten(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes\n")
    done = fairtale("replay", notes, "--json")
    assert (done.returncode, json.loads(done.stdout)["line"]) == (1, 1)
    assert fairtale(*PLAY, "--transcript", notes).returncode == 2
    assert notes.read_text() == "my notes\n"


def test_bare_fairtale_asks_a_few_questions_and_then_offers_to_resume():
    answers = "age-shift rules\nplay age-shift game\nAda and Bo\nnine\n3\n12\n\n\nnone\nAda 2\n"
    first = fairtale(stdin=answers).stdout
    assert "A1 (rule)" in first
    assert "Bo's age must be from 6" in first
    assert "Ada declares 2 years" in first
    assert "Bo, how many years" in fairtale(stdin="\n").stdout


def test_the_phrases_work_on_the_command_line():
    assert "A7 (rule)" in fairtale("age-shift", "rules").stdout
    assert "how many years" in fairtale("start", "the", "age-shift", "game", *PLAY[2:]).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_piped_lines_may_come_in_any_encoding(encoding):
    _, reply = json_lines(fairtale(*PLAY, "--json", stdin="Zoë 3\r\n".encode(encoding)).stdout)
    assert reply["state"]["declared"]["Zoë"] == 3


def test_output_is_plain_in_a_pipe_and_on_an_ascii_console(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    shown = fairtale(*PLAY, stdin="3\n\x1b[2J\x1b]0;title\x07 [bold]x\n" + "y" * 200_000 + "\n9 5 7\n").stdout
    assert "Zoe rolls 9 for 3 years, needing 9: success." in shown
    assert "up to 2,000 characters" in shown
    assert "\x1b" not in shown


def test_a_replay_tells_the_story_again():
    shown = fairtale("replay", EXAMPLES[0]).stdout
    assert json.loads(EXAMPLES[0].read_text().splitlines()[1])["narration"] in shown
    assert "Proven: every move keeps the rules" in shown


def test_starting_a_game_imports_nothing_slow():
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "gm", *PLAY], input=b"2\n", capture_output=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "sqlalchemy" in imported
    assert not imported & {"openai", "langchain_core", "alembic", "numpy", "fastapi"}


def test_settings_are_saved_but_the_key_is_not(home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    assert "narrator = off" in fairtale("settings", "--narrator", "OFF").stdout
    assert json.loads(fairtale(*PLAY, "--json").stdout)["narration"] == ""
    assert "secret" not in (home / "settings.toml").read_text()


def test_check_judges_each_case_and_names_one_that_cannot_be_played(tmp_path):
    case = {"play": PLAY[1:], "lines": ["3", "9 5 7"]}
    cases = [case | {"id": "true", "text": "Zoë turns nine."}, case | {"id": "false", "text": "Mira turns nine."}]
    cases.append(case | {"id": "unplayable", "lines": ["9"], "text": "Hush."})
    (path := tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)) + "\n{", encoding="utf-16")
    done = fairtale("check", path, "--json")
    assert [(each["id"], each["ok"]) for each in json_lines(done.stdout)] == [
        ("true", True),
        ("false", False),
        ("unplayable", False),
        ("line 4", False),
    ]
    assert done.returncode == 1


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")  # noqa: PTH110
def test_a_full_disk_under_the_output_loses_nothing():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run([*FAIRTALE, *PLAY, "--json"], input=b"", stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.strip()) == (2, b"No space left on device. Every accepted move is saved.")
    assert fairtale("resume", "--json").returncode == 0


def test_a_kill_loses_no_acknowledged_move(home):
    assert moves_lost(home, kills=3)[0] == 0


def test_a_closed_pipe_loses_nothing():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*FAIRTALE, *PLAY, "--json"], **pipes) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"3\n")
        game.stdin.close()
        assert game.stderr.read().decode().strip() == "The output was closed. Every accepted move is saved."
    assert json.loads(fairtale("resume", "--json").stdout)["state"]["declared"]["Zoë"] == 3


def test_a_secret_in_the_settings_file_is_refused_rather_than_lost(home):
    home.mkdir()
    (home / "settings.toml").write_text('database_url = "postgresql://host/games"')
    assert "Set FAIRTALE_DATABASE_URL instead" in fairtale("settings", "--tone", "epic").stderr
    assert "postgresql" in (home / "settings.toml").read_text()


def test_a_script_gets_nulls_for_a_receipt_with_nothing_to_read():
    done = fairtale("receipt", "-", "--json", stdin="CORNER SHOP\nMilk\nThank you\n")
    [reading] = json_lines(done.stdout)
    assert (done.returncode, reading["total"], reading["speed"], len(reading["unsure"])) == (0, None, None, 3)
