"""Whatever a server refuses or gets wrong, play goes on, and the player and `doctor` learn why."""

import json
import re
import socket
import time
from email.utils import formatdate

import pytest

from gm.core.settings import load_settings
from gm.narration.model import client
from gm.narration.model.answer import Answer
from gm.narration.model.failures import ModelFailure
from tests.narration.model_server import (
    ModelServer,
    body,
    chunk,
    drips_keep_alives,
    error,
    events,
    hangs,
    refusing,
    says,
    whole,
)
from tests.narration.support import (
    TRUE,
    by_model,
    diagnosis,
    notices,
    prose,
    storytellers_version,
    table_with,
    told,
)
from tests.support import fairtale

BROKEN = {
    "401": error(401),
    "404": error(404),
    "429": error(429, Retry_After="0"),
    "429 for longer than the deadline": error(429, Retry_After="3600"),
    "503": error(503, Retry_After=formatdate(0, usegmt=True)),
    "an unexplained 400": error(400),
    "a hang": hangs,
    "keep-alives for ever": drips_keep_alives,
    "null content": events(chunk("stop", content=None), "[DONE]"),
    "no choices": body({"choices": []}),
    "an error in a 200": body({"error": {"message": "Overloaded."}}),
    "an error in the stream": events({"error": {"message": "Overloaded."}}),
    "HTML": body("<html><body>Welcome.</body></html>", kind="text/html"),
    "junk in the stream": events("{not json", "[1]"),
    "content that is no text": events({"choices": [{"delta": {"content": 7}}]}),
    "only reasoning": events(chunk(reasoning_content=TRUE), chunk("stop", reasoning=TRUE), "[DONE]"),
    "an unclosed thought": says(f"<think>{TRUE} Hm."),
    "a stream that just stops": events(chunk(content="Ada does not")),
    "cut by the token limit": says("Ada springs up to", finish="length"),
    "terminal escapes": says("Ada \x1b[2Jgrins."),
}


@pytest.mark.parametrize("answer", BROKEN.values(), ids=BROKEN)
def test_the_storyteller_takes_over_from(server, answer):
    table = table_with(server, answer, deadline=0.3 if answer in (hangs, drips_keep_alives) else 30)
    assert prose(told(table)) == storytellers_version()
    assert len(server.requests) <= 3


@pytest.mark.parametrize(
    "script",
    [
        [error(500), says(TRUE)],
        [error(429, Retry_After="0.01"), says(TRUE)],
        [says(f"{TRUE} Mira does not", finish="length")],
        [events(chunk(content=f"{TRUE} Mira"))],
        [says(TRUE.rstrip("."))],
        [says(TRUE.rstrip("."), finish="eos")],
        [whole(TRUE)],
    ],
)
def test_what_can_be_used_is_used(server, script):
    table = table_with(server, says("Hush."), *script)
    told(table, "retell")
    assert by_model(told(table)) == [TRUE]


def test_parameters_that_a_server_refuses_are_not_sent_again(server):
    refusals = error(400, "Use 'max_completion_tokens' instead.", "max_tokens"), error(400, "Unsupported: temperature")
    table = table_with(server, *refusals, says(TRUE))
    assert by_model(told(table)) == [TRUE]
    told(table, "Ada 12, Mira 2, Bram 2")
    for request in server.requests[2:]:
        assert "max_completion_tokens" in request
        assert not {"max_tokens", "temperature"} & set(request)


