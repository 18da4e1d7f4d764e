"""A static file, held in memory and sent compressed to those who can take it so."""

import gzip
import hashlib
import re
from collections.abc import AsyncIterator, Mapping
from functools import cached_property

from fastapi import Request
from starlette.responses import Response, StreamingResponse

# A client that stops reading holds a slice of a large file, and no copy of the whole.
_SLICE_BYTES = 64 * 1024
_ZERO_WEIGHT = re.compile(r";\s*q=0(\.0*)?$", re.IGNORECASE)


class Asset:
    """Never for a reply that holds a secret, which its compressed size could give away."""

    def __init__(self, content: bytes, media_type: str) -> None:
        self.content, self._media_type = content, media_type
        self.digest = hashlib.sha256(content).hexdigest()[:16]

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self.content, compresslevel=6, mtime=0)

    def reply(self, request: Request, headers: Mapping[str, str]) -> Response:
        headers = {**headers, "ETag": f'W/"{self.digest}"', "Vary": "Accept-Encoding"}
        if {"*", f'"{self.digest}"', headers["ETag"]} & {*_listed(request, "If-None-Match")}:
            return Response(status_code=304, headers=headers)
        body = self.content
        if _takes_gzip(request):
            body, headers["Content-Encoding"] = self._compressed, "gzip"
        headers["Content-Length"] = str(len(body))
        return StreamingResponse(_slices(body), headers=headers, media_type=self._media_type)


def _listed(request: Request, header: str) -> list[str]:
    return [item.strip() for item in ",".join(request.headers.getlist(header)).split(",")]


def _takes_gzip(request: Request) -> bool:
    """A weight of zero refuses a coding, and `*` stands for any that is not named."""
    takes = {
        item.partition(";")[0].strip().lower(): not _ZERO_WEIGHT.search(item)
        for item in _listed(request, "Accept-Encoding")
    }
    return takes.get("gzip", takes.get("*", False))


async def _slices(body: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(body), _SLICE_BYTES):
        yield body[start : start + _SLICE_BYTES]
