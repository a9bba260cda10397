"""Every pattern of the vocabularies and guards has an example, which it is the one to match."""

import re
from functools import cache

import pytest

from gm.core.claims import Force, english
from gm.games import BUILT_IN, load_game
from gm.narration.validators.patterns import around_number, compiled, grammar, guards
from gm.narration.validators.plain import Names, plain_form
from tests.support import ROOT

NAMES = Names(["Ada", "Bo", "Hiro", "Pip", "Wren", "Otters", "Frostnut", "Frostnuts", "Northmarsh"], ())
FILES = [ROOT / "prompts" / "guards.toml", *(ROOT / "prompts" / "vocabularies").iterdir()]


@cache
def vocabulary(game):
    return load_game(game).story.vocabulary()


def examples_of(key):
    """An entry that is repeated for each stat or taste has one example between its copies."""
    return [
        (game, example)
        for game in BUILT_IN
        for example in dict.fromkeys(entry.example for entry in getattr(vocabulary(game), key))
    ]


def plain(game, example):
    return plain_form(NAMES.marked(example), vocabulary(game).rewrites)


@pytest.mark.parametrize(("game", "example"), examples_of("phrases"))
def test_a_phrase_matches_its_example_and_no_earlier_one_takes_the_words(game, example):
    text, taken, matched = plain(game, example), set(), False
    for phrase in vocabulary(game).phrases:
        for match in compiled(phrase.pattern).finditer(text):
            words = set(range(*match.span()))
            matched |= phrase.example == example and not words & taken
            if phrase.force is Force.FIRM and not (phrase.when or phrase.who_is or phrase.whom_is):
                taken |= words
    shared = example in [each["example"] for each in english()["phrases"]]
    assert matched or (shared and taken)


@pytest.mark.parametrize(("game", "example"), examples_of("measures"))
def test_a_measure_is_the_first_to_match_a_number_of_its_example(game, example):
    def first_to_match(number):
        for measure in vocabulary(game).measures:
            ends, begins = around_number(measure.pattern)
            in_the_way = measure.example == example or not (measure.when or measure.who_is)
            if in_the_way and ends.search(text[: number.start()]) and begins.match(text[number.end() :]):
                return measure.example
        return None

    text = plain(game, example)
    assert example in map(first_to_match, re.finditer(r"\d+", text))


@pytest.mark.parametrize(("game", "example"), examples_of("rewrites"))
def test_a_rewrite_changes_its_example(game, example):
    rewrites = [each for each in vocabulary(game).rewrites if each.example == example]
    assert plain_form(example, rewrites) != plain_form(example, ())


@pytest.mark.parametrize(("game", "example"), examples_of("inventions"))
def test_an_invention_matches_its_example(game, example):
    (invention,) = (each for each in vocabulary(game).inventions if each.example == example)
    assert compiled(invention.pattern).search(plain(game, example))


@pytest.mark.parametrize("name", english()["grammar"])
def test_a_rule_of_grammar_matches_its_example(name):
    example = english()["grammar"][name]["example"]
    assert grammar(name).search(example if "_" in example else plain_form(NAMES.marked(example), ()))


def test_no_word_list_is_left_unused():
    text = "".join(path.read_text(encoding="utf-8") for path in FILES)
    lists = {name for game in BUILT_IN for name in vocabulary(game).words} | set(guards()["words"])
    assert {name for name in lists if f"%{name}" not in text} == {"mechanics"}


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_name_that_a_vocabulary_may_use_stands_in_the_code_that_tells_it(game):
    """Otherwise a misspelling could hide in the list that vocabularies are checked against."""
    package = ROOT / "gm" / "games" / game.replace("-", "_")
    source = "".join(path.read_text("utf-8") for path in package.rglob("*.py"))
    [listed] = re.findall(r'(?:NAMES|CLAIMED) = """(.*?)"""', source, re.DOTALL)
    code = source.replace(listed, "").lower()
    worked_out = "STAT|TASTE|TERRAIN|LOOKS|speed|might|brain|8|rose|fell|held|earlier_|change_in_|morale|stores|forage"
    stems = {re.sub(worked_out, "", name).strip("_") for name in listed.split()}
    assert {stem for stem in stems if stem not in code} <= {"gave_orders", "shared_win"}  # No scene may have these.
