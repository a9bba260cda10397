"""Every failure leaves as a status and one sentence for a person."""

import logging
from collections.abc import Mapping

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from gm.core.errors import DamagedError, FairtaleError, StorageError
from gm.core.text import one_line
from gm.table.store import NoSuchGame

log = logging.getLogger(__name__)


class Refused(HTTPException):
    def __init__(self, status: int, message: str, retry_after: int | None = None, code: str | None = None) -> None:
        self.code = code or {401: "invalid_api_key", 429: "rate_limit_exceeded"}.get(status)
        """OpenAI's name for it, which its clients go by."""
        headers = {"Retry-After": str(retry_after)} if retry_after else {}
        super().__init__(status, message, headers | ({"WWW-Authenticate": "Bearer"} if status == 401 else {}))


def as_refusal(error: Exception) -> HTTPException:
    """Whatever names the database or the server's files goes to the log alone."""
    match error:
        case HTTPException():
            return error
        case RequestValidationError(body=bytes()):
            return Refused(422, "The body must be JSON, sent with Content-Type: application/json.")
        case RequestValidationError():
            first = error.errors()[0]
            return Refused(422, one_line(f"{'.'.join(map(str, first['loc']))[:80]}: {first['msg']}."))
        case ClientDisconnect():
            return Refused(400, "The request broke off.")
        case NoSuchGame():
            return Refused(404, "There is no such game. It may have been deleted.")
        case StorageError():
            log.warning("storage is away", extra={"cause": str(error)})
            return Refused(503, "The saved games cannot be reached just now. Please try again.", retry_after=1)
        case DamagedError():
            log.error("a saved game is damaged", extra={"cause": str(error)})
            return Refused(409, "This game cannot be opened, and is left untouched. The server's log says why.")
        case FairtaleError():
            return Refused(422, str(error))
    log.error("a request failed", exc_info=error)
    return Refused(500, "Something went wrong on the server. Every accepted move is saved.")


def error_response(path: str, error: Exception) -> JSONResponse:
    refusal = as_refusal(error)
    return JSONResponse(_body(path, refusal), refusal.status_code, refusal.headers)


async def handle_error(request: Request, error: Exception) -> JSONResponse:
    return error_response(request.scope["path"], error)


def _body(path: str, refusal: HTTPException) -> Mapping[str, object]:
    if not path.startswith("/v1/"):
        return {"message": refusal.detail}
    kind = "server_error" if refusal.status_code >= 500 else "invalid_request_error"
    return {"error": {"message": refusal.detail, "type": kind, "param": None, "code": getattr(refusal, "code", None)}}
