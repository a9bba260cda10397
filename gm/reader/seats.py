"""Reads a set-up sentence, such as "Ada 30, with Mira 25 and Bram 41 as NPCs", into what the flags would have said.

It only finds who sits where. Whether their numbers make sense is for the game to say.
"""

import re
from dataclasses import dataclass, field

from gm.core.errors import SetupError
from gm.core.names import COMMANDS
from gm.core.numerals import with_digits
from gm.core.rulebook import Rulebook
from gm.core.staging import Staging
from gm.core.talk import SetupTalk
from gm.core.text import count, excerpt, fold, listing, printable, word_set
from gm.reader.descriptions import lifted
from gm.reader.grammar import grammar_of
from gm.reader.house_rules import with_house_rules_as_options

MAX_SETUP_LENGTH = 2000


@dataclass(slots=True)
class Seat:
    words: list[str] = field(default_factory=list)
    details: str = ""
    temperament: str = ""
    npc: bool | None = None
    """None if the sentence does not say."""
    about: str = ""
    pronoun: str = ""
    follows_with: bool = False

    @property
    def name(self) -> str:
        """Where capitals are used, they tell a name from the words around it: "my daughter Bo"."""
        capitals = [place for place, word in enumerate(self.words) if word != word.lower()]
        return " ".join(self.words[capitals[0] : capitals[-1] + 1] if capitals else self.words)

    def __str__(self) -> str:
        return ":".join(filter(None, (self.name, self.details, self.temperament)))


@dataclass(slots=True)
class Sentence:
    seats: list[Seat] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    scene: str = ""
    notes: list[str] = field(default_factory=list)
    """What was assumed, for the players to check."""
    unmistakable: bool = False
    """Whether it holds more than bare words, which might be names and might be small talk."""

    @property
    def staging(self) -> Staging:
        about = {seat.name: seat.about for seat in self.seats if seat.about}
        return Staging(self.scene, about, {seat.name: seat.pronoun for seat in self.seats if seat.pronoun})

    @property
    def only_names(self) -> bool:
        names = [seat.words for seat in self.seats]
        well_formed = all(len(words) == 1 or all(word[0].isupper() for word in words) for words in names)
        return bool(names) and well_formed and not any(fold(words[0]) in COMMANDS for words in names)


_NPC = r"(?:npc|bot|rival|computer)"
_REWRITES = (
    (r"((?-i:[A-Z])\w*) ?=", r"\1 "),
    (
        r"(s?he|they)/(?:him|her|them)|(?<=\()(s?he|they)(?=\))|(?<=, )(s?he|they)(?= ?(?:[,.;)]|$))",
        r" pronoun=\1\2\3 ",
    ),
    (r"(mrs?|ms|dr|st)\. ", r"\1 "),
    (r"(?:--)?dice[: ]+(auto|mine|manual)|(auto|manual)(?:matic)? (?:dice|rolls|coins)", r" dice=\1\2 "),
    (r"(?:i|we)(?:'ll| will)? (?:only )?roll (?:only )?(?:my|our) own(?: dice)?", " dice=mine "),
    (r"(?:i|we)(?:'ll| will)? roll(?: (?:all )?the dice| everything| for everyone)?", " dice=manual "),
    (
        r"(?:i|we)(?: have|'ve got| have got) no (?:dice|coins)|(?:i|we) (?:don't|do not) have (?:any )?(?:dice|coins)",
        " dice=auto ",
    ),
    (r"(?:with |using )?(?:(?:my|our) own(?: real)?|real|physical) (?:dice|coins)", " dice=manual "),
    (r"(\d+) (?:and a half|1/2)|(\d+)½", r"\1\2"),
    (r"(\w+)'s(?= (?:says|shows|is|has|receipt|age))(?: says| shows)?", r"\1"),
    (r"(?:\d\d? )?(?-i:kids?|children|child|sons?|daughters?)(?! ?\(?\d)", " "),
    (
        r"you(?:'ll| can| will)? (?:roll|toss)(?: (?:all )?the \w+| everything)?(?: for (?:me|us|everyone))?",
        " dice=auto ",
    ),
    (r"(?:--)?seed[: ]+(-?\d+)", r" seed=\1 "),
    (r"(?:--)?(?:difficulty|level)[: ]+(easy|normal|hard)", r" difficulty=\1 "),
    (r"--(player|npc)[ =]", r". \1: "),
    (r"(?:computer|ai) (?:player|opponent)(s?)|non-player character(s?)", r" npc\1\2 "),
    (r"(?:you|the (?:gm|game master))(?: can| will)? (?:plays?|controls?|runs?)", ". npcs: "),
    (r"(?:played|controlled|run) by (?:you|the (?:gm|game master|computer))", " as npcs "),
    (
        rf"(?:(with|against|and|plus) |^ ?)\d\d? ({_NPC}|player)s?[:,]?(?= (?:called|named|[^\W\d]+[ ,(]+\d))",
        r". \2s: ",
    ),
    (rf"(?:no|without(?: any)?) {_NPC}s", " "),
    (rf"(?:all|only)(?: as| are| of them)? {_NPC}s|{_NPC}s (?:only|alone)", " npcs=all "),
    (r"(?:i|we)(?: want| would like|'d like)(?: to play)?|(?:let'?s|(?:can|could|shall) we) (?:play|do)", " "),
)
_FILLER = word_set("""
    i i'm im me my we we're us our am is are be it's its name names name's called call named who who's as a an the of
    for to has have having brings at on in using use please thanks ok okay hi hello hey so also too both just here
    he's she's they're got we've i've there playing play plays game table seats set up setup let's lets yes go begin
    start ready
""")
_ROLE = re.compile(rf"(?:({_NPC})|player|human)(s?)")
_TOKEN = re.compile(
    r"(?P<option>[a-z]+=[\w-]+(?::\d+|,(?:[^\W\d]+:)?\d+)*)"
    r"|(?P<number>(?:-?[$€£¥₹]|(?<!\w)-)?\d(?:[\w:.,/']*\d)?[^\W\d]*(?: ?[€£](?!\d))?|@(?: ?(?-i:[A-Z])[\w'&]*)+)"
    r"|(?P<stop>[.;!?\n]|\b(?:with|against|versus|vs)\b)"
    r"|(?P<bracket>\))"
    r"|(?P<gap>,|[&+]|\b(?:and|plus)\b)"
    r"|(?P<word>[^\s\d.,;:!?()\[\]\"*—–-][^\s.,;:!?()\[\]\"*—–]*)(?P<colon> ?:)?",
    re.IGNORECASE,
)


