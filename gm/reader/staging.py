"""Reads a scene, a description or a pronoun that is given in the course of play. The words are kept as typed."""

import re
from collections.abc import Iterator

from gm.core.staging import Staging, noun_of
from gm.core.text import fold
from gm.reader.grammar import Grammar
from gm.reader.meaning import Floor

_PRONOUN = r"(?P<pronoun>s?he|they)(?:/\w+)*"
_OUTRIGHT = (
    r"(?:(?:set|change) the |new )?(?:scene|setting) ?(?::|=|to\b) ?(?P<scene>.+)",
    r"(?:the (?:scene|setting) is(?: set)?|set the scene|the (?:tale|story) is set) (?P<scene>(?:an?|in|at|on) .+)",
    r"(?:describe|about) (?P<who>{who}) ?(?::|=|as\b) ?(?P<about>.+)",
    r"(?P<who>{who})(?:'s)? (?:character|description) ?(?::|=|is\b) ?(?P<about>.+)",
    rf"(?P<who>{{who}})(?:'s)? (?:pronouns? ?(?::|=|is|are) ?|uses? |goe?s? by |is an? |am an? ){_PRONOUN}\W*",
    rf"(?:call|pronouns?(?: for)?) (?P<who>{{who}}) ?[:=]? ?{_PRONOUN}\W*",
)
_IN_PASSING = (
    r"(?P<who>{who})(?: is| am|'m|'s| will be) (?P<about>an? (?!bit\b|little\b)[^\W\d]+[ ,-]+[^\d?!*\"]+)",
    r"(?:we are|we're)(?: all)? (?P<scene>(?:in|inside|aboard) an? [^\d?!*\"]+)",
)


def staging_in(typed: str, floor: Floor) -> Staging | None:
    """Such as "scene: a crypt" or "describe Kael as a ranger", which can mean nothing else."""
    return next(_stagings(_OUTRIGHT, typed, floor), None)


def staging_in_passing(typed: str, floor: Floor) -> Staging | None:
    """ "Kael is a gruff ranger" may be only a remark, so it fills a gap and replaces nothing."""
    known = floor.staging
    found = _stagings(_IN_PASSING, typed, floor)
    return next((s for s in found if not (s.scene and known.scene) and not s.about.keys() & known.about.keys()), None)


def with_names_for_epithets(typed: str, floor: Floor, grammar: Grammar) -> str:
    """Once Morwenna is the table's one witch, "swap with the witch" and "hello, witch" mean her."""
    nouns = {name: noun_of(about) for name, about in floor.staging.about.items()}
    for name, noun in nouns.items():
        if noun and list(nouns.values()).count(noun) == 1 and (grammar.is_a(noun, "WORD") or not grammar.knows(noun)):
            spoken_of = rf"\b(?:the|that) (?:(?:old|little|poor) )?{noun}\b"
            spoken_to = rf"(?:^|(?<=, )|\b(?:old|little|dear) ){noun}(?=[,.!?\"]|$)"
            typed = re.sub(f"{spoken_of}|{spoken_to}", name, typed, flags=re.IGNORECASE)
    return typed


def _stagings(forms: tuple[str, ...], typed: str, floor: Floor) -> Iterator[Staging]:
    seats = {fold(name): name for name in floor.names}
    seats |= dict.fromkeys(("i", "me", "my", "myself"), floor.me[0]) if len(floor.me) == 1 else {}
    for form in forms:
        match = re.fullmatch(form.format(who=".{1,40}?"), typed.replace("’", "'"), re.IGNORECASE)
        parts = {name: text.strip().rstrip(".") for name, text in match.groupdict().items()} if match else {}
        if "scene" in parts:
            yield Staging(parts["scene"])
        elif who := seats.get(fold(parts.get("who", ""))):
            yield (
                Staging(about={who: parts["about"]}) if "about" in parts else Staging(pronouns={who: parts["pronoun"]})
            )
