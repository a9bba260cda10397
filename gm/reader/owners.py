"""Works out whose a value is: by the name beside it, or else by whom the line was last about."""

from collections.abc import Collection, Sequence

from gm.core.errors import Ambiguous
from gm.reader.grammar import Token
from gm.reader.line import Line
from gm.reader.meaning import Floor


class Owners:
    def __init__(self, line: Line, floor: Floor, values: Collection[int], objects: Collection[int] = ()) -> None:
        """`objects` are names that open a clause and yet are not its subject, as in "Bo, with might"."""
        self._line = line
        self._floor = floor
        self._seats: dict[int, Token] = {}
        """Each word for a seat, with "she" and a speaker's "I" as the names that they stand for."""
        self._subjects = {at for at in line.where("SEAT") if at not in objects and line.around(at, "subjects")}
        self._about: list[Sequence[int]] = []
        self._follow(values)
        self._beside = {at: self._named_beside(at, objects) for at in values}
        self._named = {token.text for at in values for token in self._tokens(at) if token.is_a("NAME")}

    def of(self, at: int, addressed: bool = False) -> list[str]:
        """Nobody, if the line does not say. `addressed` says that the prompt spoke to the first seat listed."""
        tokens = self._tokens(at)
        if any(token.text == "others" for token in tokens):
            return self._others()
        if any(token.text == "the'other" for token in tokens):
            others = self._others() or self._floor.waiting
            if len(others) > 1 and not (others := [name for name in self._named_before(at) if name in others][-1:]):
                raise Ambiguous("I cannot tell who that is. Please use a name.")
            return list(others)
        return list(dict.fromkeys(name for token in tokens for name in self._meant_by(token, addressed)))

    def is_subject(self, at: int) -> bool:
        return at in self._subjects or any(at in places for places in self._beside.values())

    def is_named(self, at: int) -> bool:
        return bool(self._tokens(at))

    def is_beside(self, at: int) -> bool:
        return bool(self._beside[at])

    def is_close(self, at: int) -> bool:
        places, line = self._beside.get(at) or self._about[at], self._line
        return any(place in line.sentence(at) or line.tokens[place].is_a("QUOTE") for place in places)

    def name_beside(self, at: int) -> str | None:
        return next((self._seats[place].text for place in self._beside[at] if self._seats[place].is_a("NAME")), None)

    def me(self, addressed: bool = False) -> str:
        floor = self._floor
        if len(floor.me) == 1:
            return floor.me[0]
        free = [name for name in floor.humans or floor.names if name in floor.waiting and name not in self._named]
        if len(free) == 1 or (free and addressed and not self._named):
            return free[0]
        raise Ambiguous('I cannot tell who "I" is. Please use a name.')

    def _tokens(self, at: int) -> list[Token]:
        places = self._beside.get(at) or self._about[at]
        return [self._seats[place] for place in places if place in self._seats]

    def _named_before(self, at: int) -> list[str]:
        return [token.text for token in self._line.tokens[:at] if token.is_a("NAME")]

    def _named_beside(self, at: int, objects: Collection[int]) -> list[int]:
        token = self._line.tokens[at]
        found = self._line.around(at, *["owners.of_numbers"] * (token.is_a("NUM") or token.is_a("VALUE")), "owners")
        return [place for place in found.parts["who"] if place in self._seats and place not in objects] if found else []

    def _meant_by(self, token: Token, addressed: bool) -> Sequence[str]:
        floor = self._floor
        people = [name for name in floor.waiting if name in floor.humans]
        if token.is_a("NAME"):
            return [token.text]
        if token.is_a("ME") or (token.text == "we" and len(floor.me) == 1):
            return [self.me(addressed)]
        group = people if token.text.startswith("we") and len(floor.humans) > 1 else floor.waiting
        if token.text == "we" or not group or (token.text.endswith("both") and len(group) > 2):
            raise Ambiguous('I cannot tell who that is. Say "we all", or use names.')
        return group

    def _others(self) -> list[str]:
        mine = [self.me()] if any(token.is_a("ME") for at in self._beside for token in self._tokens(at)) else []
        taken = {*self._named, *mine} or set(self._floor.me if len(self._floor.me) == 1 else ())
        return [name for name in self._floor.waiting if name not in taken]

    def _follow(self, values: Collection[int]) -> None:
        line, voices = self._line, self._voices()
        subject: Sequence[int] = ()
        last_named: Token | None = None
        has_had_a_value = False
        for at, token in enumerate(line.tokens):
            if token.is_a("THIRD"):
                before = self._seats.get(subject[0]) if subject and token.text != "who" else None
                meant = before if before and before.is_a("NAME") and not has_had_a_value else last_named
                self._seats |= {at: meant} if meant else {}
            elif token.is_a("SEAT"):
                self._seats[at] = voices.get(at, token) if token.is_a("ME") else token
            last_named = token if token.is_a("NAME") else last_named
            if at in self._subjects:
                together = line.around(at, "companies")
                subject, has_had_a_value = together.parts["who"] if together else [at], False
            elif at in voices and at - 1 not in voices:
                self._seats[at], subject = voices[at], [at]
            has_had_a_value |= at in values
            self._about.append(subject)

    def _voices(self) -> dict[int, Token]:
        """Who says each token that is in quotation marks, the first of those marks included."""
        line = self._line
        voices: dict[int, Token] = {}
        quotes = line.where("QUOTE")
        speeches = [range(start, end + 1) for start, end in zip(quotes[::2], quotes[1::2], strict=False)]
        spoken = {at for speech in speeches for at in speech}
        floor = self._floor
        outside = [at for at in line.where("SEAT") if at not in spoken and not line.tokens[at].is_a("THIRD")]
        acting = [at for at in outside if at in self._subjects and line.tokens[at].text in (*floor.waiting, "i")]
        for speech in speeches:
            tagged = [at for at in outside if speech.stop <= at < speech.stop + 3 and line.around(at, "speech_tags")]
            tagged = [at for at in tagged if line.tokens[speech.stop - 2].text != "."]
            tagged += [at for at in outside if at in line.sentence(speech.start) and line.around(at, "speech_leads")][
                -1:
            ]
            if speakers := tagged or [at for at in acting if at < speech.start][-1:]:
                voices |= dict.fromkeys(speech, line.tokens[speakers[0]])
        return voices
