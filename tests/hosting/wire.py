"""HTTP as bytes, for what no client library would send."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager
from typing import NamedTuple

H2C = {
    "Connection": "Upgrade, HTTP2-Settings",
    "Upgrade": "h2c",
    "HTTP2-Settings": "AAMAAABkAAQCAAAAAAIAAAAA",
}


def head(method, path, headers=None):
    fields = "".join(f"{name}: {value}\r\n" for name, value in (headers or {}).items())
    return f"{method} {path} HTTP/1.1\r\nHost: hall\r\n{fields}\r\n".encode()


def post(path, body, headers=None, chunked=False):
    data, headers = json.dumps(body).encode(), headers or {}
    if chunked:
        chunks = b"".join(b"%x\r\n%b\r\n" % (len(part), part) for part in (data[:1], data[1:], b""))
        return head("POST", path, headers | {"Transfer-Encoding": "chunked"}) + chunks
    return head("POST", path, headers | {"Content-Length": len(data)}) + data


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)

    def refusal(self):
        assert self.headers["content-type"] == "application/problem+json"
        return self.status, self.json()["code"]


class Wire:
    def __init__(self, reader, writer):
        self.reader, self.writer, self.send = reader, writer, writer.write

    async def reply(self, to_head=False):
        status, *fields = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(field.split(": ", 1) for field in fields)
        length = 0 if to_head else int(headers.get("content-length", 0))
        return Reply(int(status.split()[1]), headers, await self.reader.readexactly(length))

    async def ask(self, request):
        self.send(request)
        return await self.reply(to_head=request.startswith(b"HEAD"))

    async def last_refusal(self):
        reply = await self.reply()
        assert (reply.headers["connection"], await self.reader.read()) == ("close", b"")
        return reply.refusal()


@asynccontextmanager
async def wire_to(server):
    """The time limit only stops a broken test from hanging."""
    sock = socket.socket()
    # So that what is not read soon backs up to the server.
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16 * 1024)
    sock.connect(("127.0.0.1", server.port))
    reader, writer = await asyncio.open_connection(sock=sock)
    try:
        async with asyncio.timeout(60):
            yield Wire(reader, writer)
    finally:
        writer.transport.abort()
