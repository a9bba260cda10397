"""E18: nothing hidden shows, and nothing that matters is left out."""

from dataclasses import replace

from gm.core.luck import Seed
from gm.core.request import DiceMode
from gm.games.expedition.campaign import grid, rules
from gm.narration.storyteller import Storyteller
from gm.reader.grammar import grammar_of
from gm.table.database import Database
from gm.table.opening import lay_table
from gm.table.store import Store
from tests.support import new_table


def test_two_worlds_that_differ_only_under_the_mist_give_the_same_answers():
    one = new_table("expedition", dice="auto")
    setup = one.history.setup
    plants = tuple(plant.name for plant in setup.plants[: rules.ZONE_PLANTS])
    hidden = {"terrain": "marsh", "difficulty": 12, "looks": "lean", "plants": plants}
    zones = tuple(zone if zone.name == grid.HOME else replace(zone, **hidden) for zone in setup.world.zones)
    other = replace(setup, world=replace(setup.world, zones=zones))
    two = lay_table(one.game, other, Seed.new(1), Store(Database.in_memory()), Storyteller(), DiceMode.AUTO)

    wording = grammar_of("expedition-campaign", "expedition").rules
    questions = [
        rule.example + mark for section, mark in (("topics", ""), ("questions", "?")) for rule in wording[section]
    ]
    orders = ["Otters explore B3", "Foxes explore the marsh", "Herons forage in B3", "Herons go north", "follow advice"]
    for line in [*orders[:-1], *questions, "zone B3", "where is the marsh?", orders[-1], "odds"]:
        first, second = (table.say(line).to_json() | {"id": ""} for table in (one, two))
        assert first == second, line


def test_everybody_who_falls_ill_is_named_before_any_anecdote():
    table, most_at_once = new_table("expedition", dice="auto", seed=14), 0
    for _ in range(7):
        table.say("follow advice")
        before, reply = table.history.head.state.base.ill, table.say("go")
        new = [name for name in table.history.head.state.base.ill if name not in before]
        rule_of_each = [
            (fact.rule, any(name in fact.text for name in new) and fact.look == "bad") for fact in reply.facts
        ]
        illnesses = [place for place, (_, is_one) in enumerate(rule_of_each) if is_one]
        anecdotes = [place for place, (rule, _) in enumerate(rule_of_each) if rule in ("E7", "E18", "E22", "E23")]
        assert len(illnesses) >= len(new)
        assert max(illnesses, default=0) < min(anecdotes, default=99)
        most_at_once = max(most_at_once, len(new))
    assert most_at_once == 3
