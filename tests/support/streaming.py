"""Event streams from an app in this process. httpx's own transport waits for a reply's end."""

import asyncio

import httpx


class StreamingTransport(httpx.ASGITransport):
    async def handle_async_request(self, request):
        if request.method != "GET" or not request.url.path.endswith("/stream"):
            return await super().handle_async_request(request)
        reply = _Reply(self.app, request)
        start = await reply.next_message()
        return httpx.Response(start["status"], headers=start["headers"], stream=reply)


class _Reply(httpx.AsyncByteStream):
    def __init__(self, app, request):
        scope = {
            "type": "http",
            "asgi": {"version": "3.0"},
            "http_version": "1.1",
            "method": "GET",
            "scheme": request.url.scheme,
            "path": request.url.path,
            "raw_path": request.url.raw_path.partition(b"?")[0],
            "query_string": request.url.query,
            "root_path": "",
            "headers": [(name.lower(), value) for name, value in request.headers.raw],
            "client": ("127.0.0.1", 123),
            "server": (request.url.host, request.url.port),
        }
        self._sent, self._received = asyncio.Queue(), asyncio.Queue()
        self._received.put_nowait({"type": "http.request"})
        self._serving = asyncio.create_task(app(scope, self._received.get, self._sent.put))
        self._serving.add_done_callback(lambda _: self._sent.put_nowait({}))

    def next_message(self):
        return self._sent.get()

    async def __aiter__(self):
        while message := await self.next_message():
            yield message.get("body", b"")

    async def aclose(self):
        self._received.put_nowait({"type": "http.disconnect"})
        await self._serving
