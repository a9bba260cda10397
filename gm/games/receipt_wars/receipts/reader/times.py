"""R2: finds the latest timestamp, among opening hours, durations and deadlines."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from gm.core.text import fold
from gm.games.receipt_wars.receipts.reader.finding import Finding
from gm.games.receipt_wars.receipts.reader.labels import any_of, languages, mentions
from gm.games.receipt_wars.receipts.reader.rows import DATE, Row

_HOUR, _SIXTY = r"(?P<hour>[01]?\d|2[0-4])", r"[0-5]\d"
_HALF = r"(?: ?(?P<half>[ap])(?:\.? ?m|(?![a-z])))?"
_HALF_A_DAY = 12 * 60
_LONGEST_VISIT = 5 * 60
_MOST_STAMPS = 200


class Stamp(NamedTuple):
    printed: str
    minute: int
    """Of the day."""
    second: int
    """-1 when none is printed, so that a time with seconds beats one without."""
    either_half: bool
    """True for a time that could be morning or evening."""
    date: tuple[int, ...]
    anchored: bool
    """Whether a date, a label or its seconds show it to be a timestamp."""
    smudged: bool
    row: Row


def find_time(rows: Sequence[Row]) -> Finding:
    stamps = list(islice((stamp for row in rows for stamp in _stamps(row, rows)), _MOST_STAMPS))
    # Hours are round and stand alone, where a timestamp is seldom either.
    likely = [stamp for stamp in stamps if stamp.anchored or stamp.minute % 30] or stamps
    likely = [stamp for stamp in likely if not stamp.smudged or stamp.date] or likely
    if not likely:
        return Finding()
    likely = [_in_the_likelier_half(stamp, likely) for stamp in likely]
    # A till and its card reader may order a date differently, so the same minute is taken for the same day.
    dates = {stamp.minute: stamp.date for stamp in sorted(likely, key=lambda stamp: stamp.second) if stamp.date}
    likely = [stamp._replace(date=dates.get(stamp.minute, ())) if stamp.date else stamp for stamp in likely]
    last_day = max(stamp.date for stamp in likely)
    same_day = [stamp for stamp in likely if stamp.date in ((), last_day)]
    latest = max(same_day, key=lambda stamp: (stamp.minute, stamp.second, stamp.anchored))
    doubt = ""
    if far := [stamp for stamp in likely if stamp not in same_day or latest.minute - stamp.minute > _LONGEST_VISIT]:
        doubt = f"The receipt also shows {far[0].printed}."
    elif latest.smudged or not (latest.anchored or latest.minute % 15):
        doubt = "It may not be the time of the sale."
    elif any(re.search(r"\d\d:\d\d:(?! ?[0-5]\d)|\d\d[a-z]?:[a-z\d]{2}:[a-z]", row.text) for row in rows):
        doubt = "Part of a time on the receipt is unreadable."
    return Finding(latest.printed, latest.row.shown, doubt)


def is_a_status_bar(top_line: str) -> bool:
    """A screenshot's clock has no seconds, date or label, where a till's seldom stands above the shop's name."""
    text = fold(top_line)
    has_a_clock = re.search(rf"(?<![\d:]){_HOUR}:{_SIXTY}(?![:.]\d)", text)
    return bool(has_a_clock) and not (re.search(_any_date(), text) or _is_labelled(text))


def _stamps(row: Row, rows: Sequence[Row]) -> Iterator[Stamp]:
    if not re.search(r"\d ?[:.h;] ?[\do]", row.text):
        return
    dates = list(re.finditer(_any_date(), row.text))
    text = re.sub(_any_date(), lambda date: "§" * len(date[0]), row.text)
    text = re.sub(r"(?<=[\d:])o(?=[\d:]|\b)|(?<![a-z])o(?=\d:)", "0", text)
    text = re.sub(r"(?<=\d) : (?=\d)", ":", text)
    matches = list(_clocks(text))
    for match in matches:
        hour, minute, second, half = int(match["hour"]), int(match["minute"]), match["second"], match["half"]
        if _is_not_a_moment(match, text, bool(dates), rows[row.number - 1]):
            continue
        nearest = [date for date in dates if date.start() < match.start()][-1:] or dates[:1]
        beside_a_date = any(re.search(_any_date(), near.text) for near in rows[max(row.number - 1, 0) : row.number + 2])
        yield Stamp(
            printed=":".join(filter(None, (match["hour"], match["minute"], second))),
            minute=(hour % 12 + 12 * (half == "p") if half and hour <= 12 else hour) * 60 + minute,
            second=int(second or -1),
            either_half=not half and 1 <= hour <= 12,
            date=_ordered(nearest[0][0]) if nearest else (),
            anchored=bool(dates or second or _is_labelled(text) or (beside_a_date and len(matches) == 1)),
            smudged=bool(re.search(r"\d$", text[: match.start()]) and not second)
            or (match["mark"] in ".;" and not _is_labelled(text)),
            row=row,
        )


