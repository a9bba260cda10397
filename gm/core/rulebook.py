"""A game's numbered rules and its numbers, as `rules/` states them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from gm.core.data import load_data, reading
from gm.core.text import word_set

_EMPTY_WORDS = word_set("the what how does can are and for you have that this with when happens there any not get game")
_WEIGHT_OF_A_TOPIC = 4
_MOST_RULES_FOUND = 2


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    kind: Literal["rule", "ruling", "correction"]
    text: str
    about: str = ""
    """The words by which a player would ask for it."""

    def __str__(self) -> str:
        return f"{self.id} ({self.kind}) {self.text}"


@dataclass(frozen=True, slots=True)
class Rulebook:
    name: str
    title: str
    premise: str
    rules: Mapping[str, Rule]
    numbers: Mapping[str, Any]
    tables: Mapping[str, Any]

    def __str__(self) -> str:
        legend = "A rule is the author's own. A ruling fills a gap. A correction mends a slip."
        return "\n".join([f"{self.title}. {self.premise}", *map(str, self.rules.values()), legend])

    def search(self, words: Iterable[str]) -> list[Rule]:
        """The rules that share the rarest words with a question, and no rule that fits far worse than the best."""
        scores: dict[Rule, float] = dict.fromkeys(self.rules.values(), 0)
        for stem in sorted({_stem(word) for word in words if word not in _EMPTY_WORDS}):
            quoting = [rule for rule in scores if len(stem) > 2 and re.search(rf"\b{stem}", rule.text.lower())]
            covering = [rule for rule in scores if stem in map(_stem, rule.about.split())]
            for found, weight in ((quoting, 1), (covering, _WEIGHT_OF_A_TOPIC)):
                for rule in found:
                    scores[rule] += weight / len(found)
        best = sorted(scores, key=lambda rule: -scores[rule])[:_MOST_RULES_FOUND]
        return [rule for rule in best if scores[rule] > scores[best[0]] / 2]


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|s)$", "", word)[:5]


def load_rulebook(name: str) -> Rulebook:
    """Rule texts quote `[numbers]` by name, so the engine and the reader cannot be told different things."""
    book = load_data(path := f"rules/{name}.toml")
    numbers, rules = book.get("numbers", {}), {}
    with reading(path):
        for rule_id, rule in book["rules"].items():
            with reading(f"{path}, rule {rule_id}"):
                text = " ".join(rule["text"].format_map(numbers).split())
                rules[rule_id] = Rule(rule_id, rule["kind"], text, rule.get("about", ""))
        return Rulebook(name, book["title"], " ".join(book["premise"].split()), rules, numbers, book.get("tables", {}))