NO_SYSTEM_ROLE = {
    "Gemma at Google": body([{"error": {"message": "Developer instruction is not enabled for gemma-3-27b-it"}}], 400),
    "vLLM": body({"object": "error", "message": "System role not supported"}, 400),
    "llama.cpp": error(500, "Conversation roles must alternate user/assistant/user/assistant/..."),
    "OpenAI": error(400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."),
}


@pytest.mark.parametrize("refusal", NO_SYSTEM_ROLE.values(), ids=NO_SYSTEM_ROLE)
def test_a_server_that_refuses_the_system_role_still_narrates(server, refusal):
    def picky(answer):
        return refusing(lambda request: request["messages"][0]["role"] == "system", refusal, answer)

    assert by_model(told(table_with(server, picky(says(TRUE))))) == [TRUE]
    (system, user), (merged,) = (request["messages"] for request in server.requests)
    assert merged == {"role": "user", "content": f"{system['content']}\n\n{user['content']}"}
    assert re.search("refuses the system role.*All is well", diagnosis(server, picky(says("Hush."))), re.DOTALL)


def test_a_lack_of_system_memory_is_no_refusal_of_the_system_role(server):
    short_of_memory = error(500, "model requires more system memory (5.6 GiB) than is available", Retry_After="0")
    assert by_model(told(table_with(server, short_of_memory, says(TRUE)))) == [TRUE]
    assert server.requests[1] == server.requests[0]


NO_STREAMING = {
    "OpenAI, unverified": error(400, "Your organization must be verified to stream this model.", "stream"),
    "in words alone": body({"detail": "Streaming is not supported."}, 400),
}


@pytest.mark.parametrize("refusal", NO_STREAMING.values(), ids=NO_STREAMING)
def test_a_server_that_refuses_streaming_still_narrates(server, refusal):
    def picky(answer):
        return refusing(lambda request: request["stream"] or "stream_options" in request, refusal, answer)

    assert by_model(told(table_with(server, picky(whole(TRUE))))) == [TRUE]
    assert re.search("refuses streaming.*All is well", diagnosis(server, picky(whole("Hush."))), re.DOTALL)


def test_a_server_that_refuses_only_the_stream_options_still_streams(server):
    extra = {"detail": [{"loc": ["body", "stream_options"], "msg": "Extra inputs are not permitted"}]}
    assert by_model(told(table_with(server, body({"message": extra}, 422), says(TRUE)))) == [TRUE]
    assert (server.requests[1]["stream"], "stream_options" in server.requests[1]) == (True, False)


RAW = json.dumps({"error": {"message": "The provider is full."}})
FLAGGED = {"message": "Your input was flagged.", "metadata": {"reasons": ["violence"], "flagged_input": "Ada"}}
FAILURES = {
    "a list": (body([{"error": {"code": 400, "message": "Location is not supported."}}], 400), "Location is not"),
    "Gemini's bad key": (
        body([{"error": {"message": "Please pass a valid API key", "status": "INVALID_ARGUMENT"}}], 400),
        "refused the key.*Please pass a valid API key",
    ),
    "an error that is text": (body({"error": "Out of memory."}, 400), "It says: Out of memory"),
    "text with a 200": (body({"error": "Unexpected endpoint or method."}), "It says: Unexpected endpoint"),
    "text in the stream": (events({"error": "Out of memory."}), "It says: Out of memory"),
    "a detail": (body({"detail": "Not Found"}, 404), "--model.*It says: Not Found"),
    "a list of details": (
        body({"detail": [{"loc": ["body", "prompt"], "msg": "Field required"}]}, 422),
        "It says: prompt: Field required",
    ),
    "a provider's raw error": (
        body({"error": {"message": "Provider returned error", "metadata": {"raw": RAW}}}, 400),
        "It says: The provider is full",
    ),
    "OpenRouter's moderation": (body({"error": FLAGGED}, 403), "content filter.*Your input was flagged"),
    "Azure's filter": (
        body({"error": {"message": "The response was filtered.", "param": "prompt", "code": "content_filter"}}, 400),
        "content filter",
    ),
    "a filtered reply": (says("", finish="content_filter"), "content filter"),
    "Gemini's filter": (says("", finish="content_filter: PROHIBITED_CONTENT"), "content filter.*PROHIBITED_CONTENT"),
    "a refusal": (
        events(chunk(refusal="I cannot "), chunk("stop", refusal="help with that.")),
        "model refused.*I cannot help with that",
    ),
}


@pytest.mark.parametrize(("answer", "reason"), FAILURES.values(), ids=FAILURES)
def test_a_failure_gives_the_servers_own_reason(server, answer, reason):
    pieces = told(table_with(server, answer))
    assert prose(pieces) == storytellers_version()
    assert re.search(reason, notices(pieces)[0])
    assert len(server.requests) == 1
    assert re.search(reason, diagnosis(server, answer).splitlines()[-1])


def first_words(base_url):
    model = client.ModelClient(load_settings(base_url=base_url), "tiny")
    next(model.stream([], Answer(), time.monotonic() + 30, 10))


def test_a_server_that_is_not_running_is_down():
    with ModelServer() as stopped:
        pass
    with pytest.raises(ModelFailure, match="cannot be reached") as caught:
        first_words(stopped.url)
    assert caught.value.outlook == "down"


def test_an_address_that_never_connects_is_not_blamed_on_a_slow_model(monkeypatch):
    monkeypatch.setattr(client, "_SECONDS_TO_CONNECT", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(ModelFailure, match="http or https"):
        first_words(f"https://127.0.0.1:{mute.getsockname()[1]}/v1")


def test_the_key_reaches_no_message_or_transcript(server, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-secret-1234")
    server.script[:] = [says(f"Your key is [{key}]."), error(400, f"Bad key {key}")]
    flags = ["--model", "tiny", "--base-url", server.url, "--show-rejected", "--transcript", tmp_path / "t.jsonl"]
    done = fairtale("play", "age-shift", "--player", "Ada:9", "--npc", "Mira:9", *flags, stdin="2\nroll\n")
    assert "Rejected: Your key is" in done.stdout
    assert "Bad key [key]" in done.stdout
    assert key not in done.stdout + done.stderr + (tmp_path / "t.jsonl").read_text()
