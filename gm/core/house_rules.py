"""The rules that players may add at set-up, as `[house_rules]` in a rulebook lists them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gm.core.errors import SetupError
from gm.core.text import excerpt, fold, listing

Chosen = Mapping[str, str]
"""The value of each option that is in force, as `--option` takes it."""

_NOT_WANTED = ("", "off", "none", "no")


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRule:
    id: str
    option: str
    value: str
    """The word that chooses it or, in capitals, a letter for each of its numbers: "A,B"."""
    usual: str = ""
    """The value that means the game as it comes."""
    label: str
    text: str
    """`{0}`, `{1}` and so on are its numbers."""
    limits: str = ""
    amends: Sequence[str] = ()
    """The rules beside which `why` quotes it."""
    said: Sequence[str] = ()
    """Ways to ask for it. Each is the words that must all be there, in any order, with `/` between alternatives."""
    also: str = ""
    """Words that may be there too. Any other makes it a different wish."""

    @property
    def numbers(self) -> int:
        return len(self.value.split(",")) if self.value.isupper() else 0

    def is_chosen_by(self, value: str | None) -> bool:
        if not self.numbers:
            return value == self.value
        return bool(re.fullmatch(",".join(["[0-9]{1,9}"] * self.numbers), value or ""))

    def worded(self, value: str) -> str:
        return " ".join(self.text.format(*value.split(",")).split())

    def __str__(self) -> str:
        return f"{self.option}={self.value}: {self.worded(self.value)} {self.limits}".strip()


def chosen_from(options: Mapping[str, str], offered: Sequence[HouseRule]) -> dict[str, str]:
    """Those of the options that choose a house rule, in their plain form. Raises SetupError."""
    chosen = {}
    for option in dict.fromkeys(rule.option for rule in offered if rule.option in options):
        rules = [rule for rule in offered if rule.option == option]
        value = re.sub(r"(?<![0-9])0+(?=[0-9])", "", ",".join(re.findall(r"[^\s,;/]+", fold(options[option][:100]))))
        if any(rule.is_chosen_by(value) for rule in rules) and value != rules[0].usual:
            chosen[option] = value
        elif value not in (rules[0].usual, *_NOT_WANTED):
            wanted = listing((f"{option}={rule.value}" for rule in rules), "or")
            raise SetupError(
                f"{excerpt(f'{option}={options[option]}')} is no house rule. Write {wanted}.\n{_listed(rules)}"
            )
    return chosen


def menu(title: str, offered: Sequence[HouseRule]) -> str:
    if not offered:
        return f"{title} has no house rules to choose from."
    return f"These house rules can be chosen when a game of {title} is set up:\n{_listed(offered)}"


def _listed(rules: Iterable[HouseRule]) -> str:
    return "\n".join(f"  {rule}" for rule in rules)
