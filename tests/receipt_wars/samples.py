import tomllib
from pathlib import Path

RECEIPTS = tomllib.loads(Path(__file__).with_name("receipts.toml").read_text(encoding="utf-8"))
PLAIN = RECEIPTS["plain"]["text"]
CARD_NUMBER = "4111 1111"


def numbers(reading):
    read = reading.to_json()
    return [read[field] or "" for field in ("total", "time", "items")]
