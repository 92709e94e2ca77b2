"""JSON responses, and errors in the one shape that OpenAI's clients also read."""

import logging
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from nlpkit.errors import NlpkitError, StoreError
from nlpkit.state import to_json

ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error", 503: "server_error"}
REFUSALS = (HTTPException, RequestValidationError, ValidationError, NlpkitError)


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return to_json(content).encode()


def describe_error(error: Exception) -> tuple[int, dict[str, Any]]:
    """A refusal's HTTP status, and its body."""
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError | ValidationError):
        faults = [f"{'.'.join(map(str, fault['loc'])) or 'body'}: {fault['msg']}" for fault in error.errors()[:5]]
        status, message = 422, "; ".join(faults)
    elif isinstance(error, StoreError):
        logging.getLogger("nlpkit").error("%s", error)  # it names the database, which is not the caller's business
        status, message = 503, "the bot's store is not available, and nothing was changed; try again"
    else:
        status, message = 422, str(error)
    return status, error_body(message, ERROR_TYPES.get(status, "invalid_request_error"))


def error_body(message: str, kind: str) -> dict[str, Any]:
    return {"error": {"message": message, "type": kind, "param": None, "code": None}}


async def error_response(_: HTTPConnection, error: Exception) -> Response:
    status, body = describe_error(error)
    return Json(body, status, getattr(error, "headers", None))
