"""Stands before every route: checks Host, Origin, rate and size, adds the security headers, and logs the request."""

import asyncio
import logging
import re
import time

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gm.server import limits
from gm.server.access import check_guest, check_key, client_of
from gm.server.errors import Refused, error_response
from gm.server.service import Service

log = logging.getLogger("gm.server.requests")

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::\d{1,5})?")
_API = ("/api/", "/v1/")
_TAKES_PHOTOS = re.compile(r"/api/catalogue/[^/]+/readings|/api/lobbies/(?P<lobby>[^/]+)/readings|/v1/chat/completions")


class Guard:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service
        self._config = service.config
        self._host_names = service.config.host_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, answered = time.perf_counter(), False

        async def send_guarded(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                # The page's files may be kept, but must be asked after again, or an upgrade would mix old with new.
                caching = b"no-store" if scope["path"].startswith(_API) else b"no-cache"
                message["headers"] = [*message.get("headers", ()), *_SECURITY_HEADERS, (b"cache-control", caching)]
                _log_request(scope, message["status"], began)
            await send(message)

        try:
            headers = Headers(scope=scope)
            self._check_host(scope, headers)
            self._check_origin(scope, headers)
            await self._check_sender(Request(scope))
            await self._app(scope, _limited(scope, headers, receive), send_guarded)
        except Exception as error:
            response = error_response(scope["path"], error)
            if not answered:
                await response(scope, receive, send_guarded)
        return None

    def _check_host(self, scope: Scope, headers: Headers) -> None:
        """A foreign name that resolves to this machine is how a web page would reach it by DNS rebinding."""
        host = _HOST.fullmatch(headers.get("host", "").lower())
        name = host and (host[1] or host[2])
        reached_at = (scope.get("server") or [""])[0]
        if name not in self._host_names and name != reached_at:
            advice = "Use its IP address, or from Docker host.docker.internal. Its owner can name it with --public-url."
            raise Refused(400, f"This server does not answer to that host name. {advice}")
        if not self._config.key and ("x-forwarded-for" in headers or "forwarded" in headers):
            raise Refused(400, "Behind a proxy, this server needs --public-url and a key.")

    def _check_origin(self, scope: Scope, headers: Headers) -> None:
        if scope["method"] in ("GET", "HEAD") or "origin" not in headers:
            return
        if headers["origin"].lower() not in (f"{scope['scheme']}://{headers['host'].lower()}", self._config.address):
            raise Refused(403, "Another site's page may not act here.")

    async def _check_sender(self, request: Request) -> None:
        """FastAPI reads and parses a body before any dependency runs, which is too late to turn a stranger away."""
        path = request.scope["path"]
        if path.startswith(_API):
            self._service.requests.spend(client_of(request))
        if upload := _TAKES_PHOTOS.fullmatch(path):
            await (check_guest(request, upload["lobby"]) if upload["lobby"] else check_key(self._service, request))


def _limited(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    most = limits.MAX_UPLOAD_BYTES if _TAKES_PHOTOS.fullmatch(scope["path"]) else limits.MAX_BODY_BYTES
    deadline = asyncio.get_running_loop().time() + limits.SECONDS_TO_SEND_A_BODY
    received, complete = 0, False

    def check(size: int) -> None:
        if size > most:
            raise Refused(413, f"The request is larger than the limit of {most // 2**10:,} kB.")

    async def receive_limited() -> Message:
        nonlocal received, complete
        if complete:
            return await receive()
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise Refused(408, "The request took too long to arrive.") from None
        received += len(message.get("body", b""))
        complete = not message.get("more_body")
        check(received)
        return message

    if (announced := headers.get("content-length", "")).isdecimal():
        check(int(announced[:20]))
    return receive_limited


def _log_request(scope: Scope, status: int, began: float) -> None:
    """By the route's pattern, so that nothing a client typed reaches the log."""
    if log.isEnabledFor(logging.INFO):
        fields = {
            "method": scope["method"],
            "route": getattr(scope.get("route"), "path", None),
            "game": scope.get("state", {}).get("game_id"),
            "status": status,
            "ms": round((time.perf_counter() - began) * 1000, 1),
            "client": (scope.get("client") or [None])[0],
        }
        log.info("request", extra=fields)
