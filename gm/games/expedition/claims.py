"""What may truly be said of a scene of Expedition, under the names that its vocabulary uses."""

from dataclasses import replace
from functools import cache
from typing import Any

from gm.core.claims import Truth, Vocabulary, load_vocabulary
from gm.core.scene import Scene
from gm.games.expedition.campaign import claims as campaign
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.rules import STATS
from gm.games.expedition.mission import claims as mission
from gm.games.expedition.people import NAMES
from gm.games.expedition.rules import RULEBOOK


@cache
def vocabulary() -> Vocabulary:
    """A person's kind or title may have a capital letter, and is still no stranger."""
    book = load_vocabulary(f"{RULEBOOK.name}-campaign", RULEBOOK.name)
    book = book.for_each("TERRAIN", {terrain: {"TERRAIN": f"{terrain}(s|es|land)?"} for terrain in NAMES["terrains"]})
    book = book.for_each("STAT", {stat: {"STAT": stat} for stat in STATS})
    book = book.for_each("LOOKS", {looks: {"LOOKS": looks} for looks in ("lean", "rich")})
    book = book.for_each("TASTE", {taste: {"TASTE": taste} for taste in RULEBOOK.numbers["tastes"]})
    kinds = [kind for setting in NAMES["kinds"].values() for kind in setting]
    return replace(book, terms=" ".join([*kinds, *NAMES["titles"]]))


def truth(scene: Scene[Any, Any]) -> Truth:
    known = campaign.truth(scene) if isinstance(scene.after, Campaign) else mission.truth(scene)
    known.did("anything")
    return known
