import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.cli.playback import verdict
from gm.core.errors import DamagedError, SetupError, StorageError
from gm.core.files import decode
from gm.core.luck import QuickLuck
from gm.core.markdown import markdown_text
from gm.narration.narrator import Silence
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.fairness import why_unproven
from gm.table.opening import continue_game
from gm.table.store import Store
from gm.table.transcript import replay, transcript_lines
from tests.support import EXAMPLES, age_shift, play_to_the_end

SHORT = {"players": ["Zoë:12"], "npcs": ["Mira:12:steady", "Bram:12:steady"]}


def finished(**how):
    table = age_shift(**SHORT, **{"dice": "auto"} | how)
    list(play_to_the_end(table, QuickLuck(1)))
    return table


def lines_of(table):
    return list(transcript_lines(table.history, table.seed))


def tampered(lines, kind, by, change):
    """The transcript with the first such move changed, and that line's number."""
    entries = [json.loads(line) for line in lines]
    number, move = next(
        (number, move)
        for number, entry in enumerate(entries, start=1)
        for move in entry.get("moves", [])
        if (move["kind"], move["by"]) == (kind, by)
    )
    move.update(change(move))
    return "\n".join(map(json.dumps, entries)), number


def damage_in(text):
    with pytest.raises(DamagedError) as caught:
        replay(text)
    return caught.value.line, str(caught.value)


def doubt_about(table):
    replayed = replay("\n".join(lines_of(table)))
    return why_unproven(replayed.history, replayed.seed)


def test_a_transcript_keeps_what_was_typed_who_rolled_and_what_was_told():
    table = age_shift("I'll go for three", "Ada 4+5", "roll", "undo")
    _, _, declared, typed, rolled, undone = map(json.loads, lines_of(table))
    assert declared["said"] == "I'll go for three"
    assert declared["narration"]
    assert typed["moves"] == [{"kind": "retrieval_roll", "by": "player", "who": "Ada", "total": 9, "faces": [4, 5]}]
    assert [move["by"] for move in rolled["moves"]] == ["game_master"] * 2
    assert (undone["undo"], undone["parent"]) == (True, 2)


def test_the_seed_is_secret_until_the_end_and_then_proves_the_dice():
    table = age_shift("2", **SHORT, dice="auto", seed=None)
    assert table.seed.secret not in "".join(lines_of(table)) + json.dumps(table.opening().to_json())
    assert table.seed.hash in table.opening().facts[0].text
    assert "unfinished" in doubt_about(table)
    *_, finale = play_to_the_end(table, QuickLuck(1))
    assert table.seed.secret in finale.facts[-1].text
    assert doubt_about(table) is None
    table.say("undo")
    *_, finale = play_to_the_end(table, QuickLuck(1))
    assert "Undo was used 1 time." in [fact.text for fact in finale.facts]
    assert "after the seed was revealed" in doubt_about(table)
    assert "chosen" in doubt_about(finished())


def test_the_order_of_rolling_buys_no_other_dice():
    together = age_shift("2").say("roll")
    one_by_one = age_shift("2", "roll for Bram", "roll for Mira").say("roll")
    assert one_by_one.facts == together.facts


def test_an_edited_npc_swap_is_named_at_its_line():
    def another(move):
        return {"target": ({"Zoë", "Mira", "Bram"} - {move["who"], move["target"]}).pop()}

    text, number = tampered(lines_of(finished()), "swap", "npc", another)
    line, message = damage_in(text)
    assert (line, "A12" in message) == (number, True)


def test_a_fudged_die_is_named_at_its_line():
    def fudge(move):
        faces = [move["faces"][0] % 6 + 1, move["faces"][1]]
        return {"faces": faces, "total": sum(faces)}

    text, number = tampered(lines_of(finished(seed=None)), "retrieval_roll", "game_master", fudge)
    line, message = damage_in(text)
    assert (line, "seed" in message) == (number, True)


def test_an_automatic_die_cannot_pass_for_a_typed_one():
    text, number = tampered(lines_of(finished()), "retrieval_roll", "game_master", lambda _: {"by": "player"})
    assert damage_in(text)[0] == number


