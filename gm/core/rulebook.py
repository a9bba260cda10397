"""A game's numbered rules and its numbers, as `rules/` states them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from gm.core.data import load_data, reading


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    kind: Literal["rule", "ruling", "correction"]
    text: str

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


def load_rulebook(name: str) -> Rulebook:
    """Rule texts quote `[numbers]` by name, so the engine and the reader cannot be told different things."""
    book = load_data(path := f"rules/{name}.toml")
    numbers, rules = book.get("numbers", {}), {}
    with reading(path):
        for rule_id, rule in book["rules"].items():
            with reading(f"{path}, rule {rule_id}"):
                text = " ".join(rule["text"].format_map(numbers).split())
                rules[rule_id] = Rule(rule_id, rule["kind"], text)
        return Rulebook(name, book["title"], " ".join(book["premise"].split()), rules, numbers, book.get("tables", {}))
