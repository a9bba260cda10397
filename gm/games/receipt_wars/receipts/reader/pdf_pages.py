"""A program that draws the PDF on its stdin as a TIFF on its stdout. Exit code 3 puts a reason there instead."""

import io
import sys
from contextlib import suppress
from typing import NoReturn

MAX_PAGES = 4
MAX_MEMORY = 768 * 2**20

_PAGE_PIXELS = 3_000_000
_LONGEST_SIDE = 8000


def main() -> None:
    import pypdfium2

    with suppress(ImportError, ValueError, OSError):  # Not every system has this limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        document = pypdfium2.PdfDocument(sys.stdin.buffer.read())
    except pypdfium2.PdfiumError as error:
        _refuse("is locked with a password" if "password" in str(error).lower() else "is damaged or cut short")
    if len(document) > MAX_PAGES:
        _refuse(f"has {len(document)} pages, and the limit is {MAX_PAGES}")
    pages = []
    for page in document:
        width, height = page.get_size()
        scale = min((_PAGE_PIXELS / width / height) ** 0.5, _LONGEST_SIDE / max(width, height))
        pages.append(page.render(scale=scale, grayscale=True).to_pil().convert("L"))
    pages[0].save(tiff := io.BytesIO(), "TIFF", save_all=True, append_images=pages[1:])
    sys.stdout.buffer.write(tiff.getvalue())


def _refuse(reason: str) -> NoReturn:
    print(reason, end="")
    sys.exit(3)


if __name__ == "__main__":
    main()
