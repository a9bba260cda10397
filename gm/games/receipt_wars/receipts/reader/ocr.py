"""Turns a picture into rows of text, whichever way up it is. The models are those in rapidocr's wheel."""

import threading
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from gm.core.errors import DamagedError, SetupError, install_advice
from gm.games.receipt_wars.receipts.reader.layout import Box, TextLine, in_rows, upright_boxes

MAX_BOXES = 600

_DETECTION_PIXELS = 1_200_000
_MOST_ENLARGEMENT = 2.5
_LEGIBLE_FROM = 0.5
_BOXES_THAT_VOTE = 4
_ONE_AT_A_TIME = threading.Lock()  # The engine keeps each call's options, and a call takes much memory.


def recognise(picture: Image.Image) -> list[TextLine]:
    with _ONE_AT_A_TIME:
        boxes = upright_boxes(_detect(picture))
        if len(boxes) > MAX_BOXES:
            raise DamagedError("That picture holds far more writing than a receipt. Try one receipt, from closer.")
        voters = sorted(boxes, key=lambda box: -box.width)[:_BOXES_THAT_VOTE]
        read = {box: _recognise(picture, box) for box in voters}
        if any(line.confidence < 0.95 for line in read.values()):
            turned = {box.turned(): _recognise(picture, box.turned()) for box in voters}
            if sum(map(_legibility, turned.values())) > sum(map(_legibility, read.values())):
                boxes, read = [box.turned() for box in boxes], turned
        lines = {box: read.get(box) or _recognise(picture, box) for box in boxes}
    return in_rows({box: line for box, line in lines.items() if line.text.strip() and line.confidence >= _LEGIBLE_FROM})


def _legibility(line: TextLine) -> float:
    return sum(map(str.isalnum, line.text)) * line.confidence**4


def _detect(picture: Image.Image) -> list[Box]:
    """Finding the writing takes far fewer pixels than reading it, and most of the memory."""
    scale = min((_DETECTION_PIXELS / picture.width / picture.height) ** 0.5, _MOST_ENLARGEMENT)
    scaled = picture.resize((round(picture.width * scale), round(picture.height * scale)), Image.Resampling.BICUBIC)
    found = _engine()(np.asarray(scaled), use_det=True, use_cls=False, use_rec=False)
    quads = [] if found.boxes is None else found.boxes.tolist()
    return [Box(*(complex(x, y) / scale for x, y in quad)) for quad in quads]


def _recognise(picture: Image.Image, box: Box) -> TextLine:
    corners = (box.top_left, box.bottom_left, box.bottom_right, box.top_right)
    quad = [part for corner in corners for part in (corner.real, corner.imag)]
    size = max(round(box.width), 4), max(round(box.height), 4)
    strip = picture.transform(size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor="white")
    read = _engine()(np.asarray(strip), use_det=False, use_cls=False, use_rec=True)
    return TextLine(read.txts[0], float(read.scores[0])) if read.txts else TextLine("", 0)


@cache
def _engine() -> Any:
    try:
        from rapidocr import RapidOCR
    except ImportError as error:
        raise SetupError(f"The ocr extra does not load ({error}). {install_advice('ocr')}") from error
    settings = {
        "Global.log_level": "critical",
        "Global.use_preprocess_img": False,
        "Global.use_vertical_padding": False,
    }
    # A smallest side of 32 leaves the picture at the size chosen here.
    return RapidOCR(params=settings | {"Det.limit_type": "min", "Det.limit_side_len": 32})
