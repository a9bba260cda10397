"""How the campaign is balanced, and how it scales: python -m benchmarks.campaign [--scaling | --length]"""

import argparse
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, median
from time import process_time

from benchmarks.offers import worth
from gm.core.luck import Luck, QuickLuck
from gm.core.request import DiceMode
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.games.expedition.campaign import advice, engine, grid, offers, world
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.rules import MAX_STAT, PEOPLE
from gm.games.expedition.campaign.state import Answer, Base, Command, Ending, Invest, Offer, Order, Proceed, Swap
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import start_game
from gm.table.store import Store
from gm.table.table import Table

Tactic = Callable[[Base, Luck], Iterator[Command]]

TURNS_TIMED = 8
CAMPAIGNS_COUNTED = 20


def sensible(base: Base, luck: Luck) -> Iterator[Command]:
    yield from advice.changes(base)


def reshuffle(base: Base, luck: Luck, by_task: bool = False) -> Iterator[Command]:
    """Deals the same people out afresh. By task, foragers stay foragers, so that only friendships are lost."""
    groups: dict[str, list[str]] = {}
    for team in base.teams.values():
        groups.setdefault(team.task if by_task else "", []).extend(team.members)
    for names in groups.values():
        while len(names) > 1:
            person, other = names[-1], luck.pick(names)
            names[names.index(other)] = person
            names.pop()
            if person != other:
                yield Swap(base.leader, person, other)


def at_random(base: Base, luck: Luck) -> Iterator[Command]:
    orders = [("rest", ""), *(("forage", zone) for zone in sorted(base.explored))]
    orders += [("explore", zone) for zone in grid.ZONES if base.can_explore(zone)]
    yield from (Order(base.leader, team, *luck.pick(orders)) for team in base.teams)
    if stats := [stat for stat, level in base.stats.items() if level < MAX_STAT]:
        yield Invest(base.leader, luck.pick(stats))


def answering(accepts: Callable[[Base, Offer], bool]) -> Tactic:
    def tactic(base: Base, luck: Luck) -> Iterator[Command]:
        if offer := base.offer:
            yield Answer(base.leader, offer.terms.key, accepts(base, offer) and not offers.what_is_lacking(base, offer))

    return tactic


WELL = answering(lambda base, offer: worth(base, offer) > 0)
POLICIES: dict[str, list[Tactic]] = {
    "sensible, offers answered well": [WELL, sensible],
    "sensible, offers answered badly": [answering(lambda base, offer: worth(base, offer) <= 0), sensible],
    "sensible, always yes": [answering(lambda *_: True), sensible],
    "sensible, always no": [sensible],
    "answered well, reshuffled every turn": [WELL, reshuffle, sensible],
    "sensible, reshuffled every turn": [reshuffle, sensible],
    "sensible, reshuffled within each task": [sensible, partial(reshuffle, by_task=True)],
    "the opening orders, never changed": [],
    "random orders": [at_random],
}


def play(policy: str, seed: int) -> Base:
    luck = QuickLuck(seed)
    campaign: Campaign = engine.start(world.draw_campaign("Captain", PEOPLE, "mixed", luck))[0]
    while request := engine.request(campaign):
        if campaign.day:
            campaign, _ = engine.apply(campaign, engine.roll(campaign, request.who[0], luck))
            continue
        for tactic in POLICIES[policy]:
            for command in tactic(campaign.base, luck):
                campaign, _ = engine.apply(campaign, command)
        campaign, _ = engine.apply(campaign, Proceed(request.who[0]))
    return campaign.base


def summary(policy: str, seed: int) -> tuple[Ending | None, int, int, list[str]]:
    base = play(policy, seed)
    return (
        base.ending,
        base.turn,
        sum(rung > 1 for rung in base.bonds.values()),
        [each.terms.key for each in base.offered],
    )


def balance(games: int, first_seed: int, only: str) -> None:
    with ProcessPoolExecutor() as workers:
        for policy in (each for each in POLICIES if only in each):
            seeds = range(first_seed, first_seed + games)
            played = workers.map(partial(summary, policy), seeds, chunksize=10)
            endings, turns, friendships, offered = zip(*played, strict=True)
            usual = sum(5 <= len(each) <= 8 for each in offered) / games
            tally = Counter(endings)
            won = tally[Ending.RESCUED] / games
            print(
                f"{policy:38} wins {won:5.1%} ± {1.96 * sqrt(won * (1 - won) / games):.1%}, "
                f"winter {tally[Ending.WINTER]}, despair {tally[Ending.DESPAIR]}, "
                f"{fmean(turns):.1f} turns, {fmean(friendships):.1f} bonds past d2, "
                f"5 to 8 offers in {usual:.0%}, of {len(set().union(*offered))} kinds"
            )


def _table(people: int, dice: DiceMode = DiceMode.AUTO, seed: int = 1) -> Table:
    wishes = Wishes(options={"people": str(people)})
    return start_game(load_game("expedition"), wishes, Store(Database.in_memory()), Storyteller(), dice, seed)


def turns_and_lines(dice: DiceMode, seed: int) -> tuple[int, int]:
    table, turns, lines = _table(PEOPLE, dice, seed), 0, 0
    reply = table.opening()
    while reply.awaiting:
        turns, lines = turns + (not reply.awaiting.dice), lines + 1
        reply = table.say("roll" if reply.awaiting.dice else "follow advice, go")
    return turns, lines


def length() -> None:
    for dice in (DiceMode.AUTO, DiceMode.MINE):
        counts = zip(*(turns_and_lines(dice, seed) for seed in range(1, CAMPAIGNS_COUNTED + 1)), strict=True)
        turns, lines = (f"{median(each):g} ({min(each)} to {max(each)})" for each in counts)
        print(f"--dice {dice}: {turns} turns, {lines} typed lines")


def cost_of_a_turn(people: int) -> tuple[float, float]:
    """Median processor milliseconds from the typed line to the narrated reply, and the peak megabytes of one turn."""
    table, seconds = _table(people), []
    for _ in range(TURNS_TIMED):
        began = process_time()
        table.say("go")
        seconds.append(process_time() - began)
    table = _table(people)
    tracemalloc.start()
    table.say("go")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return median(seconds) * 1000, peak / 2**20


def scaling() -> None:
    small, large = cost_of_a_turn(PEOPLE), cost_of_a_turn(10 * PEOPLE)
    for people, (milliseconds, megabytes) in ((PEOPLE, small), (10 * PEOPLE, large)):
        print(f"{people:5} people: {milliseconds:.0f} ms and {megabytes:.2f} MB a turn")
    print(f"ten times the people: {large[0] / small[0]:.1f} times the time, {large[1] / small[1]:.1f} times the memory")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--only", default="", help="the policies whose names hold these words")
    parser.add_argument("--scaling", action="store_true", help="time a turn, in place of the win rates")
    parser.add_argument("--length", action="store_true", help="count a campaign's turns and typed lines instead")
    flags = parser.parse_args()
    if flags.scaling:
        scaling()
    elif flags.length:
        length()
    else:
        balance(flags.games, flags.first_seed, flags.only)
