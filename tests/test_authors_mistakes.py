"""Whoever writes a game is told which file and entry is at fault."""

from dataclasses import dataclass, replace

import pytest

from gm.core import rulebook
from gm.core.errors import AuthorsMistake
from gm.games import load_game
from gm.narration.phrasebook import load_phrasebook
from gm.table.log import Played, Source, write_move
from tests.support import age_shift


def test_a_rule_that_quotes_an_unknown_number_is_named(monkeypatch):
    book = {"title": "Pig", "premise": "", "rules": {"P2": {"kind": "rule", "text": "First to {goal}."}}}
    monkeypatch.setattr(rulebook, "load_data", lambda path: book)
    with pytest.raises(AuthorsMistake, match=r"rules/pig\.toml, rule P2: 'goal' is missing"):
        rulebook.load_rulebook("pig")


def test_a_sentence_with_an_unknown_slot_is_named_and_costs_no_move(monkeypatch):
    for beat in load_phrasebook(load_game("age-shift")).beats.values():
        monkeypatch.setitem(beat, "lines", ["{pot}"])
    table = age_shift()
    with pytest.raises(AuthorsMistake, match=r"phrasebooks/age-shift\.toml, beat \w+: 'pot' is missing"):
        table.say("2")
    assert table.look().state["declared"]["Ada"] == 2


@dataclass
class Card:
    who: str
    kind: str


@pytest.mark.parametrize("moves", [{}, {"card": Card}])
def test_a_move_that_cannot_be_stored_is_named(moves):
    game = load_game("age-shift")
    game = replace(game, engine=replace(game.engine, moves=moves))
    with pytest.raises(AuthorsMistake, match="Card must be in"):
        write_move(game, Played(Source.PLAYER, Card("Ada", "ace")))
