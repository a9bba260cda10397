"""Takes the two things that count from a chat's history: the tokens of earlier replies, and the player's last words.

System prompts, personas and the wording of assistant messages are never read, so they can change nothing.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from gm.server.chat.tokens import Token
from gm.server.chat.wire import Message

MAX_TOKENS_TRIED = 20
MAX_SAID_LENGTH = 1_000_000
"""Far more than any line, set-up or pasted receipt may have, so what is cut here is still refused as too long."""

_WRAPPED_WITH_FILES = re.compile(r"\s*### Task:\s*Respond to the user query using the provided context")
_SPEAKER_BEFORE_A_REPLY = re.compile(r"[^\n:*]{1,60}: \*\*")
_LIST_OF_FILES = re.compile(r"<attached_files>[^<]*(?:<file [^<]*)*</attached_files>")
_TOOL_INSTRUCTIONS = re.compile(r"^#### (?:Code Interpreter|Tools Available)$", re.MULTILINE)
_ORDER_TO_A_WRITER = re.compile(
    r"(?:Write|Continue|Respond|Reply|Stay|Remain|Keep|Avoid|Never|Always|Do not|Don't|You are|System note|OOC)\b"
    r".{0,200}?\b(?:repl(?:y|ies)|responses?|messages?|in character|role-?play|paragraphs?|as the user)\b",
    re.DOTALL,
)
_SPEAKER = re.compile(r"\A[^\n:]{1,60}: ")


@dataclass(frozen=True, slots=True)
class Conversation:
    tokens: Sequence[Token]
    """The latest first. None has been checked."""
    said: str = ""
    """Empty if the app only asks for more, as its Continue button does."""
    attachments: Sequence[str] = ()
    documents: Sequence[str] = ()
    """The text of files that the app has read itself."""
    before: str | None = None
    """What the player said last time, for a yes to go by."""


def read_conversation(messages: Sequence[Message]) -> Conversation:
    replies = (message.text for message in reversed(messages) if message.role == "assistant")
    tokens = (token for reply in replies for token in reversed(Token.all_in(reply)))
    latest = list(dict.fromkeys(islice(tokens, 50 * MAX_TOKENS_TRIED)))[:MAX_TOKENS_TRIED]
    if (asking := _unanswered(messages)) is None:
        return Conversation(latest)
    # SillyTavern can put the speaker's name before every message.
    has_names = any(_SPEAKER_BEFORE_A_REPLY.match(message.text) for message in messages if message.role == "assistant")
    said, documents = _own_words(asking, has_names)
    answered = max(
        (at for at, each in enumerate(messages) if each.role == "assistant" and Token.all_in(each.text)), default=0
    )
    earlier = _unanswered(messages[:answered])
    return Conversation(
        latest, said, asking.attachments, documents, _own_words(earlier, has_names)[0] if earlier else None
    )


def _own_words(message: Message, has_name: bool) -> tuple[str, list[str]]:
    """Open WebUI adds its instructions to every part of a message, and SillyTavern merges its own in as paragraphs."""
    parts = (_TOOL_INSTRUCTIONS.split(part.text[:MAX_SAID_LENGTH], 1)[0] for part in message.content if part.text)
    said, documents = _unwrapped("\n".join(parts)[:MAX_SAID_LENGTH])
    paragraphs = _LIST_OF_FILES.sub("", said).strip().split("\n\n")
    own = [each for each in paragraphs if not (_is_note(each) or _ORDER_TO_A_WRITER.match(each))] or paragraphs
    said = "\n\n".join(own).strip()
    return _SPEAKER.sub("", said) if has_name else said, documents


def _unanswered(messages: Sequence[Message]) -> Message | None:
    """An assistant message without a token is a prefill or a forgery, and has answered nothing."""
    for message in reversed(messages):
        if message.role == "user" and not _is_note(message.text):
            return message
        if message.role == "assistant" and Token.all_in(message.text):
            break
    return None


def _is_note(text: str) -> bool:
    """A sentence in square brackets is the app's instruction to a model, whichever role it was sent under."""
    note = text.strip()
    return note[:1] + note[-1:] == "[]" and note.count("]") == 1 and note[1:2].isupper() and note.count(" ") > 2


def _unwrapped(text: str) -> tuple[str, list[str]]:
    """Once a chat has a file, Open WebUI wraps each real message in a task of its own, around the file's text."""
    if not (_WRAPPED_WITH_FILES.match(text) and "</context>" in text):
        return text, []
    before, _, query = text.rpartition("</context>")
    sources = before.rpartition("<context>")[2].split("</source>")[:-1]
    return re.sub(r"</?user_query>", "", query).strip(), [source.partition(">")[2] for source in sources]
