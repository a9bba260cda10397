"""Finds the orders in a line, for a game whose wording has a grammar of them."""

from gm.core.errors import Ambiguous
from gm.core.talk import Phrase
from gm.reader.grammar import Token
from gm.reader.line import Line
from gm.reader.meaning import Floor
from gm.reader.mentions import DOUBTS, UNSURE, Heard, Standing, retracted_before, standing_of

_STANDS_FOR = {"TEAM": ("them", "they"), "NAME": ("him", "her", "he", "she"), "CODE": ("there",)}


def orders_in(line: Line, floor: Floor) -> Heard | None:
    assert floor.talk.orders
    line = _with_pronouns_named(line).rewritten("order.idioms")
    line, is_hedged = _asserted(line)
    phrases: dict[int, Phrase] = {}
    is_sure = True
    for section in ("order.sure", "order.likely"):
        for rule in line.grammar.rules[section]:
            for found in (each := list(line.matches(rule))):
                phrases[found.span.start] = Phrase(found.says, line.words(found), typed=line.typed)
                is_sure &= section == "order.sure"
            line = line.replacing({found.span: [line.grammar.token("", "TAKEN")] * len(found.span) for found in each})
    if not phrases:
        return None
    if is_hedged or (line.find("order.strays") and not line.is_a_tale):
        raise Ambiguous(UNSURE)
    # A place that no order has used may be the one that was meant.
    is_sure &= not line.has("CODE") or any(phrase["CODE"] for phrase in phrases.values())
    is_sure &= not any(found.span.start > min(phrases) for found in line.find_all("misgivings"))
    moves = floor.talk.orders(floor.state, [phrases[at] for at in sorted(phrases)])
    return Heard(moves, is_sure) if moves else None


def _with_pronouns_named(line: Line) -> Line:
    """ "Them" is whichever teams were last named, "her" the person and "there" the place."""
    last: dict[str, list[Token]] = {}
    tokens: list[Token] = []
    for at, token in enumerate(line.tokens):
        if found := line.around(at, "order.joined") if token.is_a("TEAM") else None:
            last |= {word: [*named, token] for word, named in last.items() if named[-1] in line[found.span]}
        elif kind := next(filter(token.is_a, _STANDS_FOR), None):
            is_addressed = kind != "CODE" and line.around(at, "order.addressed")
            last |= {word: [token] for word in (*_STANDS_FOR[kind], *["you"] * bool(is_addressed))}
        meant = last.get(token.text, [token])
        is_named_already = token.text == "you" and meant[0] in line.tokens[line.sentence(at).start : at]
        tokens += [token] if is_named_already else meant
    return line.of(tokens)


def _asserted(line: Line) -> tuple[Line, bool]:
    """The line without the key words that are doubted, taken back or only remarked on, and whether any was hedged."""
    cut, among = retracted_before(line), (Standing.NEVER, *DOUBTS)
    standings = {at: standing_of(line, at, ["order"], among) for at in line.where("KEY")}
    struck = [at for at, standing in standings.items() if standing is not Standing.LOOSE or at < cut]
    asserted = line.replacing({range(at, at + 1): [line.grammar.token("", "STRUCK")] for at in struck})
    return asserted, any(standing is Standing.UNSURE and at >= cut for at, standing in standings.items())