def read_sentence(text: str, talk: SetupTalk, rulebook: Rulebook) -> Sentence:
    """Raises SetupError rather than guess at words that it does not know."""
    if len(text) > MAX_SETUP_LENGTH:
        raise SetupError(f"A set-up may have {MAX_SETUP_LENGTH:,} characters, and this has more.")
    text = with_digits(re.sub(r"[^\S\n]+", " ", printable(text)).replace("’", "'").replace("`", " "))
    text = re.sub(r"(?m)^ ?(?:[-*•]|\d\d?[.)]) ", "", text)
    text = with_house_rules_as_options(re.sub(r"--option[ =]", ", ", text), rulebook)
    traits = "|".join(map(re.escape, talk.temperaments)) or "(?!)"
    # A number of NPCs, unless it is somebody's own number, as in "Mira 1 NPC".
    how_many = rf"(?:^ ?|(?:with|against|and|plus|vs|[,.]) )(\d\d?) (?:({traits}) )?{_NPC}s?(?= ?(?:[.,;!\n]|$|\w+=))"
    for pattern, plain in (*talk.rewrites, *_REWRITES, (how_many, r" . company=\1-\2 ")):
        text = re.sub(rf"(?:(?<![\w=])|(?=[,.]))(?:{pattern})(?:(?![\w=])|(?<=[ =]))", plain, text, flags=re.IGNORECASE)
    text, prose = lifted(text, talk.temperaments)
    reader = _Reader(talk, prose)
    for token in _TOKEN.finditer(text):
        reader.take(token)
    return reader.finished()


def _is_filler(token: re.Match[str]) -> bool:
    is_initial = token["word"] in ("A", "An") and re.match(r":? ?\(?\d", token.string[token.end() :])
    return fold(token["word"] or "") in _FILLER and not is_initial


def _leads(token: re.Match[str]) -> bool:
    """Whether a word describes what follows it, as in "bold Mira", and not what came before, as in "Mira, bold"."""
    following = (each for each in _TOKEN.finditer(token.string, token.end()) if not _is_filler(each))
    return next((bool(each["word"]) and not token.string.startswith(" as ", token.end()) for each in following), False)


