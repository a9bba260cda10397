"""A review's chart as SVG. It has no script and no style sheet, so a page may inline it or show it as an image."""

from collections.abc import Iterator
from html import escape

from gm.analysis.review import Review

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 720, 52, 700, 44, 284
_LEGEND_COLUMNS, _LEGEND_ROW, _LONGEST_NAME = 4, 22, 16
_INK, _GRID, _PAPER = "#33302b", "#ddd6c8", "#fffdf7"
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#aa4499", "#b8860b", "#555555")
_DASHES = ("none", "8 4", "2 4")
_ROUNDS_LABELLED = 12


def review_svg(review: Review) -> str:
    height = _BOTTOM + 52 + _LEGEND_ROW * -(-len(review.seats) // _LEGEND_COLUMNS)
    title = f"{review.title}: each seat's {'' if review.exact else 'estimated '}chance of winning"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img" '
            f'font-family="system-ui, sans-serif" font-size="13" fill="{_INK}">',
            f"<title>{escape(title)}</title>",
            f'<rect width="{_WIDTH}" height="{height}" rx="8" fill="{_PAPER}"/>',
            f'<text x="{_LEFT}" y="22" font-size="15" font-weight="600">{escape(title)}</text>',
            *_axes(review),
            *_turning_point(review),
            *_seats(review),
            "</svg>\n",
        ]
    )


def _axes(review: Review) -> Iterator[str]:
    for chance in (0, 0.25, 0.5, 0.75, 1):
        yield f'<path d="M{_LEFT} {_y(chance)}H{_RIGHT}" stroke="{_GRID}"/>'
        yield f'<text x="{_LEFT - 8}" y="{_y(chance) + 4}" text-anchor="end">{chance:.0%}</text>'
    openings: dict[int, int] = {}
    for place, moment in enumerate(review.moments):
        openings.setdefault(moment.round, max(place - 1, 0))
    for number, place in list(openings.items())[:: -(-len(openings) // _ROUNDS_LABELLED)]:
        yield f'<path d="M{_x(review, place)} {_BOTTOM}v5" stroke="{_INK}"/>'
        yield f'<text x="{_x(review, place)}" y="{_BOTTOM + 19}" text-anchor="middle">{number}</text>'
    yield f'<text x="{(_LEFT + _RIGHT) // 2}" y="{_BOTTOM + 37}" text-anchor="middle">round</text>'


def _turning_point(review: Review) -> Iterator[str]:
    left, right = _x(review, review.turning_point.moment - 1), _x(review, review.turning_point.moment)
    yield f'<path d="M{left} {_TOP}H{right}V{_BOTTOM}H{left}z" fill="#f0c24b" fill-opacity="0.3"/>'
    x, anchor = (right, "end") if left > _WIDTH / 2 else (left, "start")
    yield f'<text x="{x}" y="{_TOP - 5}" text-anchor="{anchor}" font-size="12">turning point</text>'


def _seats(review: Review) -> Iterator[str]:
    for seat, name in enumerate(review.seats):
        won, (dashes, colour) = name in review.winners, divmod(seat, len(_COLOURS))
        pen = (
            f'fill="none" stroke="{_COLOURS[colour]}" stroke-width="{3 if won else 1.75}" '
            f'stroke-dasharray="{_DASHES[dashes % len(_DASHES)]}" stroke-linejoin="round"'
        )
        points = " ".join(f"{_x(review, at)},{_y(moment.chances[name])}" for at, moment in enumerate(review.moments))
        yield f'<polyline points="{points}" {pen}><title>{escape(name)}</title></polyline>'
        row, column = divmod(seat, _LEGEND_COLUMNS)
        x, y = _LEFT + column * (_RIGHT - _LEFT) // _LEGEND_COLUMNS, _BOTTOM + 56 + row * _LEGEND_ROW
        label = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        yield f'<path d="M{x} {y - 4}h22" {pen}/><text x="{x + 28}" y="{y}">{escape(label)}{" ★" * won}</text>'


def _x(review: Review, moment: int) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * moment / (len(review.moments) - 1), 1)


def _y(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)
