"""Whatever a parser is given, it reads it or says why not. `HYPOTHESIS_PROFILE=fuzz` tries far more examples.

Each parser also gets a few of its own words repeated up to its length limit, which is what stalls a careless pattern.
"""

import json
import re
from contextlib import suppress
from functools import cache
from itertools import islice

import pytest
import tomli_w
from hypothesis import example as also
from hypothesis import given
from hypothesis import strategies as st

from gm.core.errors import DamagedError, SetupError
from gm.core.luck import QuickLuck
from gm.core.text import printable
from gm.games import BUILT_IN, load_game
from gm.games.expedition import seating
from gm.games.expedition.dice import read_pool, spell_pool
from gm.games.expedition.mission.file import load_mission
from gm.games.receipt_wars.receipts.printed import read_printed, write_printed
from gm.games.receipt_wars.receipts.reader.document import read_document
from gm.games.receipt_wars.receipts.reader.rows import MAX_ROW_LENGTH
from gm.narration.validators import MAX_SENTENCE_LENGTH, reasons_to_refuse
from gm.reader import MAX_LINE_LENGTH
from gm.reader.grammar import grammar_of
from gm.reader.seats import MAX_SETUP_LENGTH, read_sentence
from gm.table.transcript import _line, replay
from tests.receipt_wars.samples import RECEIPTS
from tests.support import EXAMPLES, new_table, play_to_the_end
from tests.test_conformance import table_like
from tests.test_transcripts import ANY_JSON

each_example = pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)

MARKS = [
    *",.;:!?+-=@/()'\"$€*",
    " ",
    "\n",
    "0",
    "1",
    "2",
    "6",
    "12",
    "9" * 12,
    "²",
    "٣",
    "½",
    "İ",
    "ß",
    "\x1b",
    "\ue001",
]


def text_of(words, limit):
    """A few words and stray characters, or a run of them repeated until it fills the limit."""
    word = st.sampled_from(sorted(set(words))) | st.sampled_from(MARKS)
    gap = st.sampled_from([" ", " ", ", ", ""])

    def phrase(part, most):
        return st.builds(str.join, gap, st.lists(part, max_size=most))

    def filled(start, run, between, end):
        return f"{start} {(run + between) * limit}"[: max(limit - len(end) - 1, 0)] + f" {end}"

    return phrase(word | st.text(max_size=3), 12) | st.builds(filled, phrase(word, 3), phrase(word, 3), gap, word)


def words_in(*patterns):
    return re.findall(r"(?<!\\)[A-Za-z']+", " ".join(map(str, patterns)))


def table_part_way(example, lines):
    table = table_like(example, "manual")
    list(islice(play_to_the_end(table, QuickLuck(5)), lines))
    return table


def names_at(table):
    return [character.name for character in table.game.story.cast(table.history.head.state)][:4]


@cache
def table_talk(example):
    table = table_like(example)
    said = [record.said for record in replay(example.read_text(encoding="utf-8")).history.records]
    rules = grammar_of(*table.game.talk.wording).rules
    words = [*words_in(*(rule.example for each in rules.values() for rule in each), *said), "⚄", "hundred", "*", '"']
    return text_of([*words, *names_at(table)], MAX_LINE_LENGTH) | text_of(names_at(table), MAX_LINE_LENGTH)


@each_example
@given(data=st.data())
def test_table_talk_that_is_not_a_move_leaves_the_game_as_it_was(example, data):
    table = table_part_way(example, data.draw(st.integers(0, 5)))
    for line in data.draw(st.lists(table_talk(example), min_size=1, max_size=5)):
        before = table.look()
        if not (reply := table.say(line)).changed:
            assert (table.look().state, table.look().awaiting) == (before.state, before.awaiting)
        assert reply.accepted or (reply.message and not reply.changed)


@cache
def scenes_and_prose(example):
    history = replay(example.read_text(encoding="utf-8")).history
    told = " ".join(record.narration for record in history.records).split()
    prose = text_of([*told, *words_in(history.game.story.vocabulary())], MAX_SENTENCE_LENGTH)
    grammar = "she they nobody and but not who 's a to with like if will nine".split()
    cast = [character.name for character in history.game.story.cast(history.head.state)][:4]
    scenes = [position.scene for position in history.positions]
    return history.game, scenes, prose | text_of([*cast, *grammar], MAX_SENTENCE_LENGTH)


@each_example
@given(data=st.data())
def test_any_narration_of_any_scene_gets_a_verdict(example, data):
    game, scenes, prose = scenes_and_prose(example)
    scene = scenes[data.draw(st.integers(0, len(scenes) - 1))]
    assert all(reason == printable(reason) for reason in reasons_to_refuse(game, scene, data.draw(prose)))


@pytest.mark.parametrize("game", BUILT_IN)
@given(data=st.data())
def test_a_set_up_sentence_gives_named_seats_or_is_refused(game, data):
    talk = load_game(game).seating.talk
    words = words_in(
        talk.examples,
        talk.rewrites,
        *talk.temperaments,
        "npc players you play as with dice seed two house rule: skip swap",
    )
    with suppress(SetupError):
        assert all(
            seat.name
            for seat in read_sentence(data.draw(text_of(words, MAX_SETUP_LENGTH)), talk, load_game(game).rulebook).seats
        )


