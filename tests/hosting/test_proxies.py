import json

import pytest

from api.http.proxies import ForwardedFor
from tests.process.patience import eventually
from tests.support.client import THREE_DICE, connect, guest, ok, online, play_out, seated
from tests.support.forking import ForkedServer
from tests.support.nginx import SETTINGS, nginx_before
from tests.support.site import open_site
from tests.support.sockets import real_connection

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    with ForkedServer.dicehall(tmp_path_factory.mktemp("upstream"), **SETTINGS) as running:
        yield running


@pytest.fixture
async def http(upstream, tmp_path):
    with nginx_before(upstream, tmp_path) as proxy:
        async with connect(proxy) as client:
            yield client


async def test_both_games_are_played_live_behind_nginx_under_a_prefix(http, alice):
    bob = await guest(http)
    race = await seated(online(), alice, bob)
    async with bob.stream(race) as stream:
        await stream.burst()
        finished = [await play_out(race, alice, bob)]
        while (await stream.burst())[1]["status"] != "finished":
            pass
    finished.append(await play_out(await alice.create(THREE_DICE), alice))
    for game in finished:
        assert ok(await alice.look(game, "/rankings"))
        await alice.verified_record(game)


async def test_a_pages_socket_passes_nginx(http, alice):
    url = str(http.base_url).rstrip("/")
    async with real_connection(url, alice, origin=url.removesuffix("/dice")) as socket:
        assert json.loads(await socket.recv())["type"] == "ready"


async def test_locations_and_the_schema_keep_the_prefix(http, alice):
    created = await alice.post("/v1/games", THREE_DICE)
    assert created.headers["location"] == f"/dice/v1/games/{created.json()['id']}"
    schema = ok(await http.get("/openapi.json"))
    assert schema["servers"] == [{"url": "/dice"}]
    flow = schema["components"]["securitySchemes"]["password"]["flows"]["password"]
    assert flow["tokenUrl"] == "/dice/v1/auth/token"
    for page in ("/", "/docs", "/static/web/icon.svg"):
        assert (await http.get(page)).status_code == 200
    assert (await http.get("/metrics")).status_code == 401
    bare = await http.get(str(http.base_url).rstrip("/"))
    assert bare.headers["location"] == str(http.base_url)


async def test_the_log_has_the_account_and_the_address_that_nginx_saw(http, alice, upstream):
    headers = {"X-Forwarded-For": "203.0.113.9, 192.0.2.1", "X-Request-ID": "forged"}
    ok(await http.get("/v1/me", headers=alice.headers | headers))

    async def logged():
        return [line for line in upstream.log.read_text().splitlines() if '"forged"' in line]

    line = json.loads((await eventually(logged))[0])
    # The test connects from the proxy's own address, so it counts as one more proxy.
    assert line["client"] == "192.0.2.1"
    assert line["user_id"] == alice.id


async def test_nginx_logs_no_ticket_while_the_server_is_down(tmp_path, capfd):
    with (
        ForkedServer.dicehall(tmp_path, **SETTINGS) as server,
        nginx_before(server, tmp_path) as proxy,
    ):
        server.kill()
        async with connect(proxy) as http:
            reply = await http.get("/v1/me/stream?ticket=s3cret")
    assert reply.status_code == 502
    assert "s3cret" not in capfd.readouterr().err


@pytest.mark.parametrize(("listed", "warnings"), [("", 1), ("10.0.0.1", 1), ("127.0.0.1", 0)])
async def test_an_unlisted_proxy_is_logged_once_with_its_address(
    tmp_path, caplog, listed, warnings
):
    async with open_site(f"sqlite:///{tmp_path}/db", trusted_proxies=listed) as site:
        ok(await site.http.get("/healthz"))
        assert "X-Forwarded-For" not in caplog.text
        for _ in range(2):
            ok(await site.http.get("/healthz", headers={"X-Forwarded-For": "203.0.113.9"}))
    assert caplog.text.count("X-Forwarded-For from 127.0.0.1 is ignored") == warnings


@pytest.mark.parametrize(
    ("proxies", "lines", "client"),
    [
        (["*"], ["forged, 192.0.2.1"], "192.0.2.1"),
        (["*"], ["forged", "192.0.2.1:4711"], "192.0.2.1"),
        (["*"], ["[2001:db8::1]:4711"], "2001:db8::1"),
        (["*"], ["2001:db8::1"], "2001:db8::1"),
        (["*"], ["forged,"], "10.0.0.1"),
        (["*"], [], "10.0.0.1"),
        (["*", "172.16.0.0/12"], ["forged, 192.0.2.1, 172.16.0.5"], "192.0.2.1"),
        (["10.0.0.0/8"], ["forged, 192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        (["10.0.0.0/8"], ["10.0.0.3, 10.0.0.2"], "10.0.0.3"),
        (["10.0.0.0/8"], ["203.0.113.9, ::ffff:10.0.0.5"], "203.0.113.9"),
        (["172.16.0.0/12"], ["forged"], "10.0.0.1"),
    ],
)
async def test_a_client_cannot_choose_its_own_address(proxies, lines, client):
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["client"][0])

    headers = [(b"x-forwarded-for", line.encode()) for line in lines]
    scope = {"type": "http", "client": ("10.0.0.1", 1), "headers": headers}
    await ForwardedFor(app, proxies)(scope, None, None)
    assert seen == [client]
