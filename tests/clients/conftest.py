import httpx
import pytest

from dicehall.client import Dicehall, _connection, _hedging
from tests.support.forking import ForkedServer


class Line(httpx.AsyncBaseTransport):
    """The way to `site`. Each of `mishaps` takes the place of one reply, after the site acted."""

    def __init__(self, app):
        self._site = httpx.ASGITransport(app)
        self.mishaps, self.streams, self.paths = [], [], []

    async def handle_async_request(self, request):
        self.paths.append(request.url.path)
        if request.url.path.endswith("/stream"):
            return httpx.Response(200, text=self.streams.pop(0))
        reply = await self._site.handle_async_request(request)
        if isinstance(mishap := self.mishaps.pop(0) if self.mishaps else reply, Exception):
            raise mishap
        return mishap


@pytest.fixture
def line(site, monkeypatch):
    monkeypatch.setattr(_connection, "_FIRST_PAUSE_SECONDS", 0.001)
    # A busy machine must not add to the requests that tests count.
    monkeypatch.setattr(_hedging, "_SHORTEST_GAP_SECONDS", 60)
    return Line(site.app)


@pytest.fixture
async def new_client(line):
    async with httpx.AsyncClient(transport=line) as http:
        yield lambda **options: Dicehall("http://dicehall/", http=http, **options)


@pytest.fixture
async def hall(new_client):
    return await new_client().guest("Ada")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """As an operator would start it, with its rate limits."""
    with ForkedServer.dicehall(tmp_path_factory.mktemp("clients"), rate_limits="on") as server:
        yield server
