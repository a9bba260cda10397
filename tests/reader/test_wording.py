"""Every rule in prompts/talk/ is keyed by an example, and must match it."""

import pytest

from gm.core.errors import AuthorsMistake
from gm.core.request import Tally
from gm.reader.grammar import Grammar, grammar_of
from gm.reader.spelling import line_of, unrewritten
from gm.reader.throws import with_values

NAMES = ("Ada", "Mira", "Bram")
THINGS = {"TEAM": ("Otters", "Foxes", "Badgers"), "TERRAIN": ("marsh",)}
WORDINGS = [("age-shift",), ("receipt-wars",), ("expedition",), ("expedition-campaign", "expedition"), ("kit",)]


def readings(example, section, grammar):
    """The example at each stage at which some section meets a line."""
    things = THINGS if grammar.knows("TEAM") else {}
    if section == "idioms":
        yield unrewritten(example, grammar, NAMES, things)
    line = line_of(example, grammar, NAMES, things)
    yield from (line, line.without("COURTESY"), line.without("END"), line.without("BREAK"), line.without("ARTICLE"))
    yield line.rewritten("order.idioms")
    yield from (with_values(line, tally) for tally in Tally)


def fits(rule, line):
    shapes = [line.shape] if "@" not in rule.pattern else []
    for at in range(len(line.tokens)):
        sentence = line.sentence(at)
        shapes.append(f"{line.shape[sentence.start : at]}@{line.shape[at + 1 : sentence.stop]}")
    return any(rule.regex.search(shape) for shape in shapes)


def test_every_rule_matches_its_example_in_some_game():
    matched = {}
    for wording in WORDINGS:
        grammar = grammar_of(*wording)
        for section, rules in grammar.rules.items():
            for rule in rules:
                is_matched = any(fits(rule, line) for line in readings(rule.example, section, grammar))
                matched[section, rule.example] = matched.get((section, rule.example)) or is_matched
    assert not [key for key, is_matched in matched.items() if not is_matched]


def test_a_pattern_with_an_unknown_class_is_named_to_its_author():
    rule = Grammar([{"words": {"WORD": ""}, "undo": {"an example": "NONSUCH"}}]).rules["undo"][0]
    with pytest.raises(AuthorsMistake, match=r"an example.*NONSUCH"):
        _ = rule.regex
