"""Just enough of a WebSocket client for a load, as a library's would cost more than the server."""

import asyncio

from bench import load

_HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}
_HAS_LONG_LENGTH = 126


def handshake(token: str) -> bytes:
    return load.request("GET", "/v1/me/socket?changes=true", load.bearer(token) | _HANDSHAKE)


def text(payload: bytes) -> bytes:
    """Its mask is zeros, which leave it as it is."""
    if len(payload) < _HAS_LONG_LENGTH:
        return b"\x81%c\0\0\0\0%b" % (0x80 | len(payload), payload)
    return b"\x81\xfe%b\0\0\0\0%b" % (len(payload).to_bytes(2), payload)


async def read(reader: asyncio.StreamReader) -> bytes:
    _, length = await reader.readexactly(2)
    if length == _HAS_LONG_LENGTH:
        length = int.from_bytes(await reader.readexactly(2))
    return await reader.readexactly(length)
