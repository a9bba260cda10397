"""Reads a receipt from the bytes of a text file, a photo or a PDF, whatever the file is called."""

from importlib.util import find_spec

from gm.core.errors import DamagedError, SetupError, install_advice
from gm.core.files import decode
from gm.games.receipt_wars.reader.finding import Reading
from gm.games.receipt_wars.reader.text import MAX_TEXT_LENGTH, read_text

MAX_FILE_SIZE = 25 * 2**20

_OCR_MODULES = ("rapidocr", "onnxruntime", "PIL", "pypdfium2")
_FORMATS = "Give a JPEG, PNG or WebP photo, a PDF or plain text."


def needs_ocr(content: bytes) -> bool:
    """Whether `read_document` will take seconds, and so deserves a progress indicator or a worker."""
    photo = content.startswith((b"\xff\xd8\xff", b"\x89PNG")) or (content[:4], content[8:12]) == (b"RIFF", b"WEBP")
    return photo or _is_pdf(content)


def read_document(content: bytes) -> Reading:
    """Raises DamagedError for what is no receipt, and SetupError if the `ocr` extra is needed and missing."""
    if len(content) > MAX_FILE_SIZE:
        raise DamagedError(f"That file is larger than the limit of {MAX_FILE_SIZE // 2**20} MB.")
    if not content.strip():
        raise DamagedError("That file is empty.")
    if not needs_ocr(content):
        return read_text(_as_text(content))
    if not all(map(find_spec, _OCR_MODULES)):
        raise SetupError(f"Photos and PDFs need the ocr extra, though typed numbers do not. {install_advice('ocr')}")
    from gm.games.receipt_wars.reader import pictures

    return pictures.read_pdf(content) if _is_pdf(content) else pictures.read_photo(content)


def _is_pdf(content: bytes) -> bool:
    return b"%PDF-" in content[:1024]


def _as_text(content: bytes) -> str:
    if content[4:8] == b"ftyp":
        raise DamagedError(f"That is a HEIC or AVIF picture, or a video, which I cannot open. {_FORMATS}")
    # No encoding takes more than four bytes for a character, so this much is enough to refuse a longer text.
    text = decode(content[: 4 * MAX_TEXT_LENGTH + 8])
    sample = text[:2000]
    if sum(char < " " and char not in "\t\n\f\x1b" for char in sample) > len(sample) / 20:
        raise DamagedError(f"That kind of file is not one that I can read. {_FORMATS}")
    return text
