"""A table whose narrator is the scripted server, and ways to read what it told."""

from gm.core.errors import SetupError
from gm.core.settings import load_settings
from gm.narration.choice import choose_narrator
from gm.narration.model.checkup import check_up
from gm.narration.narrator import Notice, Prose, Rejected
from gm.table.rehearsal import audition_cues
from tests.support import age_shift

ROLLS = "Ada 9, Mira 5, Bram 7"
TRUE = "Ada springs up to nine with a shout."
FALSE = "Mira springs up to nine with a shout."
WHOLE = [TRUE, "Mira rolls a five and fails.", "Bram rolls a seven and grows to eight."]


def narrator_for(server, *script, **settings):
    server.script[:] = script
    return choose_narrator(load_settings(**{"model": "tiny", "base_url": server.url} | settings))


def table_with(server, *script, **settings):
    """About to roll, with the model's first turn still to come."""
    table = age_shift("3")
    table.narrator = narrator_for(server, *script, **settings)
    return table


def told(table, line=ROLLS):
    return list(table.narrate(table.play(line)))


def storytellers_version():
    return age_shift("3").say(ROLLS).narration


def by_model(pieces):
    return [piece.text for piece in pieces if isinstance(piece, Prose) and piece.by_model]


def by_storyteller(pieces):
    return " ".join(piece.text for piece in pieces if isinstance(piece, Prose) and not piece.by_model)


def prose(pieces):
    return " ".join(piece.text for piece in pieces if isinstance(piece, Prose))


def rejected(pieces):
    return {piece.text: " ".join(piece.reasons) for piece in pieces if isinstance(piece, Rejected)}


def notices(pieces):
    return [piece.text for piece in pieces if isinstance(piece, Notice)]


def notices_over(turns, table):
    pieces, reply = [], table.look()
    for _ in range(turns):
        reply = table.play(reply.awaiting.options["Ada"][0].line if reply.awaiting.options else "roll")
        pieces += table.narrate(reply)
        assert reply.narration
    return notices(pieces)


def asked(request):
    return request["messages"][-1]["content"]


def diagnosis(server, *script, **settings):
    """All that `doctor` says, its complaint included."""
    server.script[:] = script
    findings = []
    try:
        findings.extend(check_up(load_settings(model="tiny", base_url=server.url, **settings), audition_cues()))
    except SetupError as complaint:
        findings.append(str(complaint))
    return "\n".join(findings)
