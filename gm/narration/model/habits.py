"""What one model and its server turn out to need. Nothing is assumed from a name: it is learnt from their replies."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import openai

from gm.narration.model.failures import explained, ran_out_of_room

Message = dict[str, str]

_LEAST_EFFORTS = ("none", "minimal", "low")
_ROOM_TO_REASON = (0, 2_000, 8_000)
# llama.cpp answers 500 when a chat template refuses a message.
_REFUSALS = (400, 422, 500)
_OF_THE_SYSTEM_ROLE = re.compile(r"\broles?\b|(?:system|developer) (?:message|prompt|instruction)")
# Gemini refuses an effort with "Request contains an invalid argument", and no more.
_OF_REASONING = re.compile(r"reasoning|\bthink|an invalid argument")


@dataclass(slots=True)
class Habits:
    wanted_effort: str | None = None
    """None asks for the least that the server takes."""
    efforts: list[str] = field(init=False)
    """Those not yet refused, the one in use first."""
    refused: set[str] = field(default_factory=set)
    """Parameters, and "system" for the role."""
    reasoning_room: int = 0
    """Tokens allowed on top of the reply, once the model turns out to think before it speaks."""
    thinks_aloud: bool | None = None
    """Whether its thoughts arrive mixed with its words. None until one whole reply has been seen."""

    def __post_init__(self) -> None:
        wanted = self.wanted_effort or _LEAST_EFFORTS[0]
        self.efforts = list(_LEAST_EFFORTS[_LEAST_EFFORTS.index(wanted) :]) if wanted in _LEAST_EFFORTS else [wanted]

    def request(self, messages: Sequence[Message], room: int, wanted: Mapping[str, Any]) -> dict[str, Any]:
        limit = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        streaming = {} if "stream" in self.refused else {"stream": True, "stream_options": {"include_usage": True}}
        effort = {"reasoning_effort": self.efforts[0]} if self.efforts else {}
        parameters = {limit: room + self.reasoning_room, **streaming, **effort, **wanted}
        if "system" in self.refused and messages[0]["role"] == "system":
            system, first, *rest = messages
            messages = [{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest]
        return {"messages": messages} | {name: value for name, value in parameters.items() if name not in self.refused}

    def adapt(self, error: openai.APIStatusError, sent: Mapping[str, Any]) -> bool:
        """Changes whatever the error objects to, and says whether there was anything."""
        if error.status_code not in _REFUSALS or ran_out_of_room(error):
            return False
        complaint = f"{error.param or ''} {explained(error).words}".lower().replace("streaming", "stream")
        named = [word for word in re.findall(r"\w+", complaint) if word in sent.keys() - {"messages"}]
        if "system" not in self.refused and _OF_THE_SYSTEM_ROLE.search(complaint):
            self.refused.add("system")
        elif error.status_code == 500:
            return False
        elif named and named[0] != "reasoning_effort":
            self.refused.add(named[0])
        elif self.efforts and _OF_REASONING.search(complaint):
            del self.efforts[0]
        else:
            return False
        return True

    def make_room(self) -> bool:
        """For a model that thought until it was cut off. False once there is no more to give."""
        more = next((room for room in _ROOM_TO_REASON if room > self.reasoning_room), None)
        self.reasoning_room = more or self.reasoning_room
        return more is not None

    def note_reasoning(self) -> None:
        self.reasoning_room = self.reasoning_room or _ROOM_TO_REASON[1]

    def doubt_the_effort(self) -> None:
        """Ollama takes "none" for gpt-oss, which then reasons at its usual length."""
        if not self.wanted_effort and self.efforts[:1] == ["none"]:
            self.efforts = ["low"]

    def described(self) -> Iterator[str]:
        if not self.efforts:
            yield "It refuses the reasoning effort, so none is sent."
        elif self.efforts[0] != "none":
            yield f"It is asked for the reasoning effort {self.efforts[0]}."
        if self.reasoning_room:
            yield f"It reasons before it answers, so it gets {self.reasoning_room:,} more tokens a reply."
        if self.thinks_aloud:
            yield "Its thinking is mixed into its replies, so each is held whole and the thinking is cut out."
        if "system" in self.refused:
            yield "It refuses the system role, so its directions go in the first message."
        if "stream" in self.refused:
            yield "It refuses streaming, so each reply arrives whole."
        for parameter in sorted(self.refused - {"system", "stream"}):
            yield f"It refuses {parameter}, so that is left out."
