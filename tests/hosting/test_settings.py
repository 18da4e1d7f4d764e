import json
import re
import socket
import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
import yaml
from jose import jwt

from api.cli.server import listen
from api.settings import Settings, configured_games, load_settings
from dicehall.engine.errors import SetupError
from dicehall.kit import loading
from domain.kinds import catalog
from domain.kinds.registry import KINDS
from tests.support.client import ok, sign_in
from tests.support.server import Server, environment, free_port
from tests.support.site import open_site

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("nothing_set")]

ROOT = Path(__file__).parents[2]
NAMES = {f"DICEHALL_{field.upper()}" for field in Settings.model_fields}


@pytest.mark.parametrize("ours", ["", "DICEHALL_DATABASE_URL=", 'DICEHALL_DATABASE_URL=""'])
def test_a_platforms_database_is_not_passed_over_for_a_local_file(dicehall, tmp_path, ours):
    Path(".env").write_text(ours)
    platform = "env", "DATABASE_URL=postgres://me:s3cret@127.0.0.1/db"
    status, _, error = dicehall("serve", "--port", 0, wrapper=platform)
    assert status == 1
    assert error.count("\n") == 1
    assert "s3cret" not in error
    assert re.search("DICEHALL_DATABASE_URL.*the same URL.*sqlite:///dicehall.db", error)
    assert list(tmp_path.iterdir()) == [tmp_path / ".env"]


