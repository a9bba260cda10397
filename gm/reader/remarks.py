"""Reads talk within the tale: whom it is for, and what kind of thing it says."""

from gm.reader.line import Line
from gm.reader.meaning import Floor, Remark


def remark_in(line: Line, floor: Floor) -> Remark:
    npcs = [at for at in line.where("NAME") if line.tokens[at].text not in floor.humans]
    called = [] if line.find("not_for_an_npc") else [at for at in npcs if line.around(at, "vocatives")]
    found = line.find("remarks")
    is_an_act = line.is_marked or bool(line.find("acts"))
    # "*glares at Mira*" is for Mira as much as "Mira, you thief" is.
    is_for_them = is_an_act or (not line.has("NUM") and (found or (line.has("YOU") and not line.find("asking.signs"))))
    to = next((line.tokens[at].text for at in called or (npcs if is_for_them else ())), None)
    about = next((line.tokens[at].text for at in line.where("NAME") if line.tokens[at].text != to), None)
    if found and not (found.says in ("grievance", "why", "deal", "self") and not (to or line.has("YOU") or is_an_act)):
        return Remark(found.says, to, about)
    if called or (to and not is_an_act):
        return Remark("question" if line.has("QUERY") else "remark", to, about)
    return Remark("act" if is_an_act else "", to, about)
