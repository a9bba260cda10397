"""How claims about Expedition are worded. A mission and the campaign each say which are true."""

from dataclasses import replace
from functools import cache

from gm.core.claims import Vocabulary, load_vocabulary
from gm.games.expedition.campaign.rules import STATS
from gm.games.expedition.people import NAMES
from gm.games.expedition.rules import RULEBOOK

CLAIMED = """
anything
awaited acted idle onlooker rolled_now succeeded failed had_failed stumbled tied critical_success critical_failure
scored unscored stepped_in exhausted fresh nobody_left teamwork teamwork_now muddle assisted covered bond_tested
bonded not_bonded bond_test_lost has_bond back_home plant unknown poisonous wholesome found_poison found_wholesome
tastes_TASTE
die face_of_the_d8 roll acting_roll opposing_roll successes successes_added earlier_successes bond_die
earlier_bond_die rungs_climbed finds quantity worth

campaign turn_played leader gave_orders team zone went_out went_to bound_for rested set_to_forage came_upon
explored is_TERRAIN looks_LOOKS harder frost halfway lit burning built_STAT morale_rose morale_fell morale_held
stores_rose stores_fell hungry fed poisoned ill none_hurt improved taught gave_notebook shared_an_evening
quarrelled rescued despair winter friends_for_good
turn turns turns_ill people morale earlier_morale change_in_morale stores earlier_stores change_in_stores food
tastes number_unfed level_of_STAT beacons beacons_lit progress trip_successes assists bonds friendships zone_die
skill_die"""
"""The deeds and then the kinds of number, of a mission and then of the campaign. No scene has `gave_orders`."""


@cache
def vocabulary() -> Vocabulary:
    """A person's kind or title may have a capital letter, and is still no stranger."""
    book = load_vocabulary(f"{RULEBOOK.name}-campaign", RULEBOOK.name, names=CLAIMED)
    book = book.for_each("TERRAIN", {terrain: {"TERRAIN": f"{terrain}(s|es|land)?"} for terrain in NAMES["terrains"]})
    book = book.for_each("STAT", {stat: {"STAT": stat} for stat in STATS})
    book = book.for_each("LOOKS", {looks: {"LOOKS": looks} for looks in ("lean", "rich")})
    book = book.for_each("TASTE", {taste: {"TASTE": taste} for taste in RULEBOOK.numbers["tastes"]})
    kinds = [kind for setting in NAMES["kinds"].values() for kind in setting]
    return replace(book, terms=" ".join([*kinds, *NAMES["titles"]]))
