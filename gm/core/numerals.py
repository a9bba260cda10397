"""Numbers as words, in both directions."""

import re

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()

NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL)} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS)
}

_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL)})\b"
_BELOW_1000 = rf"(?:(?:{_BELOW_100}|a) hundred\b(?:(?: and)? {_BELOW_100})?|{_BELOW_100})"
_SPELLED = re.compile(rf"\b(?:(?:{_BELOW_1000}|a) thousand\b(?:(?: and)? {_BELOW_1000})?|{_BELOW_1000})")


def spell(number: int) -> str:
    """Words up to ninety-nine, and digits beyond, where words would be harder to read."""
    if not 0 <= number < 100:
        return f"{number:,}"
    if number < 20:
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")


def with_digits(text: str) -> str:
    """Lower-case text with "four hundred and eighteen" written as 418."""
    return _SPELLED.sub(lambda match: str(_value(match[0])), text)


def _value(spelled: str) -> int:
    thousands = rest = 0
    for word in re.split("[- ]", spelled):
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif word == "hundred":
            rest = (rest or 1) * 100
        else:
            rest += NUMBER_WORDS.get(word, 0)
    return thousands + rest
