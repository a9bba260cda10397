"""Finds `rules/` and `prompts/`, in an installed wheel or in a checkout."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from gm.core.errors import AuthorsMistake

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


@cache
def load_data(path: str) -> dict[str, Any]:
    """One of the project's own TOML files, such as `rules/age-shift.toml`."""
    with reading(path):
        return tomllib.loads((_ROOT / path).read_text(encoding="utf-8"))


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Names the file and the entry to whoever is writing a game."""
    try:
        yield
    except KeyError as error:
        raise AuthorsMistake(f"{place}: {error} is missing.") from error
    except (TypeError, ValueError, re.error) as error:
        raise AuthorsMistake(f"{place}: {error}") from error