POOLS = text_of(["d", "D", "d4", "2d8", "d20", "d21", "50d6", "d6+", "none"], 1000)


@given(POOLS)
def test_a_pool_that_is_read_can_be_written_and_read_again(text):
    try:
        pool = read_pool(text)
    except SetupError:
        return
    assert read_pool(spell_pool(pool)) == pool


AMOUNTS = st.from_regex(r"[$€]?[0-9]{1,4}([ ,.'][0-9]{2,3}){0,3}( ?kr| €)?", fullmatch=True)
PRINTED = text_of(["21:36:45", "9.05 pm", "12 items", "$23.96", "1.234,50", "@ Shop"], 200) | st.builds(
    "{}:{:02}, {}, {} @ {}".format, st.integers(0, 25), st.integers(0, 60), st.integers(0, 99), AMOUNTS, st.text()
)


@given(PRINTED)
@also("21:36, 12, 5,440,269,657")
@also("21:36, 12, 1.000.000'000")
def test_a_printed_receipt_keeps_its_digits_when_written_and_read_again(text):
    if receipt := read_printed(text):
        again = read_printed(write_printed(receipt))
        assert (again.time, again.items) == (receipt.time, receipt.items)
        assert again.total.replace(".", "") == receipt.total.replace(".", "")


@given(st.sampled_from(BUILT_IN), PRINTED | text_of(["30", "3,5,2", "bold", "Bo"], 200))
def test_a_seat_starts_a_game_or_is_refused(game, details):
    with suppress(SetupError, DamagedError):
        assert new_table(game, ["Ada:" + details, "Cy:" + details]).look().awaiting


RECEIPT_ROWS = [row for receipt in RECEIPTS.values() for row in receipt["text"].splitlines()]
ROWS = st.sampled_from(RECEIPT_ROWS) | text_of(" ".join(RECEIPT_ROWS).split(), MAX_ROW_LENGTH)
REPEATED_ROWS = st.builds(lambda rows, times: "\n".join(rows * times), st.lists(ROWS, max_size=8), st.integers(1, 25))


@given(st.binary() | st.builds(str.encode, REPEATED_ROWS, st.sampled_from(["utf-8", "utf-16"])))
def test_a_receipt_file_is_read_or_refused(content):
    with suppress(DamagedError):
        reading = read_document(content)
        assert all(reading.root(field) or field in reading.unsure for field in reading.findings)


ODD = st.recursive(st.booleans() | st.integers() | st.floats() | st.dates() | st.text(), st.lists, max_leaves=3)
NAMES = st.sampled_from(["Ann", "Bo", "Cy", "Di", "ann"])
POOL = st.sampled_from(["d4", "d12+d2", "none", "50d20"])


def mission_files(odd):
    details = dict.fromkeys(["title", "kind", "traits"], st.text(max_size=9) | odd)
    person = st.fixed_dictionaries(
        {"name": NAMES | odd}, optional={"foraging": POOL | odd, "age": st.integers(0, 99) | odd, **details}
    )
    bond = st.fixed_dictionaries({"between": st.lists(NAMES, min_size=2, max_size=2) | odd, "pool": POOL | odd})
    return st.fixed_dictionaries(
        {"people": st.lists(person, min_size=1, max_size=3) | odd},
        optional={"difficulty": POOL | odd, "bonds": st.lists(bond, max_size=2) | odd},
    ).map(tomli_w.dumps)


TOML = text_of(["[[people]]", "[[bonds]]", "name", "= ", '"Ann"', "[", "]", "{", "a.", "“", "```"], 2000)


@given(text=mission_files(st.nothing()) | mission_files(ODD | POOLS) | TOML)
def test_a_mission_file_gives_a_sound_party_or_is_refused(tmp_path, text):
    (file := tmp_path / "mission.toml").write_text(text, encoding="utf-8")
    try:
        setup = load_mission(file, "mixed", QuickLuck(1))
    except SetupError:
        return
    seating.check(setup)


def test_a_mission_file_with_a_key_of_very_many_parts_is_refused_unread(tmp_path):
    (file := tmp_path / "mission.toml").write_text("a." * 1000 + "a = 1", encoding="utf-8")
    with pytest.raises(SetupError, match="nested too deeply"):
        load_mission(file, "mixed", QuickLuck(1))


@each_example
@given(data=st.data())
def test_a_transcript_edited_and_given_fresh_checksums_replays_or_is_refused_at_a_line(example, data):
    entries = [json.loads(line) for line in example.read_text(encoding="utf-8").splitlines()[:6]]
    holder = entries[data.draw(st.integers(0, len(entries) - 1))]
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 9))):
            break
        holder = holder[key]
    neighbours = json.loads(json.dumps(list(holder.values()) if isinstance(holder, dict) else holder))
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(st.sampled_from(neighbours) | st.integers(-1, 30) | ANY_JSON)
    else:
        del holder[key]
    try:
        assert len(replay("\n".join(map(_line, entries))).history.records) == len(entries) - 1
    except DamagedError as error:
        assert 1 <= error.line <= len(entries)
