"""Which of a turn's news is worth telling. The report and the story lead with the same moments."""

from collections.abc import Iterable, Iterator, Sequence

from gm.games.expedition.campaign.events import (
    BeaconLit,
    Befriended,
    Built,
    CameBack,
    Discovered,
    Explored,
    Frost,
    HalfwayUp,
    Happened,
    Improved,
    News,
    Poisoned,
    Supper,
    TurnPlayed,
    WornOut,
)

_PLAIN_WEIGHTS: dict[type, int] = {
    BeaconLit: 12,
    Frost: 9,
    Poisoned: 8,
    HalfwayUp: 8,
    Happened: 6,
    Built: 5,
    WornOut: 5,
}


def weight(news: News) -> int:
    """From 1, for an ordinary supper, to 12. Deeper bonds, larger dice and better plants weigh more."""
    match news:
        case Supper(unfed=unfed):
            return 11 if unfed else 1
        case CameBack(outcome=outcome):
            return 7 if outcome == "declined" else 10
        case Befriended(rung=rung):
            return min(5 + rung + (rung > 1), 10)
        case Explored(zone=zone):
            return 8 if zone.beacon else 6
        case Improved(pool=pool, teacher=teacher):
            return pool[0] // 3 + 2 * bool(teacher)
        case Discovered(plant=plant):
            return max(plant.nutrition + 1, 2)
    return _PLAIN_WEIGHTS[type(news)]


def matters(news: News) -> bool:
    """Whether it might change the leader's orders."""
    match news:
        case Happened(ill=harm) | Supper(unfed=harm):
            return harm > 0
        case CameBack(outcome=outcome):
            return outcome != "declined"
    return isinstance(news, BeaconLit | Built | Explored | Frost | Poisoned | WornOut)


def of_a_run(turns: Sequence[TurnPlayed], number: int) -> Iterator[list[News]]:
    """All of each turn's news that matters, and then anecdotes up to `number` lines, or one fewer before the last turn.

    No anecdote or dish is told twice.
    """
    served: set[str | None] = set()
    for turn in turns:
        shown = sorted(filter(matters, turn.news), key=lambda news: -weight(news))
        anecdotes = [news for news in turn.news if not (matters(news) or _is_stale(news, served))]
        shown += leading(anecdotes, max(number - (turn is not turns[-1]) - len(shown), 0))
        served.update(news.dish for news in shown if isinstance(news, Supper))
        yield shown


def _is_stale(news: News, served: set[str | None]) -> bool:
    match news:
        case Happened(again=again):
            return again
        case Supper(dish=dish):
            return dish in served
    return isinstance(news, CameBack)


def leading(news: Iterable[News], number: int) -> list[News]:
    """The heaviest, in the order that they happened. Only beacons may come two of a kind."""
    ranked = sorted(enumerate(news), key=lambda entry: -weight(entry[1]))
    kinds: dict[object, tuple[int, News]] = {}
    for place, each in ranked:
        kinds.setdefault(each if isinstance(each, BeaconLit) else type(each), (place, each))
    return [each for _, each in sorted(list(kinds.values())[:number], key=lambda entry: entry[0])]
