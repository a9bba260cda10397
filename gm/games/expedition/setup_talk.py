"""How a campaign or a mission is asked for in a sentence."""

from gm.core.talk import SetupTalk
from gm.core.text import listing
from gm.games.expedition.people import SETTINGS

_WORLDS = "|".join(setting.replace("-", "[- ]?") for setting in SETTINGS)

SETUP_TALK = SetupTalk(
    question=f"What do the castaways call their leader, and is their world {listing(SETTINGS, 'or')}?",
    examples=("Ada, in a fantasy world", "the campaign", "the sample mission"),
    rewrites=(
        (r"(?:--)?mission:? sample|(?:(?:1|single|sample) )*(?:mission|sample(?: party)?)", " mission=sample "),
        (rf"(?:(?:--)?setting:? )?({_WORLDS}|sci-?fi|animals?)(?: world| setting)?", r" setting=\1 "),
        (r"(?:in )?(?:an? )?(space|magic)(?:al)? (?:world|setting)|in (space)", r" setting=\1\2 "),
        (r"setting=(science|animal) (\w+)", r"setting=\1-\2"),
        (r"(\d+) (?:people|castaways)", r" people=\1 "),
        (r"campaign|world|setting|leader:?|leads?|led by|leading", " "),
    ),
)
