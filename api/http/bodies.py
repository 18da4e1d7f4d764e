"""Reading request bodies, so that none that is broken or hostile reaches the framework."""

import string
from typing import Any
from urllib.parse import quote_from_bytes

from fastapi import Request
from pydantic_core import from_json
from starlette.types import Message

from api.http.problems import BodyTooLarge, MalformedBody

MAX_BODY_BYTES = 64 * 1024
MAX_NESTING = 32

_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")


class CheckedRequest(Request):
    """Gives FastAPI a body that has already been read and parsed."""

    _parsed: Any = None

    async def json(self) -> Any:
        return self._parsed

    async def load_json(self) -> Any:
        if body := await self._load():
            media_type = self._media_type()
            if not _is_json(media_type):
                raise MalformedBody(
                    f"Send JSON with `Content-Type: application/json`, not {media_type[:80]!a}."
                )
            self._parsed = parse_json(body)
        return self._parsed

    async def load_form(self) -> None:
        if await self._load() and self._media_type() not in _FORM_TYPES:
            raise MalformedBody(f"This route takes a form: send it as {_FORM_TYPES[0]}.")
        if self._media_type() == _FORM_TYPES[0]:
            # `curl -d` sends UTF-8 unescaped, which Starlette would read as Latin-1.
            self._body = quote_from_bytes(self._body, safe=string.punctuation).encode()

    async def receive_again(self) -> Message:
        """The body that has been read, for another reader."""
        return {"type": "http.request", "body": self._body}

    def _media_type(self) -> str:
        return self.headers.get("content-type", "").partition(";")[0].strip().lower()

    async def _load(self) -> bytes:
        # Not `self.stream()`: an asynchronous generator costs more than reading a move does.
        body, more = b"", True
        while more:
            message = await self.receive()
            if message["type"] == "http.disconnect":
                raise MalformedBody("The connection closed before the body ended.")
            body, more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > MAX_BODY_BYTES:
                raise BodyTooLarge
        self._body = body
        return body


def _is_json(media_type: str) -> bool:
    # No type at all is taken as JSON: with no cookies, there is no cross-site request to forge.
    return media_type in ("application/json", "") or (
        media_type.startswith("application/") and media_type.endswith("+json")
    )


def parse_json(body: bytes) -> Any:
    try:
        text = body.decode("utf-8-sig")
        # Unlike the standard library's, this parser refuses lone surrogates.
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise MalformedBody(f"The body is not valid UTF-8 JSON: {error}.") from None
    if text.count("[") + text.count("{") > MAX_NESTING and _depth(value) > MAX_NESTING:
        raise MalformedBody(f"The JSON is nested more than {MAX_NESTING} deep.")
    return value


def _depth(value: Any) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
