"""The conformance suite, on the table of each example in transcripts/ and on tables under house rules."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.core.luck import QuickLuck, Seed
from gm.core.request import DiceMode
from gm.narration.storyteller import Storyteller
from gm.reader.grammar import grammar_of
from gm.table.conformance import CHECKS
from gm.table.database import Database
from gm.table.opening import lay_table
from gm.table.store import Store
from gm.table.transcript import replay
from tests.house_rules.tables import HOUSE_TABLES, HouseTable
from tests.support import EXAMPLES, new_table, play_to_the_end

TABLES = [*EXAMPLES, *HOUSE_TABLES]
pytestmark = pytest.mark.parametrize("example", TABLES, ids=lambda path: path.stem)


def table_like(example, dice="auto", seed=1, store=None):
    if isinstance(example, HouseTable):
        return new_table(*example[:3], dice=dice, seed=seed, store=store, **example.options)
    history = replay("\n".join(example.read_text(encoding="utf-8").splitlines()[:2])).history
    store = store or Store(Database.in_memory())
    return lay_table(history.game, history.setup, Seed.new(seed), store, Storyteller(), DiceMode(dice))


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_it_conforms(example, check):
    store = Store(Database.in_memory())
    check(lambda dice, seed: table_like(example, dice, seed, store), store)


@given(data=st.data())
def test_any_line_is_answered_and_a_refused_one_changes_nothing(example, data):
    table = table_like(example, "manual")
    for _ in islice(play_to_the_end(table, QuickLuck(5)), data.draw(st.integers(0, 6))):
        pass
    names = [character.name for character in table.game.story.cast(table.history.head.state)][:4]
    rules = grammar_of(*table.game.talk.wording).rules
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
