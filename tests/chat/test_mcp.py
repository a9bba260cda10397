import asyncio
import json
import os

from mcp import Client, StdioServerParameters

import gm
from gm.mcp_server import create_server
from tests.chat.apps import SET_UP
from tests.support import FAIRTALE, ROOT


def with_client(server, work):
    async def run():
        async with Client(server) as client:
            return await work(client)

    return asyncio.run(run())


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


def test_a_whole_game_is_played_through_the_real_client_and_the_real_command():
    async def play(client):
        reply = await call(client, "start", game="age-shift", setup="Ada 9, with Mira 8 and Bram 10 as NPCs")
        while awaiting := reply["awaiting"]:
            line = awaiting["choices"].get(awaiting["who"][0], ["roll"])[0]
            reply = await call(client, "say", id=reply["id"], line=line)
            assert reply["accepted"], reply["message"]
        return reply

    command = StdioServerParameters(command=FAIRTALE[0], args=[*FAIRTALE[1:], "mcp"], env=dict(os.environ), cwd=ROOT)
    last = with_client(command, play)
    assert last["over"] and last["winners"] and last["state"]["bank"] == 0
    with gm.resume(last["id"]) as table:
        assert table.opening.state == last["state"]


def test_the_tools_are_few_and_described_and_the_rulebooks_are_resources():
    async def look_around(client):
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools] == ["start", "say", "status", "odds"]
        for tool in tools:
            assert tool.description and all(each["description"] for each in tool.input_schema["properties"].values())
        resources = (await client.list_resources()).resources
        books = [(await client.read_resource(resource.uri)).contents[0].text for resource in resources]
        assert books == [gm.rules(game) for game in gm.GAMES]

    with_client(create_server(), look_around)


def test_a_campaigns_reply_is_short_to_read_and_whole_to_a_program():
    async def start(client):
        return await client.call_tool("start", {"game": "expedition"})

    result = with_client(create_server(), start)
    assert len(text := result.content[0].text) < 3500
    assert json.loads(text)["facts"] == result.structured_content["facts"]
    assert len(result.structured_content["state"]["people"]) == 100


def test_questions_and_illegal_moves_change_nothing_in_a_game_saved_elsewhere():
    with gm.start("age-shift", "Ada 9, with Mira 8 as an NPC") as table:
        before = table.say("2").state

    async def ask(client):
        replies = [await call(client, tool, id=table.id) for tool in ("status", "odds")]
        return [*replies, await call(client, "say", id=table.id, line="Ada 13")]

    status, odds, refusal = with_client(create_server(), ask)
    assert "bank" in status["message"] and "%" in odds["message"] and not refusal["accepted"]
    assert status["state"] == odds["state"] == refusal["state"] == before


def test_a_mistake_of_the_host_is_a_tool_error_in_plain_words():
    mistakes = {
        "no game called": ("start", {"game": "chess"}),
        "I need an age": ("start", {"game": "age-shift", "setup": "Ada and Bo"}),
        "foresee the dice": ("start", {"game": "age-shift", "setup": f"{SET_UP}, seed 1"}),
        "no saved game": ("say", {"id": "nope", "line": "2"}),
    }

    async def err(client):
        for words, (tool, arguments) in mistakes.items():
            result = await client.call_tool(tool, arguments)
            assert result.is_error and words in result.content[0].text

    with_client(create_server(), err)


def test_a_pasted_receipt_is_read_and_play_again_keeps_the_seats():
    receipt = "CORNER SHOP\nMilk 1.20\nBread 2.30\nTOTAL 3.50\n12/03/2024 14:05"

    async def play(client):
        first = reply = await call(
            client, "start", game="receipt-wars", setup=f"Ada against Bo 1,1,1\n```\n{receipt}```"
        )
        while awaiting := reply["awaiting"]:
            line = awaiting["choices"].get(awaiting["who"][0], ["roll"])[0]
            reply = await call(client, "say", id=reply["id"], line=line)
        return first, await call(client, "say", id=reply["id"], line="Can we play again?")

    first, again = with_client(create_server("off"), play)
    assert first["state"]["fighters"]["Ada"] == {"speed": 1, "might": 2, "brain": 8}
    assert again["state"] == first["state"] and again["id"] != first["id"]


def test_the_line_that_ends_a_campaign_is_never_taken_for_a_rematch():
    async def play(client):
        replies = [await call(client, "start", game="expedition", setup="start the expedition game")]
        for _ in range(24):
            if not replies[-1]["over"]:
                replies.append(await call(client, "say", id=replies[-1]["id"], line="same again"))
        return replies

    first, *_, last = with_client(create_server("off"), play)
    assert last["over"] and last["id"] == first["id"]
