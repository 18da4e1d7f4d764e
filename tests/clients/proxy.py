"""A reverse proxy on loopback that fails as real ones do."""

import asyncio
import re
from contextlib import asynccontextmanager, closing, suppress

_PAGE = b"<html><body><h1>502 Bad Gateway</h1></body></html>"
_BAD_GATEWAY = (
    b"HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/html\r\nConnection: close\r\n"
    b"Content-Length: %d\r\n\r\n%b" % (len(_PAGE), _PAGE)
)
_REFUSAL = b"HTTP/1.1 %d -\r\nRetry-After: %d\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class Proxy:
    """Answers 502 while its server is down, and in place of every `lose_every`th POST's reply."""

    def __init__(self, port, lose_every):
        self._port, self._lose_every = port, lose_every
        self._posts, self._silent = 0, set()
        self.streams, self.most_streams, self.bad_gateways = set(), 0, 0
        self.connections, self.requests, self._refusals = [], [], []
        #: Seconds by which each request is held up.
        self.delay = 0

    def cut(self):
        """As after a router's restart: open connections carry nothing more, and new ones work."""
        self._silent |= set(self.connections)

    def refuse(self, words, status, retry_after=0):
        """Answers the next request whose first line has these words, in the server's place."""
        self._refusals.append((words, _REFUSAL % (status, retry_after)))

    def count(self, words):
        return sum(words in request for request in self.requests)

    def silence_streams(self):
        """The open ones stay open, and carry nothing more."""
        self._silent |= self.streams

    async def serve(self, reader, client):
        self.connections.append(client)
        with closing(client), suppress(OSError):
            try:
                replies, server = await asyncio.open_connection("127.0.0.1", self._port)
            except OSError:
                await reader.read(65536)
                return self._fail(client)
            to_lose = asyncio.Event()
            asking = asyncio.create_task(self._ask(reader, server, client, to_lose))
            try:
                while data := await replies.read(65536):
                    if to_lose.is_set():
                        return self._fail(client)
                    if client not in self._silent:
                        client.write(data)
            finally:
                asking.cancel()
                server.close()
                self.streams.discard(client)

    async def _ask(self, reader, server, client, to_lose):
        with closing(server), suppress(OSError):
            while data := await reader.read(65536):
                if client in self._silent:
                    continue
                if data.startswith((b"GET ", b"POST ", b"OPTIONS ")):
                    self.requests.append(start := data.partition(b"\r\n")[0].decode())
                    if refusal := next((it for it in self._refusals if it[0] in start), None):
                        self._refusals.remove(refusal)
                        client.write(refusal[1])
                        return
                    await asyncio.sleep(self.delay)
                if data.startswith(b"POST "):
                    self._posts += 1
                    if self._lose_every and self._posts % self._lose_every == 0:
                        to_lose.set()
                elif re.match(rb"GET \S*/(stream|socket)\b", data):
                    self.streams.add(client)
                    self.most_streams = max(self.most_streams, len(self.streams))
                server.write(data)

    def _fail(self, client):
        self.bad_gateways += 1
        client.write(_BAD_GATEWAY)


@asynccontextmanager
async def proxy_to(server, lose_every=0):
    proxy = Proxy(server.port, lose_every)
    with closing(await asyncio.start_server(proxy.serve, "127.0.0.1", 0)) as listener:
        proxy.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        yield proxy
