"""Finds the house rules that some words ask for. A wish is matched whole, so a near miss is never taken for one."""

import re
from collections.abc import Iterator, Sequence

from gm.core.errors import SetupError
from gm.core.house_rules import HouseRule, menu
from gm.core.numerals import with_digits
from gm.core.rulebook import Rulebook
from gm.core.text import excerpt, fold, word_set

HEADING = re.compile(
    r"\b(?:house|new|own|special|custom)[- ]?rules?\b(?: (?:is|are|that|where|of)\b)*:?", re.IGNORECASE
)

# Numbers in a row stay together, as in "needs 3, 5, 8 and 11".
_BREAK = re.compile(
    r"([.;!?\n()]|\b(?:with|but)\b|(?<![0-9])(?<![0-9],)(?:,| and\b)|(?:,| and\b)(?! ?(?:and )?[0-9]))", re.IGNORECASE
)
_NONE = re.compile(r"\b(?:no|without(?: any)?) house[- ]?rules?\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.;!?\n]")
_FILLER = word_set("""
    a an the i we you they it is are be can could may shall will should would like want let lets us our please to of
    at on for if when who whoever that their his her its all everyone everybody each use using play playing have has
    get gets add turn just also too then so do does s now both re
""")


def with_house_rules_as_options(text: str, rulebook: Rulebook) -> str:
    """Each wish becomes `name=value`. Raises SetupError for one that is not on offer, or contradicts another."""
    rules = rulebook.house_rules
    parts = HEADING.split(_NONE.sub(", ".join(["", *{f"{rule.option}=off": None for rule in rules}, ""]), text))
    for part in parts[1:]:
        _check_all_on_offer(_SENTENCE_END.split(part.lstrip())[0], rulebook)
    clauses, chosen = _BREAK.split(" , ".join(parts)), dict[str, str]()
    for place, clause in enumerate(clauses):
        if option := _option_in(clause, rules):
            name, _, value = option.strip().partition("=")
            if chosen.setdefault(name, value) != value:
                raise SetupError(f"That asks for {name}={chosen[name]} and for {name}={value}. Please choose one.")
            clauses[place] = option
        elif _is_a_near_miss(clause, rules):
            raise _not_on_offer(clause, rulebook)
    return "".join(clauses)


def options_asked_for(text: str, rulebook: Rulebook) -> list[str]:
    """Each as `name=value`, if the text asks for house rules and for nothing else."""
    clauses = _clauses(HEADING.sub(",", with_digits(text))) if rulebook.house_rules else []
    options = [option.strip() for clause in clauses if (option := _option_in(clause, rulebook.house_rules))]
    return options if len(options) == len(clauses) else []


def _clauses(text: str) -> list[str]:
    return [clause for clause in _BREAK.split(text)[::2] if set(_words(clause)) - _FILLER]


def _check_all_on_offer(wishes: str, rulebook: Rulebook) -> None:
    """After the first, a clause with a capital or a number may be about a seat again."""
    for place, clause in enumerate(_clauses(wishes)):
        may_be_more = "=" in clause or (place and re.search(r"[A-Z0-9]|\b(?:dice|you)\b", clause))
        if not (may_be_more or _option_in(clause, rulebook.house_rules)):
            raise _not_on_offer(clause, rulebook)


def _is_a_near_miss(clause: str, rules: Sequence[HouseRule]) -> bool:
    if "=" in clause or not clause[2:].islower():
        return False
    words = _words(clause)
    return any(value for rule in rules for value in _values(rule, words, or_nearly=True))


def _not_on_offer(wish: str, rulebook: Rulebook) -> SetupError:
    choices = menu(rulebook.title, rulebook.house_rules)
    return SetupError(f"I cannot play {excerpt(wish, 80)}, since I invent no rules. {choices}")


def _option_in(clause: str, rules: Sequence[HouseRule]) -> str | None:
    if re.fullmatch(r" *(\w+)=[\w,]+ *", clause):
        return clause if any(fold(clause).strip().startswith(f"{rule.option}=") for rule in rules) else None
    words = _words(clause)
    found = {f" {rule.option}={value} " for rule in rules for value in _values(rule, words)}
    if not found and words[:1] in (["no"], ["without"]):
        found = {f" {rule.option}=off " for rule in rules for _ in _values(rule, words[1:])}
    return found.pop() if len(found) == 1 else None


def _values(rule: HouseRule, words: list[str], or_nearly: bool = False) -> Iterator[str]:
    numbers = [word for word in words if word.isdecimal()] if rule.numbers else []
    if len(numbers) == 2 * rule.numbers:  # "2 years need 5, 1 year needs 2"
        numbers = [value for _, value in sorted(re.findall(r"\b([0-9]) years? [a-z ]*([0-9]+)", " ".join(words)))]
    own = {word for word in words if not (rule.numbers and word.isdecimal())}
    for way in rule.said:
        groups = [set(group.split("/")) for group in way.split()]
        is_nothing_else = or_nearly or own <= _FILLER.union(rule.also.split(), *groups)
        if is_nothing_else and len(numbers) == rule.numbers and all(own & group for group in groups):
            yield ",".join(numbers) or rule.value


def _words(clause: str) -> list[str]:
    plain = re.sub(r"(?:instead of|rather than) [0-9]+", "", fold(clause)).replace("+", " plus ")
    return re.findall(r"[^\W_]+", re.sub(r"n't\b", " not", plain.replace("can't", "can not")))