def _clocks(text: str) -> Iterator[re.Match[str]]:
    """Times with a colon, or else in a form that only its surroundings tell from a price."""
    rest = rf"(?P<minute>{_SIXTY})(?: ?(?:(?P=mark)|[:;]|(?<=:\d\d)\.) ?(?P<second>{_SIXTY}))?"
    forms = (
        rf"(?<=\d)(?<![:.,]\d)(?P<hour>[01]\d|2[0-3])(?P<mark>:)(?=\d\d:\d\d(?![\d:])){rest}{_HALF}",
        rf"(?<!\d)(?<!\d[.,])(?<!\d:){_HOUR} ?(?P<mark>:) ?{rest}(?![.,]\d\d(?!\d))(?!\d(?<!:\d\d:\d\d\d)){_HALF}",
        rf"(?<![\d.,]){_HOUR}(?P<mark>:){rest}{_HALF}",
        rf"(?P<hour>[01]\d|2[0-3])(?P<mark>:){rest}(?![.,]?\d){_HALF}",
        rf"(?P<hour>\d)(?P<mark>:){rest}(?= ?[ap]m){_HALF}",
        rf"(?<![\w.,]){_HOUR} ?(?P<mark>h) ?{rest}(?![\d.,]){_HALF}",
        rf"(?:§[ ,-]*|(?<![a-z]){any_of('time')}[ :.]*){_HOUR}(?P<mark>[.;]){rest}(?![\d.,]){_HALF}",
        rf"(?<![\d.,]){_HOUR}(?P<mark>[.;]){rest}(?= ?(?:[ap]m|uhr)\b){_HALF}",
    )
    for form in forms:
        matches = [match for match in re.finditer(form, text) if not _is_a_labelled_number(match, text)]
        if matches:
            yield from matches
            return


def _is_a_labelled_number(match: re.Match[str], text: str) -> bool:
    """`Till 2: 15` and `Tax 1:12.50` are no times, but `Till:2 15:04` and `Date:15:04` hold one."""
    before, after = text[: match.start()], text[match.end() :]
    if match["second"] or match["half"] or match["mark"] != ":":
        return False
    in_doubt = " " in match[0] or after[:1].isdigit() or before[-1:].isdigit()
    return bool(re.match(r"[.,]\d\d\b| ?%", after)) or (in_doubt and "§" not in text and not _is_labelled(text))


def _is_labelled(text: str) -> bool:
    return mentions(text, "time") or mentions(text, "dated")


def _is_not_a_moment(match: re.Match[str], text: str, dated: bool, above: Row) -> bool:
    before, after = text[: match.start()], text[match.end() :]
    if re.search(rf"(?<![a-z]){any_of('deadline')}[a-z]{{0,6}}[^a-z\d]*(?:(?:at|on|bis)[^a-z\d]*)?$", before):
        return True
    if match["second"] or int(match["minute"]) % 15:
        return False
    joined, clock = rf" ?(?:[-~]+|{any_of('until')}) ?", r"\d?\d(?:[:.h]\d\d| ?[ap]m)"
    suffix = r"(?: ?(?:[ap]\.?m\.?|uhr|hrs|h))?"
    if re.match(rf"{suffix}{joined}{clock}", after) or re.search(rf"\d{suffix}{joined}$", before):
        return True
    return not dated and (mentions(text, "hours") or mentions(text, "days") or mentions(above.text, "hours"))


def _in_the_likelier_half(stamp: Stamp, stamps: Sequence[Stamp]) -> Stamp:
    """Beside 12:50 or 1:02 PM, a bare 1:05 is in the afternoon."""
    others = [other.minute for other in stamps if other.minute >= 11 * 60 and other.date in ((), stamp.date)]
    evening = stamp.minute + _HALF_A_DAY
    if stamp.either_half and stamp.minute < _HALF_A_DAY and any(abs(evening - other) < 150 for other in others):
        return stamp._replace(minute=evening)
    return stamp


@cache
def _any_date() -> str:
    month = rf"{any_of('months')}[a-z]{{0,6}}\.?"
    year = r"(?:(?:19|20)\d\d(?!:)|'?\d\d(?![:\d])|\d\d(?=\d\d:))"
    return rf"{DATE}|(?<!\d)[0-3]?\d[ ./-]?{month}[ ,./-]{{0,2}}{year}|{month} ?[0-3]?\d(?:, ?| |(?=')){year}"


def _ordered(date: str) -> tuple[int, ...]:
    """Year, month and day. Taking 03/04 for 04/03 does no harm, since a receipt's dates differ only in the day."""
    numbers = [int(number) for number in re.findall(r"\d+", date)]
    if len(numbers) == 3 and numbers[0] < 100:
        numbers.reverse()
    if len(numbers) == 2:
        lists = [ideas["months"] for ideas in languages().values() if "months" in ideas]
        month = next(place + 1 for names in lists for place, name in enumerate(names) if name in date)
        numbers = [numbers[1], month, numbers[0]]
    year, *rest = numbers
    return (year % 100, *sorted(rest))
