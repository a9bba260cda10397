"""The format itself: models, streams, usage, errors, the key and the limits."""

import json
import threading

import openai
import pytest
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from sqlalchemy import update

from gm.games import BUILT_IN
from gm.narration.choice import choose_narrator
from gm.narration.narrator import Notice, Prose
from gm.server import limits
from gm.table.schema import games
from tests.chat.apps import SET_UP, Chat, client_of, user
from tests.server.harness import KEY, LAN
from tests.support import age_shift

ASKED = {"model": "age-shift", "messages": [user(SET_UP)]}


def test_there_is_one_model_for_each_game(chat):
    assert tuple(model.id for model in chat.client.models.list()) == BUILT_IN
    assert chat.client.models.retrieve("expedition").id == "expedition"
    with pytest.raises(openai.NotFoundError, check=lambda error: error.code == "model_not_found"):
        chat.client.models.retrieve("chess")


def test_a_completion_has_usage_and_unknown_parameters_are_ignored(api):
    odd = {"temperature": 9, "max_tokens": 1, "stop": ["\n"], "tools": [{}], "top_k": None, "stream": None}
    completion = ChatCompletion.model_validate(api.post("/v1/chat/completions", json=ASKED | odd).json())
    usage = completion.usage
    assert 0 < usage.prompt_tokens < usage.completion_tokens == usage.total_tokens - usage.prompt_tokens
    assert completion.choices[0].finish_reason == "stop" and "78 years" in completion.choices[0].message.content


@pytest.mark.parametrize("include_usage", [False, True])
def test_a_stream_is_real_sse_with_usage_and_ends_in_done(api, include_usage):
    asked = ASKED | {"stream": True, "stream_options": {"include_usage": include_usage}}
    response = api.post("/v1/chat/completions", json=asked)
    *events, done, after = response.text.split("\n\n")
    assert response.headers["content-type"].startswith("text/event-stream") and (done, after) == ("data: [DONE]", "")
    chunks = [ChatCompletionChunk.model_validate_json(event.removeprefix("data: ")) for event in events]
    assert chunks[0].choices[0].delta.role == "assistant" and len({chunk.id for chunk in chunks}) == 1
    assert chunks[-1].usage.total_tokens > 0 and bool(chunks[-1].choices) != include_usage
    assert chunks[-1 - include_usage].choices[0].finish_reason == "stop"


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (json.dumps(ASKED | {"model": "gpt-4o"}), 404),
        (json.dumps(ASKED | {"messages": []}), 400),
        (json.dumps(ASKED | {"messages": [user(7)]}), 400),
        (json.dumps({"messages": "hello"}), 400),
        ("{", 400),
        ("[" * 100_000, 400),
    ],
    ids=["model", "empty", "content", "shape", "broken", "nested"],
)
def test_a_real_error_has_openais_shape(api, body, status):
    response = api.post("/v1/chat/completions", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, set(response.json()["error"])) == (status, {"message", "type", "param", "code"})


@pytest.mark.parametrize("said", ["", None, "\x00\x1b[2J", "Al\ud800 9, Bo 9", "9" * 200_000, "a, " * 600])
def test_odd_text_gets_an_ordinary_reply(api, chat, said):
    chat.say(SET_UP)
    for history in ([], chat.messages):
        body = json.dumps(ASKED | {"messages": [*history, user(said)]})
        response = api.post("/v1/chat/completions", content=body, headers={"Content-Type": "application/json"})
        assert response.status_code == 200 and len(response.text) < 5000


def test_a_damaged_game_is_an_error_that_the_client_does_not_retry(serve, api, chat):
    chat.say(SET_UP)
    with api.service.store.database.transaction() as connection:
        connection.execute(update(games).values(header="{"))
    with pytest.raises(openai.BadRequestError, match="cannot be opened"):
        Chat(serve()).complete([*chat.messages, user("2")])


def test_the_servers_key_applies(serve):
    api = serve(**LAN)
    for call in (client_of(api).models.list, lambda: Chat(api).say(SET_UP)):
        with pytest.raises(openai.AuthenticationError, check=lambda error: error.code == "invalid_api_key"):
            call()
    assert "78 years" in Chat(api, key=KEY).say(SET_UP)


def test_the_servers_limits_apply(serve, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UPLOAD_BYTES", 1000)
    client = client_of(serve(rate=1), max_retries=0)
    with pytest.raises(openai.APIStatusError, match="larger than the limit"):
        client.chat.completions.create(**ASKED, user="x" * 1000)
    with pytest.raises(openai.RateLimitError):
        for _ in range(100):
            client.models.list()


def test_a_narrator_pointed_at_fairtale_is_noticed_and_not_looped(api, settings):
    looped = {"model": "age-shift", "base_url": str(api.base_url.join("/v1"))}
    table = age_shift(narrator=choose_narrator(settings.model_copy(update=looped)))
    reply = table.play("2")
    pieces = [*table.narrate(table.opening()), *table.narrate(reply)]
    notices = [piece.text for piece in pieces if isinstance(piece, Notice)]
    assert "cannot be its own narrator" in " ".join(notices)
    assert reply.narration and not api.service.store.games()


class SlowNarrator:
    is_slow = True

    def __init__(self):
        self.may_go_on = threading.Semaphore(0)

    def tell(self, cue):
        for sentence in ("Ada: *once* upon a time.", "The end."):
            assert self.may_go_on.acquire(timeout=30)
            yield Prose(sentence, by_model=True)
        yield Notice("The model is tired.")


def test_the_facts_do_not_wait_for_a_model_and_a_regenerated_reply_joins_its_telling(serve):
    narrator = SlowNarrator()
    chat = Chat(serve(narrators=lambda _: narrator))
    chat.say("start the age-shift game")
    asked = {"model": "age-shift", "messages": [*chat.messages, user(SET_UP)], "stream": True}

    def pieces():
        chunks = chat.client.chat.completions.create(**asked)
        return filter(None, (chunk.choices[0].delta.content for chunk in chunks))

    first = pieces()
    assert "78 years" in next(first)
    narrator.may_go_on.release()
    assert next(first) == "\n\n> Ada: \\*once\\* upon a time."
    again = pieces()
    narrator.may_go_on.release()
    assert next(first) == " The end."
    assert "*The model is tired.*" in next(first)
    assert "upon a time. The end." in "".join(again)
