"""Keeps a solved table between runs. It only saves time: one that is missing or damaged is solved again."""

import hashlib
import os
from contextlib import suppress
from math import prod
from pathlib import Path

import numpy as np

from gm.core.settings import home_folder
from gm.games.receipt_wars.solver.model import Array

_NUMBER = np.dtype("<f8")


def load(name: str, key: str, shape: tuple[int, ...]) -> Array | None:
    """`key` is whatever the table depends on."""
    size = prod(shape) * _NUMBER.itemsize
    with suppress(OSError):
        if (path := _path(name)).is_file():
            with path.open("rb") as file:
                content, seal = file.read(size), file.read(hashlib.sha256().digest_size)
            if seal == _seal(key, content):
                return np.frombuffer(content, _NUMBER).reshape(shape)
    return None


def save(name: str, key: str, table: Array) -> None:
    """Replaces the file in one step, as another process may be reading it."""
    path, content = _path(name), table.astype(_NUMBER).tobytes()
    draft = path.with_suffix(f".{os.getpid()}.new")
    with suppress(OSError):
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
        try:
            draft.write_bytes(content + _seal(key, content))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _path(name: str) -> Path:
    return home_folder() / "cache" / f"{name}.bin"


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()
