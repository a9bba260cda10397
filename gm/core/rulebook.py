"""A game's numbered rules and its numbers, as `rules/` states them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, cast

from gm.core.data import load_data, reading
from gm.core.house_rules import Chosen, HouseRule, menu

RuleKind = Literal["rule", "ruling", "correction", "house rule"]

_KINDS = {
    "rule": "A rule is the author's own.",
    "ruling": "A ruling fills a gap.",
    "correction": "A correction mends a slip.",
    "house rule": "A house rule is this table's own choice, and comes first.",
}


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    kind: RuleKind
    text: str
    amends: Sequence[str] = ()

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
    house_rules: Sequence[HouseRule] = ()
    """Those on offer."""
    version: int = 1
    """A saved game opens only under the version that it was played by."""

    def in_force(self, chosen: Chosen) -> list[Rule]:
        picked = (rule for rule in self.house_rules if rule.is_chosen_by(chosen.get(rule.option)))
        return [Rule(rule.id, "house rule", rule.worded(chosen[rule.option]), rule.amends) for rule in picked]

    def under(self, chosen: Chosen) -> "Rulebook":
        return replace(self, rules={**self.rules, **{rule.id: rule for rule in self.in_force(chosen)}})

    def quoted(self, ids: Sequence[str]) -> list[Rule]:
        """Those rules, and then any house rule that amends them."""
        amending = [rule.id for rule in self.rules.values() if not set(ids).isdisjoint(rule.amends)]
        return [self.rules[each] for each in dict.fromkeys([*ids, *amending])]

    def in_full(self) -> str:
        """For somebody who has yet to set a game up."""
        return f"{self}\n{menu(self.title, self.house_rules)}" if self.house_rules else str(self)

    def __str__(self) -> str:
        kinds = {rule.kind for rule in self.rules.values()}
        legend = " ".join(meaning for kind, meaning in _KINDS.items() if kind in kinds and len(kinds) > 1)
        return "\n".join([f"{self.title}. {self.premise}", *map(str, self.rules.values()), legend]).strip()


def load_rulebook(name: str) -> Rulebook:
    return rulebook_from(name, path := f"rules/{name}.toml", load_data(path))


def rulebook_from(name: str, path: str, book: Mapping[str, Any]) -> Rulebook:
    """Rule texts quote `[numbers]` by name, so the engine and the reader cannot be told different things."""
    numbers, rules = book.get("numbers", {}), {}
    with reading(path):
        for rule_id, rule in book["rules"].items():
            with reading(f"{path}, rule {rule_id}"):
                kind, text = ("rule", rule) if isinstance(rule, str) else (rule["kind"], rule["text"])
                rules[rule_id] = Rule(rule_id, cast(RuleKind, kind), " ".join(text.format_map(numbers).split()))
        house_rules = [HouseRule(id=rule_id, **rule) for rule_id, rule in book.get("house_rules", {}).items()]
        premise, tables = " ".join(book["premise"].split()), book.get("tables", {})
        return Rulebook(name, book["title"], premise, rules, numbers, tables, house_rules, book.get("version", 1))
