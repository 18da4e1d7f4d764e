"""A proxy that a test controls. It serves the site under /dice/, over HTTP/1.1."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress

import httpx

PREFIX = "/dice"
BAD_GATEWAY = b"<html><h1>502 Bad Gateway</h1></html>"
_NOT_PASSED_ON = {"connection", "content-length", "content-encoding", "transfer-encoding"}


class Line:
    def __init__(self, upstream):
        self._upstream = upstream
        self.url = None
        # As "METHOD /path?query", without the prefix.
        self.requests = []
        self.open_streams = 0
        # Seconds by which each request is held up.
        self.latency = 0
        self._faults = []
        self._alter = None
        self._silent = False
        self._live, self._tasks = set(), set()

    def fall_silent(self):
        """Connections stay open, but carry nothing again; nor do new ones, until `mend`."""
        self._silent = True
        self._live.clear()

    def mend(self):
        self._silent = False

    def lose_reply(self, pattern, times=1):
        """The server acts on the request, and the client gets a gateway's error page."""
        self._faults += [(pattern, None)] * times

    def refuse(self, pattern, status, code, times=1):
        self._faults += [(pattern, {"status": status, "code": code, "detail": "Refused."})] * times

    def tamper(self, alter):
        """`alter` may change any JSON object, however deep, in any reply or stream."""

        def hook(fields):
            alter(fields)
            return fields

        self._alter = hook

    def count(self, pattern):
        return sum(bool(re.search(pattern, request)) for request in self.requests)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        if not self._silent:
            self._live.add(writer)
        with suppress(
            asyncio.IncompleteReadError, OSError, httpx.HTTPError, asyncio.CancelledError
        ):
            while await self._relay(reader, writer):
                pass
        writer.close()

    async def _relay(self, reader, writer):
        """Passes on one request, and says whether the connection can take another."""
        start, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        method, target, _ = start.split()
        headers = httpx.Headers([line.split(": ", 1) for line in lines])
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        await asyncio.sleep(self.latency)
        if writer not in self._live:
            return await reader.read() and False
        if not target.startswith(PREFIX):
            return self._reply(writer, 404, {}, b"")
        self.requests.append(f"{method} {(path := target.removeprefix(PREFIX))}")
        fault = next((each for each in self._faults if re.search(each[0], self.requests[-1])), None)
        if fault:
            self._faults.remove(fault)
            if problem := fault[1]:
                cors = {"access-control-allow-origin": "*"}
                return self._reply(writer, problem["status"], cors, json.dumps(problem).encode())
        # Like many proxies, it passes no WebSocket.
        headers.pop("upgrade", None)
        request = self._upstream.build_request(method, path, headers=headers, content=body)
        try:
            response = await self._upstream.send(request, stream=True)
        except httpx.TransportError:
            return self._reply(writer, 502, {}, BAD_GATEWAY)
        try:
            kept = {k: v for k, v in response.headers.items() if k not in _NOT_PASSED_ON}
            if "event-stream" in kept.get("content-type", ""):
                return await self._stream(reader, writer, response, kept)
            content = await response.aread()
        finally:
            await response.aclose()
        if fault:
            return self._reply(writer, 502, {}, BAD_GATEWAY)
        if "json" in kept.get("content-type", ""):
            content = self._altered(content)
        return self._reply(writer, response.status_code, kept, content)

    async def _stream(self, reader, writer, response, headers):
        async def pass_on():
            with suppress(httpx.TransportError):
                async for line in response.aiter_lines():
                    name, colon, value = line.encode().partition(b": ")
                    value = self._altered(value) if name == b"data" else value
                    self._write(writer, name + colon + value + b"\n")
            if writer in self._live:
                writer.close()

        self._write(writer, _head(200, {**headers, "connection": "close"}))
        self.open_streams += 1
        passing = asyncio.create_task(pass_on())
        try:
            await reader.read()
        finally:
            self.open_streams -= 1
            passing.cancel()
        return False

    def _altered(self, text):
        if not self._alter:
            return text
        return json.dumps(json.loads(text, object_hook=self._alter)).encode()

    def _reply(self, writer, status, headers, content):
        # A page whose clock a test has moved would set it right by the Date header.
        headers.pop("date", None)
        self._write(writer, _head(status, {**headers, "content-length": len(content)}) + content)
        return True

    def _write(self, writer, data):
        if writer in self._live and not writer.is_closing():
            writer.write(data)


def _head(status, headers):
    fields = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.1 {status} -\r\n{fields}\r\n".encode()


@asynccontextmanager
async def line_to(server):
    limits = httpx.Limits(max_connections=None)
    options = {"timeout": None, "limits": limits, "verify": False}
    async with httpx.AsyncClient(base_url=server.url, **options) as upstream:
        line = Line(upstream)
        listener = await asyncio.start_server(line._serve, "127.0.0.1", 0)
        line.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}{PREFIX}"
        yield line
        listener.close()
        for task in line._tasks:
            task.cancel()
        await asyncio.gather(*line._tasks)
