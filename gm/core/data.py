"""Finds `rules/` and `prompts/`, in an installed wheel or in a checkout."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


@cache
def load_data(path: str) -> dict[str, Any]:
    """One of the project's own TOML files, such as `rules/age-shift.toml`."""
    return tomllib.loads((_ROOT / path).read_text(encoding="utf-8"))
