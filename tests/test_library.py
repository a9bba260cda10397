import re
import subprocess
import sys

import pytest

import gm
from tests.support import ROOT

SET_UP = "Ada 30 and Bo 12, with Mira 25 as a steady NPC"


def test_the_bot_in_the_docs_has_twenty_lines_and_plays_a_whole_game(capsys):
    bot = re.search(r"## A bot\n.*?```python\n(.*?)```", (ROOT / "docs/library.md").read_text("utf-8"), re.S)[1]
    names = {}
    exec(bot, names)
    assert len(bot.splitlines()) <= 20
    assert names["reply"].over and f"Won by {names['reply'].winners[0]}" in capsys.readouterr().out


def test_importing_gm_loads_nothing_else():
    code = "import sys; before = set(sys.modules); import gm; print(*set(sys.modules) - before)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split() == ["gm"]


def test_every_public_name_exists_and_is_in_the_docs():
    page = (ROOT / "docs/library.md").read_text("utf-8")
    assert all(getattr(gm, name) and f"gm.{name}" in page for name in gm.__all__)
    assert not hasattr(gm, "load_game")


def test_a_sentence_and_seats_lay_the_same_table():
    seats = {"players": ["Ada:30", "Bo:12"], "npcs": ["Mira:25:steady"]}
    with gm.start("age-shift", SET_UP, seed=1) as spoken, gm.start("age-shift", **seats, seed=1) as listed:
        assert str(spoken.opening) == str(listed.opening)
        assert spoken.opening.state["bank"] == 49


def test_a_bad_line_is_a_reply_and_a_bad_set_up_an_error():
    with gm.start("age-shift", SET_UP) as table:
        reply = table.say("9")
        assert not reply.accepted and reply.message in str(reply)
    for wrong in ({"game": "chess"}, {"setup": "Ada 2, Bo 3"}, {"dice": "loaded"}, {"narrator": "bard"}):
        with pytest.raises(gm.FairtaleError):
            gm.start(**{"game": "age-shift", "setup": SET_UP} | wrong)


def test_the_speaker_is_who_a_bare_number_stands_for():
    with gm.start("age-shift", SET_UP) as table:
        assert table.say("3", speaker="bo").state["declared"] == {"Bo": 3}
        with pytest.raises(gm.FairtaleError, match="No seat"):
            table.say("3", speaker="Cy")


def test_a_game_is_saved_and_follows_what_is_played_elsewhere():
    with gm.start("age-shift", SET_UP) as first, gm.resume(first.id) as second:
        played = second.say("Ada 2")
        assert first.look().state == played.state
    with pytest.raises(gm.FairtaleError, match="closed"):
        first.say("Bo 2")


def test_an_unsaved_game_touches_no_disk(home):
    with gm.start("expedition", "the sample mission", save=False, narrator="off") as table:
        assert table.opening.over and not table.opening.narration
    assert not home.exists()


def test_a_file_is_read_only_when_that_is_allowed(tmp_path):
    (tmp_path / "party.toml").write_text('[[people]]\nname = "Hiro"\n')
    options = {"mission": str(tmp_path / "party.toml")}
    with pytest.raises(gm.FairtaleError, match="cannot be opened"):
        gm.start("expedition", options=options)
    with gm.start("expedition", options=options, read_files=True) as table:
        assert "Hiro" in str(table.opening)


def test_errors_and_refusals_say_which_kind_they_are(home):
    with pytest.raises(gm.SetupError):
        gm.resume("nosuch")
    with gm.start("age-shift", SET_UP) as table:
        assert [table.say(line).refused_as for line in ("9", "banana", "2")] == ["illegal", "unreadable", None]


def test_a_rematch_has_the_same_seats_and_outlives_the_first_table():
    with gm.start("age-shift", SET_UP, save=False) as first:
        second = first.rematch()
    with second:
        assert second.opening.state == first.opening.state and second.say("2").accepted
