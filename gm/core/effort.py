"""Marks the work that keeps a processor busy for long, so that a server can send it to another process."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Literal, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Purpose = Literal["advice", "move", "review"]
Helper = Callable[[Purpose, Callable[..., Any], tuple[Any, ...]], Any]

HELPER: ContextVar[Helper | None] = ContextVar("helper", default=None)


def think(purpose: Purpose, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """`job` is a module's own function and changes nothing, and its arguments can be pickled."""
    helper = HELPER.get()
    result: T = helper(purpose, job, arguments) if helper else job(*arguments)
    return result
