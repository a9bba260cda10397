"""The storyteller is held to the same validators as any model, in every game."""

import re
from functools import cache
from itertools import islice

import pytest

from gm.core.luck import QuickLuck
from gm.narration.phrasebook import fill, load_phrasebook, wordings
from gm.narration.validators import reasons_to_refuse
from tests.support import play_to_the_end
from tests.test_conformance import TABLES, table_like

pytestmark = pytest.mark.parametrize("example", TABLES, ids=lambda path: path.stem)

GAMES_PLAYED = 8
LINES_PLAYED = 120


@cache
def played(example):
    tables = [table_like(example, ("manual", "auto")[seed % 2], seed) for seed in range(GAMES_PLAYED)]
    for seed, table in enumerate(tables):
        table.narrated(table.opening())
        list(islice(play_to_the_end(table, QuickLuck(seed)), LINES_PLAYED))
    return tables


def test_whatever_it_tells_passes_the_validators(example):
    refused = {}
    for table in played(example)[:4]:
        for record, position in zip(table.history.records, table.history.positions, strict=True):
            earlier = table.history.scenes_before(position)
            if reasons := reasons_to_refuse(table.game, position.scene, record.narration, earlier):
                refused[record.narration] = reasons
    assert refused == {}


def test_a_model_that_repeats_its_brief_is_not_refused(example):
    refused = {}
    for table in played(example):
        book = load_phrasebook(table.game)
        for position in table.history.positions:
            earlier = table.history.scenes_before(position)
            for beat in position.chronicle.beats:
                brief = "" if beat.spoken else fill(book.beats[beat.key].get("brief", ""), beat)
                if brief and (reasons := reasons_to_refuse(table.game, position.scene, brief, earlier)):
                    refused[beat.key] = (brief, reasons)
    assert refused == {}


def test_every_wording_of_every_beat_passes_the_validators(example):
    refused, tried = {}, set()
    for table in played(example):
        book = load_phrasebook(table.game)
        for position in table.history.positions:
            earlier = table.history.scenes_before(position)
            voices = {character.name: character.voice for character in table.game.story.cast(position.state)}
            for beat in position.chronicle.beats:
                for voice in book.voices if beat.spoken else [voices.get(beat.who)]:
                    if (kind := (beat.key, voice if beat.spoken else None)) in tried:
                        continue
                    tried.add(kind)
                    lines = book.voices[voice].get(beat.key, ()) if beat.spoken else book.lines(beat, voice)
                    for text in (fill(wording, beat) for line in lines for wording in wordings(line)):
                        if reasons := reasons_to_refuse(table.game, position.scene, text, earlier):
                            refused[text] = reasons
    assert tried
    assert refused == {}


def test_no_sentence_repeats_in_twenty_rounds(example):
    for table in played(example):
        early = [each for each in table.history.positions if each.request is None or each.request.round <= 20]
        tale = " ".join(table.history.records[position.turn].narration for position in early[:70])
        sentences = re.split(r"(?<=[.!?])\s+", tale)
        assert sorted(sentence for sentence in set(sentences) if sentences.count(sentence) > 1) == []
