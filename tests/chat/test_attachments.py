import base64
import socket

import pytest

from tests.chat.apps import Chat, user

RECEIPT = "CORNER SHOP\n12/03/2024 21:36:45\nMILK 20.00\nBREAD 3.96\nITEMS SOLD 12\nTOTAL 23.96\n"
SEATS = "Ada, with Cy as an NPC"
STATS = {"speed": 3, "might": 3, "brain": 2}


@pytest.fixture
def chat(api):
    return Chat(api, "receipt-wars")


def with_picture(text, address):
    return [{"type": "text", "text": text}, {"type": "image_url", "image_url": {"url": address}}]


def data_url(content, kind="image/png"):
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def test_a_receipt_may_be_pasted_attached_or_wrapped_by_open_webui(chat):
    wrapped = (
        "### Task:\nRespond to the user query using the provided context, incorporating inline citations.\n"
        f'<context>\n<source id="1" name="till.txt">{RECEIPT}</source>\n</context>\n'
    )
    attached = [{"type": "text", "text": SEATS}, {"type": "file", "file": {"file_data": data_url(RECEIPT.encode())}}]
    for content in (f"{SEATS}\n{RECEIPT}", f"```text\n{RECEIPT}```\n{SEATS}", attached, f"{wrapped}{SEATS}"):
        chat.messages = []
        chat.say(content)
        assert chat.state["fighters"]["Ada"] == STATS
    assert "Ada attacks" in chat.say(f"{wrapped}<user_query>might</user_query>")

    assert "21:36:45, 12, 23.96" in chat.complete([user(with_picture("", data_url(RECEIPT.encode())))])
    assert "does not look like a receipt" in chat.complete([user(with_picture(SEATS, data_url(b"a cat")))])
    assert chat.games == 4


def test_a_photo_comes_as_a_data_url(chat):
    pytest.importorskip("rapidocr", reason="Photos need the ocr extra.")
    from io import BytesIO

    from PIL import Image, ImageDraw

    photo, saved = Image.new("RGB", (520, 340), "white"), BytesIO()
    ImageDraw.Draw(photo).multiline_text((30, 20), RECEIPT, "black", font_size=32, spacing=18)
    photo.save(saved, "PNG")
    chat.say("start the receipt-wars game", with_picture(SEATS, data_url(saved.getvalue())))
    assert chat.state["fighters"]["Ada"] == STATS


def test_a_link_is_never_fetched(chat):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        assert "never fetch" in chat.say(with_picture(SEATS, f"http://127.0.0.1:{listener.getsockname()[1]}/till.png"))
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert chat.games == 0