class _Reader:
    def __init__(self, talk: SetupTalk, prose: list[str]) -> None:
        self._talk = talk
        self._prose = {str(place): each for place, each in enumerate(prose)}
        self._sentence = Sentence()
        self._seats = self._sentence.seats
        self._group: list[Seat] = []
        """The seats since the last full stop or "with". A plural such as "as NPCs" covers them."""
        self._naming = False
        """Whether one more word would lengthen the last seat's name."""
        self._after_gap = False
        self._after_with = False
        self._heading: bool | None = None
        self._next = Seat()
        """Gathers what is said of a seat before its name."""

    def take(self, token: re.Match[str]) -> None:
        word = fold(token["word"] or "")
        if token["option"]:
            self._add_option(*token["option"].lower().split("="))
        elif token["number"] or word in self._talk.detail_words:
            self._add_detail(token["number"] or word)
        elif token["stop"] or token["gap"]:
            self._pause(token["stop"])
        elif role := _ROLE.fullmatch(word):
            self._give_role(bool(role[1]), plural=bool(role[2]), heading=bool(token["colon"]), leads=_leads(token))
        elif word in self._talk.temperaments:
            self._give_temperament(word, _leads(token))
        elif word and not _is_filler(token):
            return self._add_name(token["word"])
        self._naming = False
        return None

    def finished(self) -> Sentence:
        sentence, seats = self._sentence, self._seats
        sentence.unmistakable |= bool(sentence.options)
        if sentence.unmistakable:
            self._check_names()
        if self._next.temperament and seats:
            seats[-1].temperament = self._next.temperament
        if company := [seat for seat in seats if seat.follows_with and seat.about and seat.npc is None]:
            self._take_for_npcs(company)
        for seat in seats:
            seat.npc = seat.npc or bool(seat.temperament) or sentence.options.get("npcs") == "all"
        if sentence.options.pop("npcs", "") == "all":
            sentence.notes.clear()
        if wanted := sentence.options.pop("company", ""):
            self._add_company(*wanted.partition("-")[::2])
        return sentence

    def _add_name(self, word: str) -> None:
        if not self._naming:
            seat, self._next = self._next, Seat()
            seat.follows_with = self._after_with
            seat.npc = self._heading if seat.npc is None else seat.npc
            self._seats.append(seat)
            self._group.append(seat)
        self._seats[-1].words.append(word)
        self._naming, self._after_gap = True, False

    def _add_option(self, name: str, value: str) -> None:
        prose = self._prose.get(value) if name in ("about", "scene") else None
        if name == "pronoun" and self._seats:
            self._seats[-1].pronoun = value
        elif (gathered := self._talk.by_seat.get(name)) and self._seats:
            options = self._sentence.options
            options[gathered] = f"{options.get(gathered, '')},{self._seats[-1].name}:{value}".lstrip(",")
        elif prose is None:
            self._sentence.options[name] = value
        elif name == "scene":
            self._sentence.scene = prose
        else:
            seat = self._seats[-1] if self._seats else self._next
            seat.about = f"{seat.about}, {prose}" if seat.about else prose
        self._sentence.unmistakable |= name == "about"

    def _add_detail(self, detail: str) -> None:
        if not self._seats:
            raise SetupError(f"Whose is {excerpt(detail)}? Please put a name before it.")
        seat = self._seats[-1]
        seat.details = f"{seat.details}{',' * self._after_gap} {detail}" if seat.details else detail
        self._sentence.unmistakable, self._after_gap = True, False

    def _pause(self, stop: str | None) -> None:
        self._after_gap = True
        if stop:
            self._group, self._after_with = [], stop[0].isalpha() and bool(self._seats)
            # A heading stands over the lines below it.
            self._heading = self._heading if stop == "\n" else None

    def _give_role(self, npc: bool, plural: bool, heading: bool, leads: bool) -> None:
        self._sentence.unmistakable = True
        if heading or (self._after_gap and leads) or not self._group:
            self._group = []
            if plural or heading:
                self._heading = npc
            else:
                self._next.npc = npc
            return
        unsaid = [seat for seat in self._group if seat.npc is None] if plural else self._group[-1:]
        if npc and len(unsaid) == len(self._seats) > 2:
            first, *unsaid = unsaid
            self._sentence.notes.append(f'I took {first.name} for a player. For NPCs alone, say "all NPCs".')
        for seat in unsaid:
            seat.npc = npc
            seat.temperament = seat.temperament or self._next.temperament
        self._group, self._next, self._after_gap = [], Seat(), False

    def _give_temperament(self, word: str, leads: bool) -> None:
        self._sentence.unmistakable = True
        (self._next if leads or not self._seats else self._seats[-1]).temperament = word

    def _take_for_npcs(self, described: list[Seat]) -> None:
        """ "I'm Kael, with Morwenna, a vain witch" is how a roleplayer asks for a companion to be played."""
        for seat in described:
            seat.npc = True
        names = listing(seat.name for seat in described)
        self._sentence.notes.append(f'I play {names}. For a seat that a person plays, add "as a player".')

    def _check_names(self) -> None:
        capitals_used = any(seat.name != seat.name.lower() for seat in self._seats)
        for seat in self._seats:
            doubtful = any(grammar_of().is_a(word, "DOUBT") for word in seat.words)
            if doubtful or (capitals_used and seat.name.islower() and not seat.details):
                raise SetupError(f"I do not follow {excerpt(' '.join(seat.words))}.")

    def _add_company(self, how_many: str, temperament: str) -> None:
        free = [npc.partition(":") for npc in self._talk.free_company(seat.name for seat in self._seats)]
        if not how_many.isdecimal() or int(how_many[:9]) > len(free):
            raise SetupError(f"I have {count(len(free), 'NPC')} of my own to offer in this game.")
        self._seats += [Seat([name], details, temperament, True) for name, _, details in free[: int(how_many[:9])]]