def test_another_programs_database_does_not_matter_once_ours_is_chosen(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres:///theirs")
    assert configured_games() == []
    monkeypatch.setenv("DICEHALL_DATABASE_URL", "sqlite:///dicehall.db")
    assert load_settings().database_url.get_secret_value() == "sqlite:///dicehall.db"


def test_a_platforms_port_is_the_default(dicehall):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"127.0.0.1 port {port}" in dicehall("serve", wrapper=["env", f"PORT={port}"])[2]


def test_names_that_kubernetes_and_others_set_pass(monkeypatch):
    services = ["DICEHALL", "DICEHALL_DB", *NAMES]
    endings = ["PORT", "SERVICE_HOST", "SERVICE_PORT", "PORT_8000_TCP", "PORT_8000_TCP_ADDR"]
    others = ["DICEHALL_URL", "DICEHALL_NAME", "DICEHALL_DB_USER", "LOG_LEVEL", "APP_SECRET_KEY"]
    for name in [*others, *(f"{each}_{ending}" for each in services for ending in endings)]:
        monkeypatch.setenv(name, "tcp://10.0.0.1:8000")
    assert load_settings() == Settings()


@pytest.mark.parametrize("name", ["DICEHALL_SIGNUPS", "DICE_HALL_SIGN_UPS"])
def test_a_near_miss_in_the_environment_stops_the_start(monkeypatch, name):
    monkeypatch.setenv(name, "closed")
    with pytest.raises(SetupError, match=f"'{name}' .* DICEHALL_SIGN_UPS,"):
        load_settings()


@pytest.mark.parametrize("quote", ["'", '"'])
def test_the_quotes_that_docker_keeps_are_dropped_from_the_key_too(monkeypatch, quote):
    monkeypatch.setenv("DICEHALL_SECRET_KEY", f"{quote}{'k' * 32}{quote}")
    assert load_settings().secret_key.get_secret_value() == "k" * 32


@pytest.mark.parametrize(("given", "meant"), [("", 120), (" 600", 600), ("OFF", "off")])
def test_an_interruption_is_seconds_or_off(monkeypatch, given, meant):
    monkeypatch.setenv("DICEHALL_INTERRUPTION_SECONDS", given)
    assert load_settings().interruption_seconds == meant


@pytest.mark.parametrize("given", ["0", "-1", "2m", "1.5", "never", "9" * 20])
def test_any_other_interruption_is_told_both_forms(monkeypatch, given):
    monkeypatch.setenv("DICEHALL_INTERRUPTION_SECONDS", given)
    with pytest.raises(SetupError, match=r"^DICEHALL_INTERRUPTION_SECONDS: .*such as 120, or off$"):
        load_settings()


def test_every_lower_bound_is_the_version_that_is_tested():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = dict(re.match(r"([\w-]+)(?:\[\w+\])?[>=]=([\d.]+)", need).groups() for need in needs)
    for file in ("requirements.txt", "requirements-dev.txt"):
        pinned = re.findall(r"^([\w-]+)==(\S+)", (ROOT / file).read_text(), re.MULTILINE)
        # Where Pythons have different pins, the first is the oldest's.
        pins = dict(reversed(pinned))
        assert lowest == {name: pins[name] for name in lowest}


async def test_an_origin_with_its_default_port_is_the_same_origin(tmp_path):
    listed = "https://a.com:443/, HTTP://b.com:80, https://c.com:80"
    async with open_site(f"sqlite:///{tmp_path}/db", cors_origins=listed) as site:
        for origin in "https://a.com", "http://b.com", "https://c.com:80", "https://c.com":
            reply = await site.http.get("/healthz", headers={"Origin": origin})
            assert ("access-control-allow-origin" in reply.headers) == (origin != "https://c.com")


@pytest.mark.parametrize("typed", ["liars-dice", "Liar's dice", "LIAR\u2019S  DICE"])
def test_a_game_is_named_as_people_type_it(typed):
    catalog.install(Settings(games=f"Three dice, {typed}").games)
    assert list(KINDS) == ["three_dice", "liars_dice"]


def test_games_without_commas_are_refused_with_the_names():
    with pytest.raises(SetupError, match=r"there are three_dice, race, .*commas"):
        catalog.install(["race yacht"])


def test_an_entry_point_may_have_a_hyphen(monkeypatch):
    entry = EntryPoint("liars-dice", "dicehall.games.liars_dice:LiarsDice", loading.GROUP)
    monkeypatch.setattr(loading, "_packaged", lambda: [entry])
    catalog.install()
    assert list(KINDS) == ["three_dice", "race", "liars_dice"]


def test_compose_publishes_on_loopback_rotates_logs_and_hides_no_misspelling():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    by_default = [service for service in services.values() if "profiles" not in service]
    ports = [port for service in by_default for port in service.get("ports", ())]
    assert ports == ["${PUBLISH_ON:-127.0.0.1}:${PORT:-8000}:8000"]
    assert services["dicehall"]["environment"]["PORT"] == "8000"
    assert all(service["logging"]["options"]["max-size"] for service in services.values())
    assert services["dicehall"]["env_file"] == ".env"
    [run] = re.findall(r"^docker run .*", (ROOT / "docs/operations.md").read_text(), re.MULTILINE)
    assert "-p 127.0.0.1:8000:8000" in run
    assert "--log-driver local" in run


@pytest.mark.parametrize(
    ("given", "path"),
    [("/dice", "/dice"), ("dice/", "/dice"), ('"/a/b/"', "/a/b"), ("/", ""), ("//dice", "/dice")],
)
def test_a_root_path_is_taken_as_people_type_it(monkeypatch, given, path):
    monkeypatch.setenv("DICEHALL_ROOT_PATH", given)
    assert load_settings().root_path == path


@pytest.mark.parametrize("given", ["https://example.com/dice", "/a b", "/a/../b", "/a?b", "/\\a"])
def test_a_root_path_that_is_no_path_is_refused_by_name(monkeypatch, given):
    monkeypatch.setenv("DICEHALL_ROOT_PATH", given)
    with pytest.raises(SetupError, match="DICEHALL_ROOT_PATH"):
        load_settings()


@pytest.mark.parametrize(
    "key", ["k" * 32, f'"{"k" * 32}"', json.dumps({"keys": ["é" * 32]}), str([1] * 16), "1" * 32]
)
async def test_any_long_key_works_and_signs_as_in_1_0_0(tmp_path, key):
    async with open_site(f"sqlite:///{tmp_path}/db", secret_key=key) as site:
        alice = await site.guest()
        token = alice.tokens["access_token"]
        assert token == jwt.encode(jwt.get_unverified_claims(token), key, "HS256")
        assert (await alice.me())["id"] == alice.id


async def test_a_key_may_look_like_a_public_one(tmp_path):
    async with open_site(f"sqlite:///{tmp_path}/db", secret_key=f"ssh-rsa {'A' * 32}") as site:
        ok(await (await site.guest()).get("/v1/me"))


async def test_the_token_route_gives_oauth_clients_a_reason(http):
    wrong = (await sign_in(http, "nobody")).json()
    assert wrong["status"] == 401
    assert wrong["error"] == "invalid_grant"
    assert wrong["error_description"] == wrong["detail"]
    missing = (await http.post("/v1/auth/token", data={"username": "ada"})).json()
    assert missing["error_description"] == "password: is required for this grant"
    assert "error_description" not in (await http.get("/v1/me")).json()


def test_connections_do_not_wait_to_fill_a_packet_whatever_the_event_loop():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("file", ["compose.yaml", "docs/operations.md"])
def test_every_setting_is_passed_on_and_documented(file):
    text = (ROOT / file).read_text()
    assert set(re.findall(r"^(?:\| `| +)(DICEHALL_[A-Z_]+)", text, re.MULTILINE)) == NAMES


def test_the_images_commands_honour_port_and_ignore_a_proxy(tmp_path):
    check, start = re.findall(r"^ *CMD (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    # The start is given a `--port` of its own, which the shell ignores.
    command = [part.replace("0.0.0.0", "127.0.0.1") for part in json.loads(start)]
    nobody = f"http://127.0.0.1:{free_port()}"
    env = environment() | {"http_proxy": nobody, "no_proxy": "", "NO_PROXY": ""}
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    server = Server(command, tmp_path, env)
    env["PORT"] = str(server.port)
    with server:
        assert subprocess.run(check, shell=True, env=env).returncode == 0
        assert server.stop() == 0
    assert subprocess.run(check, shell=True, env=env, capture_output=True).returncode == 1