def test_lost_cut_and_reworded_lines_are_named():
    lines = lines_of(finished())
    assert damage_in("\n".join(lines[:3] + lines[4:]))[0] == 4
    assert damage_in("\n".join([*lines[:3], "", lines[3][:40]]))[0] == 5
    assert damage_in("\n".join([*lines[:2], lines[2].replace('"narration": "', '"narration": "Mira wins. ')]))[0] == 3
    assert "newer Fairtale" in damage_in(lines[0].replace('"version": 2', '"version": 3'))[1]
    assert damage_in("[" * 100_000)[0] == damage_in("")[0] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_transcript_reads_the_same_however_it_was_saved(encoding):
    table = finished()
    resaved = "\r\n\r\n".join(json.dumps(json.loads(line), ensure_ascii=False) for line in lines_of(table))
    assert (
        replay(decode(f"# Our game\r\n```\r\n{resaved}\r\n```".encode(encoding))).history.head.state
        == table.history.head.state
    )


def test_a_new_game_continues_from_any_round_with_a_new_seed():
    old, store = finished(), Store(Database.in_memory())
    new = continue_game(old.history, 2, store, Silence())
    assert (new.look().state["round"], new.look().state["declared"]) == (2, {})
    assert new.seed.hash != old.seed.hash
    list(play_to_the_end(new, QuickLuck(2)))
    assert "earlier game" in doubt_about(new)
    with pytest.raises(SetupError, match="rounds 1 to"):
        continue_game(old.history, 99, store, Silence())


def test_the_tale_holds_no_markup_of_a_players_making():
    assert markdown_text("- <b>[x](http://a.example) *hi*") == r"\- \<b\>\[x\](http\://a\.example) \*hi\*"


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
@given(data=st.data())
def test_any_edit_is_reported_at_its_line_and_never_crashes(example, data):
    lines = example.read_text(encoding="utf-8").splitlines()[:8]
    number = data.draw(st.integers(0, len(lines) - 1))
    entry = holder = json.loads(lines[number])
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = data.draw(ANY_JSON.filter(lambda value: json.dumps(value) != json.dumps(holder[key])))
    lines[number] = json.dumps(entry)
    assert damage_in("\n".join(lines))[0] == number + 1


def test_playing_from_an_earlier_turn_is_owned_up_to_as_undo_is():
    table = age_shift("2", "Ada 5, Mira 2", players=["Ada:8"], npcs=["Mira:6:steady"])
    finale = table.say("Ada 9, Mira 2", at=1)
    assert "Undo was never used. Play went back to an earlier message 1 time." in [fact.text for fact in finale.facts]


def test_a_story_that_cannot_be_saved_does_not_disown_its_move(monkeypatch):
    def full_disk(*_):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(Store, "add_narration", full_disk)
    monkeypatch.setattr(Storyteller, "is_slow", True)
    table = age_shift()
    *_, notice = table.narrate(table.play("3"))
    assert notice.text == "The move is saved, but its story is not. The disk is full."


def test_invisible_writing_in_a_line_is_not_kept():
    table = age_shift("2\U000e0068\U000e0069\u061c\u202e")
    assert table.history.records[1].said == "2"


def test_a_transcript_whose_accents_were_decomposed_replays():
    table = age_shift("2", "Zoë 7", players=["Zoë:30"])
    lines = (json.dumps(json.loads(line), ensure_ascii=False) for line in transcript_lines(table.history, None))
    assert replay(unicodedata.normalize("NFD", "\n".join(lines))).history.head.state == table.history.head.state


def test_replay_says_what_it_proves_and_what_it_does_not():
    table = age_shift("2", "roll")
    found = verdict(replay("\n".join(transcript_lines(table.history, None))))
    assert found["proven"] == ["every move keeps the rules", "the score follows from the moves"]
    assert all(word in found["message"].splitlines()[1] for word in ("narration", "NPC's choice", "undo", "dice"))
