"""Puts the pieces of text that OCR finds back into rows, on paper that may be tilted, curled or sideways."""

import cmath
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

_NEIGHBOURS = 5


class TextLine(NamedTuple):
    text: str
    confidence: float


class Box(NamedTuple):
    """Corners as x + yi, so that turning is multiplying."""

    top_left: complex
    top_right: complex
    bottom_right: complex
    bottom_left: complex

    @property
    def along(self) -> complex:
        return (self.top_right - self.top_left + self.bottom_right - self.bottom_left) / 2

    @property
    def width(self) -> float:
        return abs(self.along)

    @property
    def height(self) -> float:
        return abs(self.bottom_left - self.top_left)

    @property
    def centre(self) -> complex:
        return sum(self) / 4

    def turned(self, quarters: int = 2) -> "Box":
        return Box(*self[quarters:], *self[:quarters])


def upright_boxes(boxes: Sequence[Box]) -> list[Box]:
    """Each box with its top edge along the lines of writing, though all may still be upside down."""
    long_sides = [box.along if box.width > box.height else box.turned(1).along for box in boxes]
    # Squaring makes opposite directions agree, and gives long lines the most say.
    writing = cmath.sqrt(sum(side**2 for side in long_sides)) or 1
    return [
        min((box.turned(quarters) for quarters in range(4)), key=lambda way: abs(cmath.phase(way.along / writing)))
        for box in boxes
    ]


def in_rows(lines: Mapping[Box, TextLine]) -> list[TextLine]:
    places = _flattened(list(lines))
    rows: list[list[Box]] = []
    for box in sorted(places, key=lambda box: places[box].imag):
        if rows and all(_side_by_side(box, other, places) for other in rows[-1]):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [_joined([lines[box] for box in sorted(row, key=lambda box: places[box].real)]) for row in rows]


def _flattened(boxes: Sequence[Box]) -> dict[Box, complex]:
    """Where each box would be on flat, straight paper. The slope at a box is that of the long lines near it."""
    if not boxes:
        return {}
    writing = sum(box.along for box in boxes)
    places = {box: box.centre * abs(writing) / writing for box in boxes}
    middle = median(place.real for place in places.values())
    long_lines = [box for box in boxes if box.width > 4 * box.height]
    flat = {}
    for box, place in places.items():
        near = sorted(long_lines, key=lambda line: abs(places[line].imag - place.imag))[:_NEIGHBOURS]
        slope = cmath.phase(sum(line.along for line in near) / writing) if near else 0
        flat[box] = place - 1j * slope * (place.real - middle)
    return flat


def _side_by_side(box: Box, other: Box, places: Mapping[Box, complex]) -> bool:
    apart, height = places[box] - places[other], (box.height + other.height) / 2
    return abs(apart.imag) < 0.55 * height and abs(apart.real) > (box.width + other.width) / 2 - height


def _joined(pieces: Sequence[TextLine]) -> TextLine:
    with_digits = [piece.confidence for piece in pieces if any(map(str.isdigit, piece.text))]
    return TextLine(" ".join(piece.text for piece in pieces), min(with_digits, default=1))
