"""A review in words, with its chart drawn in characters."""

from collections.abc import Iterator
from math import ceil

from gm.analysis.hints import chance_in_words
from gm.analysis.review import CostlyChoice, Review
from gm.core.percent import percent
from gm.core.text import count, listing

_BARS = "_▁▂▃▄▅▆▇█"
_MARGINS, _NARROWEST, _WIDEST = 14, 14, 72
_POINTER = "turning point"
_FACTS_SHOWN = 6
_MILESTONES = 6


def review_text(review: Review, width: int = 80) -> str:
    """Where no chart fits in `width`, figures stand in for the bars. A screen reader asks for a width of 0."""
    verdict = f"{listing(review.winners)} {'won' if len(review.winners) == 1 else 'shared the win'}"
    first, last = review.moments[0].round, review.moments[-1].round
    heading = f"{review.title}: {verdict} after {count(last, 'round')}."
    if first > 1:
        heading += f" The game was long, so the review starts in round {first:,}."
    columns = min(width - _MARGINS - max(map(len, review.seats)), _WIDEST)
    certainty = "Every figure is exact." if review.exact else "Some figures are estimates."
    parts = [
        [heading],
        ["Chance of winning", *(_chart(review, columns, width) if columns >= _NARROWEST else _figures(review))],
        _turning_point(review),
        _costliest(review),
        _luck(review),
        [f"{review.assumes} {certainty}"],
    ]
    return "\n\n".join("\n".join(part) for part in parts)


def _chart(review: Review, columns: int, width: int) -> Iterator[str]:
    """One row of bars for each seat. Each column shows the latest moment that it covers."""
    moments = len(review.moments)
    columns = columns // moments * moments or columns
    shown = [0, *(ceil((column + 1) * moments / columns) - 1 for column in range(1, columns))]
    for name in review.seats:
        chances = [review.moments[moment].chances[name] for moment in shown]
        bars = "".join(_BARS[ceil(round(chance, 2) * (len(_BARS) - 1))] for chance in chances)
        yield f"  {chances[0]:4.0%} {bars} {chances[-1]:4.0%}  {name}"
    turn = next(column for column, moment in enumerate(shown) if moment >= review.turning_point.moment)
    rounds = ""
    for column, moment in enumerate(shown):
        number = review.moments[moment].round
        if column == 0 or (number != review.moments[shown[column - 1]].round and column > len(rounds)):
            rounds = f"{rounds:{column}}{number}"
    yield f"round  {rounds}"
    pointer = f"{'':{7 + turn}}^ {_POINTER}"
    yield pointer if len(pointer) <= width else f"{_POINTER} ^".rjust(8 + turn)


def _figures(review: Review) -> Iterator[str]:
    by_round = {moment.round: moment for moment in review.moments[1:]}
    spaced = list(by_round.values())[:: -ceil(len(by_round) / _MILESTONES)][::-1]
    for label, moment in [("At first", review.moments[0]), *((f"After round {each.round}", each) for each in spaced)]:
        yield f"  {label}: {', '.join(f'{name} {percent(chance, 0)}' for name, chance in moment.chances.items())}."


def _turning_point(review: Review) -> Iterator[str]:
    point = review.turning_point
    rise = f"{point.who}'s chance went from {percent(point.before, 0)} to {percent(point.after, 0)}"
    yield f"The turning point came in round {point.round}, when {rise}."
    yield from (f"  {fact}" for fact in point.facts[-_FACTS_SHOWN:])


def _costliest(review: Review) -> list[str]:
    if not review.costliest:
        return ["No choice cost anything worth a mention."]
    lines = ["The costliest choices", *map(_costly, review.costliest)]
    if habitual := dict.fromkeys(choice.who for choice in review.costliest if choice.foreseen):
        lines.append(
            f"The chances expected such play of {listing(habitual)} all along, "
            "so its cost is in the starting figures and makes no swing."
        )
    return lines


def _costly(choice: CostlyChoice) -> str:
    played, best = (chance_in_words(chance, choice.exact) for chance in (choice.chance, choice.best_chance))
    return (
        f"  Round {choice.round}: {choice.who} chose to {choice.played} ({played}). Best was to {choice.best} ({best})."
    )


def _luck(review: Review) -> Iterator[str]:
    share = percent(review.luck_share, 0)
    swings = {"100%": "Luck made all of the swings", "0%": "Luck made none of the swings"}
    yield f"{swings.get(share, f'Luck made {share} of the swings, and choices the rest')}. In points of chance:"
    for name, fortune in review.fortunes.items():
        luck, own, others = (round(100 * each) for each in (fortune.luck, fortune.own_choices, fortune.other_choices))
        yield f"  {name} began on {fortune.start:.0%}: luck {luck:+}, own choices {own:+}, others' choices {others:+}."
