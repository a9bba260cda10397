"""A second Age-Shift, written from the rulebook's text alone and with none of the engine's code, must agree with it."""

from random import Random

import pytest

from gm.narration.narrator import Silence
from tests.house_rules.tables import random_house_rules
from tests.support import new_table


class Model:
    def __init__(self, originals, humans, house):
        self.originals, self.humans, self.house = originals, humans, house
        self.needs = [int(each) for each in house.get("needs", "3,6,9,12").split(",")]
        self.ages = dict.fromkeys(originals, int(house.get("start", 6)))
        self.winners = []

    @property
    def bank(self):
        return sum(self.originals.values()) - sum(self.ages.values())

    def best(self, score):
        return [name for name in self.ages if score(name) == max(map(score, self.ages))]

    def nearest(self):
        return self.best(lambda name: -abs(self.ages[name] - self.originals[name]))

    def settle(self):
        if self.house.get("win") == "first":
            self.winners = [name for name in self.ages if self.ages[name] >= self.originals[name]]
        elif not self.bank:
            self.winners = self.nearest() if self.house.get("win") == "closest" else self.best(self.ages.get)

    def retrieve(self, declared, dice):
        for name in self.ages:
            if not self.winners and sum(dice[name]) >= self.needs[declared[name] - 1]:
                extra = 1 if "doubles" in self.house and dice[name][0] == dice[name][1] else 0
                self.ages[name] += min(declared[name] + extra, self.bank)
                self.settle()

    def npc_target(self, npc):
        ages = self.ages
        if older := [name for name in ages if ages[name] > ages[npc]]:
            leading = [name for name in older if name in self.humans and name in self.best(ages.get) + self.nearest()]
            return sorted(leading or older, key=lambda name: -ages[name])[0]
        if "swap" in self.house:
            return None
        next_oldest = max(age for name, age in ages.items() if name != npc)
        alike = [name for name in ages if name != npc and ages[name] == next_oldest]
        preferred = [name for name in alike if (name in self.humans) == (next_oldest == ages[npc])]
        return (preferred or alike)[0]

    def swap(self, who, target):
        if target:
            self.ages[who], self.ages[target] = self.ages[target], self.ages[who]
            self.settle()


@pytest.mark.parametrize("batch", range(4))
def test_two_hundred_random_games_agree_at_every_step(batch):
    for seed in range(batch * 50, batch * 50 + 50):
        play_both(Random(seed), seed)


def play_both(draw, seed):
    originals = {name: draw.randint(7, 14) for name in ["Ada", "Bo", "Cy", "Dee", "Eli"][: draw.randint(2, 5)]}
    humans, house = list(originals)[: draw.randint(1, 2)], random_house_rules(draw, min(originals.values()))
    seats = [f"{name}:{age}" for name, age in originals.items()]
    table = new_table("age-shift", seats[: len(humans)], seats[len(humans) :], seed=seed, narrator=Silence(), **house)
    model = Model(originals, humans, house)

    def say(line):
        reply = table.play(line)
        assert reply.accepted, (house, line, reply.message)
        return reply

    def roll(names):
        dice = {name: (draw.randint(1, 6), draw.randint(1, 6)) for name in names}
        return dice, say(", ".join(f"{name} {one}+{two}" for name, (one, two) in dice.items()))

    def agree(reply):
        assert (reply.state["ages"], reply.state["bank"]) == (model.ages, model.bank), house
        assert (list(reply.winners), reply.over) == (model.winners, bool(model.winners)), house

    while not model.winners:
        declared = [say(f"{name} {draw.randint(1, min(4, model.bank))}") for name in humans][-1].state["declared"]
        dice, reply = roll(originals)
        model.retrieve(declared, dice)
        agree(reply)
        if model.winners:
            break
        rolling = list(originals)
        while len(rolling) > 1:
            dice, reply = roll(rolling)
            rolling = [name for name in rolling if sum(dice[name]) == max(map(sum, dice.values()))]
        if (who := rolling[0]) in humans:
            target = draw.choice([name for name in originals if name != who] + [None] * ("swap" in house))
            reply = say(target or "pass")
        else:
            target = model.npc_target(who)
        model.swap(who, target)
        agree(reply)
