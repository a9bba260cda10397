"""What the reader found."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from gm.core.errors import DamagedError
from gm.games.receipt_wars.receipts.fighters import FIELDS, digital_root, working


class NothingFound(DamagedError):
    """The file opens, but holds none of the three fields."""


class Finding(NamedTuple):
    value: str | int | None = None
    """None if it could not be read."""
    line: str = ""
    """Where it came from. It is shown to the player, and never kept."""
    doubt: str = ""
    """Why the player should check it."""


@dataclass(frozen=True, slots=True)
class Reading:
    findings: Mapping[str, Finding]
    """By field: time, items and total."""
    shop: str = ""

    @property
    def unsure(self) -> list[str]:
        """The fields that are doubtful, unread or without a root."""
        return [field for field, finding in self.findings.items() if finding.doubt or not self.root(field)]

    def root(self, field: str) -> int | None:
        return digital_root(self.findings[field].value or 0)

    def to_json(self) -> dict[str, Any]:
        return {
            **{field: self.findings[field].value for field in reversed(FIELDS)},
            **{stat.value: self.root(field) for field, stat in FIELDS.items()},
            "unsure": self.unsure,
            "shop": self.shop,
            "lines": {field: finding.line for field, finding in self.findings.items()},
            "doubts": {field: self._doubt(field) for field in self.unsure},
        }

    def __str__(self) -> str:
        lines = [self.shop] if self.shop else []
        for field, stat in FIELDS.items():
            value, line, _ = self.findings[field]
            sums = "not found" if value is None else f"{value:<9}  {working(value)}"
            lines.append(f"{stat.label} {self.root(field) or '?'}   {field:<5}  {sums}")
            lines += [f"          from: {line}"] if line else []
            lines += [f"          CHECK: {self._doubt(field)}"] if field in self.unsure and value is not None else []
        return "\n".join(lines)

    def _doubt(self, field: str) -> str:
        finding = self.findings[field]
        if finding.value is None:
            return "It could not be read."
        return finding.doubt if self.root(field) else "It is all zeros and has no root, so another is needed (R2)."


UNREAD = Reading(dict.fromkeys(FIELDS, Finding()))
