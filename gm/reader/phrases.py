"""Finds a choice that is said as a phrase, for a game that has no wording of its own to go by.

It is played only if its sentence holds all of its parts and nothing strange. Whatever is merely like it is offered.
"""

from collections import Counter
from collections.abc import Sequence

from gm.core.errors import Ambiguous, Illegal
from gm.core.talk import Option
from gm.core.text import listing
from gm.reader.grammar import Grammar, Token
from gm.reader.line import Line
from gm.reader.meaning import Floor
from gm.reader.mentions import DOUBTS, UNSURE, Heard, Standing, retracted_before, standing_of

Parts = list[str]

_OPTIONS_LISTED = 4


def phrase_in(line: Line, floor: Floor) -> Heard | None:
    who = floor.waiting[0]
    options = [(option, telling_parts(option, line.grammar)) for option in floor.talk.options(floor.state, who)]
    tries = [each for sentence in line.sentences if (each := _tried(line, sentence, who, options))]
    heard = [each for each in tries if each.sure] or tries
    if len({tuple(each.moves) for each in heard}) > 1:
        raise Ambiguous(UNSURE)
    is_plain = not line.find("misgivings") and not retracted_before(line)
    return Heard(heard[0].moves, heard[0].sure and is_plain) if heard else None


def telling_parts(option: Option, grammar: Grammar) -> Parts:
    """Without such little words as "from", unless they are all that it has."""
    parts = [str(part) for part in option.moves[0].choice]
    return [part for part in parts if not grammar.is_a(part, "LITTLE")] or parts


def _tried(line: Line, sentence: range, who: str, options: Sequence[tuple[Option, Parts]]) -> Heard | None:
    places = [at for at in sentence if line.tokens[at].is_a("PART") and at >= retracted_before(line)]
    standings = {standing_of(line, at, [], (Standing.NEVER, *DOUBTS)) for at in places}
    is_plain = all(token.is_a("PART") or token.is_a("PLAIN") for token in line[sentence])
    said = [line.tokens[at] for at in places]
    is_only_named = all(token.is_a("NAME") for token in said)
    if not said or (is_only_named and not is_plain) or standings - {Standing.LOOSE, Standing.UNSURE}:
        return None
    if Standing.UNSURE in standings:
        raise Ambiguous(UNSURE)
    parts = [token.text for token in said]
    is_led_up_to = any(not token.is_a("PLAIN") or token.is_a("ME") for token in line.tokens[sentence.start : places[0]])
    if not (is_only_named or is_led_up_to or any(parts == own for _, own in options)):
        parts = _without_the_subject(said, who)
    fitting = (
        [option for option, own in options if own == parts]
        or [option for option, own in options if Counter(own) == Counter(parts)]
        or [option for option, own in options if Counter(own) >= Counter(parts)]
    )
    if len(fitting) == 1:
        return Heard(fitting[0].moves, is_plain and len(parts) == len(telling_parts(fitting[0], line.grammar)))
    if is_only_named or not (is_plain or fitting):
        return None
    if fitting:
        raise Ambiguous(f"I cannot tell which you mean. Say one, such as {_listed(fitting)}.")
    nearest = sorted(options, key=lambda each: (each[1][0] not in parts, -len({*each[1]} & {*parts})))
    raise Illegal(f"That is not one of {who}'s choices. The nearest are {_listed([each for each, _ in nearest])}.")


def _listed(options: Sequence[Option]) -> str:
    return listing((f'"{option.line}"' for option in options[:_OPTIONS_LISTED]), "or")


def _without_the_subject(said: Sequence[Token], who: str) -> Parts:
    """A name before everything else is whoever acts, or is told to."""
    if said[0].is_a("NAME") and said[0].text != who:
        raise Illegal(f"I am not waiting for {said[0].text} just now.")
    return [token.text for token in said[said[0].is_a("NAME") :]]
