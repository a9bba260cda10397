"""However a telling is broken off, its turn ends up with a whole story."""

import signal
import subprocess

from gm.core.settings import load_settings
from gm.narration.narrator import Prose
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import resume_game
from gm.table.store import Store
from tests.narration.model_server import chunk, error, events, hangs, says
from tests.narration.support import ROLLS, TRUE, narrator_for, storytellers_version, table_with, told
from tests.server.harness import eventually
from tests.support import FAIRTALE, age_shift, fairtale, json_lines

SEATS = ["--player", "Ada:30", "--npc", "Mira:25:steady", "--npc", "Bram:41:steady", "--seed", "1"]


def stalls_after_a_sentence(server):
    return events(chunk(content=f"{TRUE} Bram"), server.closing.wait)


def is_completed(narration):
    rest = narration.removeprefix(f"{TRUE} ")
    return ["Ada" in rest, "Mira" in rest, "Bram" in rest] == [False, True, True] and rest != narration


def test_a_sentence_is_shown_before_the_reply_has_ended_and_skipping_completes_the_turn(server):
    table = table_with(server, says("Hush."), stalls_after_a_sentence(server))
    told(table, "retell")
    pieces = table.narrate(table.play(ROLLS))
    assert next(piece for piece in pieces if isinstance(piece, Prose)).text == TRUE
    pieces.close()
    assert is_completed(table.history.records[-1].narration)


def test_skipping_the_storyteller_while_the_model_rests_loses_nothing(server):
    table = table_with(server, error(401))
    told(table, "retell")
    pieces = table.narrate(table.play(ROLLS))
    next(pieces)
    pieces.close()
    assert table.history.records[-1].narration == storytellers_version()


def test_after_a_restart_the_turns_that_the_model_never_began_have_the_storytellers_words(server):
    store = Store(Database.in_memory())
    table = age_shift(store=store, narrator=narrator_for(server, hangs))
    table.play("3")
    table.play(ROLLS)
    again, plain = resume_game(table.id, store, Storyteller()), age_shift()
    expected = [plain.narrated(plain.opening()).narration, plain.say("3").narration, plain.say(ROLLS).narration]
    assert [record.narration for record in again.history.records] == expected


def exported(home):
    (saved,) = Store(Database.open(load_settings(home=home))).games()
    return [record["narration"] for record in json_lines(fairtale("export", saved.id).stdout)[1:]]


def stopped_in_mid_paragraph(server, stop, *flags):
    """Plays three turns in the terminal, and signals it once the third's first sentence is stored."""
    server.script[:] = [says("Hush."), says("The cat yawns."), stalls_after_a_sentence(server)]
    command = [*FAIRTALE, "play", "age-shift", *SEATS, "--model", "tiny", "--base-url", server.url, *flags]
    store = Store(Database.open(load_settings()))
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        # A shell starts its background jobs with Ctrl-C ignored, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdin.write(f"3\n{ROLLS}\n")
        game.stdin.flush()
        eventually(
            lambda: any(each.record.narration == TRUE for saved in store.games() for each in store.records(saved.id))
        )
        game.send_signal(stop)
        return " ".join(game.communicate(timeout=60)[0].split())


def test_after_ctrl_c_the_storyteller_finishes_the_turn_on_the_screen(server, home):
    screen = stopped_in_mid_paragraph(server, signal.SIGINT)
    assert is_completed(narration := exported(home)[-1])
    assert screen.count(narration) == 1


def test_after_ctrl_c_a_scripts_transcript_has_the_whole_turn(server, tmp_path):
    stopped_in_mid_paragraph(server, signal.SIGINT, "--json", "--transcript", copy := tmp_path / "t.jsonl")
    assert is_completed(json_lines(copy.read_text())[-1]["narration"])


def test_after_a_kill_the_turn_is_whole(server, home):
    stopped_in_mid_paragraph(server, signal.SIGKILL)
    assert is_completed(exported(home)[-1])
