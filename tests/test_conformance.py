"""What must hold for every game. Each example in transcripts/ lends its table, so a new game joins by adding one."""

import json
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.core.luck import QuickLuck, Seed
from gm.core.request import DiceMode
from gm.games import GAME_NAMES
from gm.narration.storyteller import Storyteller
from gm.reader.grammar import grammar_of
from gm.table.database import Database
from gm.table.opening import lay_table, resume_game
from gm.table.store import Store
from gm.table.transcript import replay, transcript_lines
from tests.house_rules.tables import HOUSE_TABLES, HouseTable
from tests.support import EXAMPLES, new_table, play_to_the_end, some_legal_line

TABLES = [*EXAMPLES, *HOUSE_TABLES]
pytestmark = pytest.mark.parametrize("example", TABLES, ids=lambda path: path.stem)

LINES_PLAYED = 40


def table_like(example, dice="auto", seed=1, store=None):
    if isinstance(example, HouseTable):
        return new_table(*example[:3], dice=dice, seed=seed, store=store, **example.options)
    history = replay("\n".join(example.read_text(encoding="utf-8").splitlines()[:2])).history
    store = store or Store(Database.in_memory())
    return lay_table(history.game, history.setup, Seed.new(seed), store, Storyteller(), DiceMode(dice))


def without_id(reply):
    return reply.to_json() | {"id": None}


def test_the_game_is_registered(example):
    assert table_like(example).game.name in GAME_NAMES


def test_legal_play_reaches_an_end_that_replays(example):
    table = table_like(example, seed=None)
    for _ in play_to_the_end(table, QuickLuck(1)):
        pass
    replayed = replay("\n".join(transcript_lines(table.history, table.seed)))
    assert replayed.history.head.request is None
    assert replayed.history.head.state == table.history.head.state
    assert not table.say("roll").accepted
    assert table.say("status").accepted


@pytest.mark.parametrize("dice", list(DiceMode))
def test_a_twin_restored_at_every_step_replies_the_same(example, dice):
    store, luck = Store(Database.in_memory()), QuickLuck(2)
    table, twin_id = table_like(example, dice), table_like(example, dice, store=store).id
    reply = table.look()
    for _ in range(LINES_PLAYED // 2):
        if not reply.over:
            line = some_legal_line(reply, luck)
            reply = table.say(line)
            assert without_id(resume_game(twin_id, store, Storyteller()).say(line)) == without_id(reply)


def test_undo_restores_the_position_and_buys_no_fresh_dice(example):
    table, luck = table_like(example, "mine"), QuickLuck(3)
    assert not table.say("undo").accepted
    before = table.look()
    for _ in range(LINES_PLAYED):
        if not before.over:
            line = some_legal_line(before, luck)
            first = table.say(line)
            undone = table.say("undo")
            assert (undone.state, undone.awaiting) == (before.state, before.awaiting)
            before = table.say(line)
            assert (before.state, before.narration) == (first.state, first.narration)


def test_every_fact_cites_a_real_rule_and_questions_change_nothing(example):
    table = table_like(example, "manual")
    for reply in islice(play_to_the_end(table, QuickLuck(4)), LINES_PLAYED):
        assert {fact.rule for fact in reply.facts} <= {"", *table.game.rules_at(table.history.head.state).rules}
        assert json.loads(json.dumps(reply.to_json())) == reply.to_json()
        for question in ("status", "why", "help", "rules"):
            answer = table.say(question)
            assert (answer.accepted, answer.changed, bool(answer.message)) == (True, False, True)


@given(data=st.data())
def test_any_line_is_answered_and_a_refused_one_changes_nothing(example, data):
    table = table_like(example, "manual")
    for _ in islice(play_to_the_end(table, QuickLuck(5)), data.draw(st.integers(0, 6))):
        pass
    names = [character.name for character in table.game.story.cast(table.history.head.state)][:4]
    rules = grammar_of(*table.game.talk.wording(table.history.head.state)).rules
    vocabulary = [*names, *sorted({word for each in rules.values() for rule in each for word in rule.example.split()})]
    words = (
        st.sampled_from(vocabulary) | st.sampled_from(",+=?.:-") | st.integers(-1, 14).map(str) | st.text(max_size=4)
    )
    for line in data.draw(st.lists(st.lists(words, max_size=7).map(" ".join), max_size=15)):
        before, turns = table.look(), len(table.history.records)
        reply = table.say(line)
        if not reply.accepted:
            assert reply.message
            assert (reply.state, reply.awaiting, reply.narration) == (before.state, before.awaiting, "")
            assert len(table.history.records) == turns
