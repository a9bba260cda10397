"""Reads a receipt from the bytes of a text file, a web page, a mail, a photo or a PDF, whatever the file is called."""

from importlib.util import find_spec
from itertools import islice

from gm.core.errors import DamagedError, SetupError, install_advice
from gm.core.files import decode
from gm.games.receipt_wars.receipts.reader import mail, web_page
from gm.games.receipt_wars.receipts.reader.finding import Reading
from gm.games.receipt_wars.receipts.reader.text import read_text

MAX_FILE_SIZE = 25 * 2**20
MAX_PAGE_SIZE = 2 * 2**20

_OCR_MODULES = ("rapidocr", "onnxruntime", "PIL", "pillow_heif", "pypdfium2")
_FORMATS = "Give a JPEG, PNG, WebP or HEIC photo, a PDF, a mail, a web page or plain text."
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"mif1")
_TILL_ENCODINGS = ("cp1250", "cp1251", "cp932")
_PARTS_TRIED = 4


def needs_ocr(content: bytes) -> bool:
    """Whether `read_document` will take seconds, and so deserves a progress indicator or a worker."""
    photo = content.startswith((b"\xff\xd8\xff", b"\x89PNG")) or (content[:4], content[8:12]) == (b"RIFF", b"WEBP")
    return photo or (content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS) or _is_pdf(content)


def read_document(content: bytes) -> Reading:
    """Raises DamagedError for what is no receipt, and SetupError if the `ocr` extra is needed and missing."""
    if len(content) > MAX_FILE_SIZE:
        raise DamagedError(f"That file is larger than the limit of {MAX_FILE_SIZE // 2**20} MB.")
    if not content.strip():
        raise DamagedError("That file is empty.")
    return _read_mail(content) if mail.is_a_mail(content) else _read_part(content)


def read_pasted(text: str) -> Reading:
    return read_text(web_page.text_of_page(text) if web_page.is_a_page(text) else text)


def _read_mail(content: bytes) -> Reading:
    """The receipt may be in a body or an attachment: it is the one that leaves least in doubt."""
    readings: list[Reading] = []
    cause: Exception = DamagedError("That mail holds no receipt.")
    for part in islice(mail.parts_of(content), _PARTS_TRIED):
        try:
            readings.append(_read_part(part))
        except (DamagedError, SetupError) as error:
            cause = error
        if readings and not readings[-1].unsure:
            break
    if not readings:
        raise cause
    return min(readings, key=lambda reading: len(reading.unsure))


def _read_part(content: str | bytes) -> Reading:
    if isinstance(content, bytes) and needs_ocr(content):
        return _read_picture(content)
    if len(content) > MAX_PAGE_SIZE:
        raise DamagedError(f"That is too long for a receipt: the limit is {MAX_PAGE_SIZE // 2**20} MB. {_FORMATS}")
    return read_pasted(content if isinstance(content, str) else _as_text(content))


def _read_picture(content: bytes) -> Reading:
    if not all(map(find_spec, _OCR_MODULES)):
        raise SetupError(f"Photos and PDFs need the ocr extra, though typed numbers do not. {install_advice('ocr')}")
    from gm.games.receipt_wars.receipts.reader import pictures

    return pictures.read_pdf(content) if _is_pdf(content) else pictures.read_photo(content)


def _is_pdf(content: bytes) -> bool:
    return b"%PDF-" in content[:1024]


def _as_text(content: bytes) -> str:
    text = decode(content, _TILL_ENCODINGS)
    sample = text[:2000]
    if content[4:8] == b"ftyp" or sum(char < " " and char not in "\t\n\f\x1b" for char in sample) > len(sample) / 20:
        raise DamagedError(f"That kind of file is not one that I can read. {_FORMATS}")
    return text
