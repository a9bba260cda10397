"""Takes a character's spoken words out of whatever a model wrapped them in, and dresses them as speech again."""

import re
from collections.abc import Sequence

from gm.narration.model.brief import prompts
from gm.narration.model.errand import Unfinished
from gm.narration.validators.sentences import tidied

_SHORTEST_REMARK = 3
QUOTED = re.compile(r"""["“]([^"“”]+)["”]""")
_IN_SINGLE_MARKS = re.compile(r"(?<!\w)['‘](\w.*?[.,!?…])['’](?!\w)")


def first_words(sentences: Sequence[str], name: str, is_speech: bool) -> tuple[str, str]:
    """The first sentence, without quotation marks or its speaker's label, and whatever else the model wrote."""
    first, *others = sentences or [Unfinished()]
    if isinstance(first, Unfinished):
        return first, ""
    words = _IN_SINGLE_MARKS.sub(r'"\1"', re.sub(rf"^{re.escape(name)}(?: says)?: *", "", tidied(first)))
    if is_speech and len((speech := " ".join(QUOTED.findall(words))).split()) >= _SHORTEST_REMARK:
        others.insert(0, QUOTED.sub("", words).strip(" .,"))
        words = speech
    elif quoted := QUOTED.fullmatch(words.removesuffix(".")):
        words = quoted[1]
    return words.strip(), tidied(" ".join(others))


def is_about(name: str, words: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words))


def spoken(words: str, name: str, variety: int) -> str:
    attributions = prompts()["colour"]["attributions"]
    attribution = "asks {who}" if words.endswith("?") else attributions[variety % len(attributions)]
    remark = words if words.endswith(("?", "!", "…", "...")) else f"{words.rstrip('.,')},"
    return f'"{remark[:1].upper()}{remark[1:]}" {attribution.format(who=name)}.'
