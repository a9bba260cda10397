"""A model's server on loopback that answers, or misbehaves, as a test scripts it."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def events(*chunks):
    def answer(handler):
        handler.begin(200, "text/event-stream")
        for each in chunks:
            if callable(each):
                each()
            else:
                handler.wfile.write(f"data: {each if isinstance(each, str) else json.dumps(each)}\n\n".encode())

    return answer


def says(text, finish="stop"):
    """Streamed three characters at a time, so that every tag and sentence is split."""
    pieces = [chunk(content=text[at : at + 3]) for at in range(0, len(text), 3)]
    return events(*pieces, chunk(finish), {"choices": [], "usage": {"total_tokens": 100}}, "[DONE]")


def body(content, status=200, kind="application/json", **headers):
    def answer(handler):
        handler.begin(status, kind, **headers)
        handler.wfile.write((content if isinstance(content, str) else json.dumps(content)).encode())

    return answer


def error(status, message="No.", param=None, **headers):
    return body({"error": {"message": message, "param": param}}, status, **headers)


def whole(content):
    return body({"choices": [{"message": {"content": content}, "finish_reason": "stop"}]})


def refusing(is_refused, refusal, answer):
    return lambda handler: (refusal if is_refused(handler.asked) else answer)(handler)


def reasons_first(tokens, answer):
    """Hides its reasoning, as OpenAI and Gemini do: without room for it, the reply is empty."""
    return refusing(lambda request: request["max_tokens"] <= tokens, says("", finish="length"), answer)


def hangs(handler):
    handler.server.closing.wait()


def drips_keep_alives(handler):
    handler.begin(200, "text/event-stream")
    while not handler.server.closing.wait(0.02):
        handler.wfile.write(b": still here\n\n")


class ModelServer(ThreadingHTTPServer):
    """Gives each of `script` in turn, and the last for ever."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.requests, self.closing = [], [], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(self.asked)
        script = self.server.script
        with suppress(ConnectionError):
            (script.pop(0) if script[1:] else script[0])(self)

    def do_GET(self):
        body({"data": [{"id": "tiny"}]})(self)

    def begin(self, status, kind, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": kind, **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()

    def log_message(self, *_):
        pass
