"""Opens photos and PDFs within limits, and reads their pixels. A PDF's text layer is never used."""

import io
import subprocess
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps, ImageSequence
from pillow_heif import register_heif_opener

from gm.core.errors import DamagedError
from gm.games.receipt_wars.receipts.reader.finding import Reading
from gm.games.receipt_wars.receipts.reader.layout import TextLine
from gm.games.receipt_wars.receipts.reader.ocr import recognise
from gm.games.receipt_wars.receipts.reader.text import read_text
from gm.games.receipt_wars.receipts.reader.times import is_a_status_bar

MAX_PIXELS = 64_000_000
MAX_PDF_SECONDS = 20

_WORKING_PIXELS = 4_000_000
_LONGEST_SHAPE = 30
_SURE_FROM = 0.85

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def read_photo(content: bytes) -> Reading:
    lines = recognise(_opened(content))
    return _read(lines[1:] if lines and is_a_status_bar(lines[0].text) else lines)


def read_pdf(content: bytes) -> Reading:
    """A PDF can ask for any amount of time and memory, so it is drawn by a process that has little of either."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("pdf_pages.py"))]
    try:
        drawn = subprocess.run(command, input=content, capture_output=True, timeout=MAX_PDF_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise DamagedError(f"That PDF takes more than the limit of {MAX_PDF_SECONDS} seconds to draw.") from None
    if drawn.returncode:
        reason = drawn.stdout.decode() if drawn.returncode == 3 else "is damaged, or unpacks to far more than a receipt"
        raise DamagedError(f"That PDF {reason}.")
    pages = ImageSequence.Iterator(Image.open(io.BytesIO(drawn.stdout)))
    return _read([line for page in pages for line in recognise(page.copy())])


def _read(lines: Sequence[TextLine]) -> Reading:
    if not lines:
        raise DamagedError("That does not look like a receipt: I can find no writing in the picture.")
    faint = [line.text for line in lines if line.confidence < _SURE_FROM]
    return read_text("\n".join(line.text for line in lines), faint)


def _opened(content: bytes) -> Image.Image:
    """Upright, grey, and no larger than reading needs. Its size is checked before any pixel is unpacked."""
    too_large = DamagedError(f"That picture is larger than the limit of {MAX_PIXELS // 10**6} megapixels.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP", "HEIF"))
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            if min(picture.size) < 32 or max(picture.size) > _LONGEST_SHAPE * min(picture.size):
                raise DamagedError("That picture is too small or too narrow to hold a receipt.")
            scale = min((_WORKING_PIXELS / picture.width / picture.height) ** 0.5, 1)
            size = round(picture.width * scale), round(picture.height * scale)
            picture.draft("L", size)
            return ImageOps.exif_transpose(_grey(picture).resize(size, Image.Resampling.LANCZOS, reducing_gap=2))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise DamagedError("That picture is damaged or cut short, and cannot be opened.") from error


def _grey(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        return picture.point(lambda level: level / 256).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L")
    ink = (picture.convert("RGBA") if picture.mode == "P" else picture).convert("LA")
    paper = Image.new("L", picture.size, "white")
    paper.paste(ink.getchannel("L"), mask=ink.getchannel("A"))
    return paper
