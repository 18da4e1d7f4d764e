import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from jose import jwt

from api.cli.server import _listen
from api.settings import Settings, load_settings
from domain.errors import SetupError
from tests.support.client import ok, sign_in
from tests.support.server import Server, environment, free_port
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

ROOT = Path(__file__).parents[2]
NAMES = {f"DICEHALL_{field.upper()}" for field in Settings.model_fields}


def test_what_will_be_ignored_is_named_once_and_its_value_is_not(serve, tmp_path, monkeypatch):
    (tmp_path / ".env").write_text(
        "# Ours\nPOSTGRES_PASSWORD=s3cret\n\nDICEHALL_SECRET_KEY: s3cret\n"
        "DICEHAL_LOG_LEVEL=s3cret\nDICEHALL_ROOT_PATH\nDICEHALL_GAMES='s3cret\n"
    )
    monkeypatch.setenv("DATABASE_URL", "postgres://me:s3cret@127.0.0.1/db")
    monkeypatch.setenv("PORT", "1")
    server = serve("--workers", "2", databse_url="s3cret")
    assert server.stop() == 0
    log = server.log.read_text()
    said = log.partition("Dicehall is at")[0].splitlines()[:6]
    assert said == [
        ".env line 4 (DICEHALL_SECRET_KEY) is ignored, as it is not NAME=value",
        ".env line 6 (DICEHALL_ROOT_PATH) is ignored, as it is not NAME=value",
        ".env line 7 (DICEHALL_GAMES) is ignored, as it is not NAME=value",
        "'DICEHALL_DATABSE_URL' is ignored, as there is no such setting; "
        "did you mean DICEHALL_DATABASE_URL?",
        "'DICEHAL_LOG_LEVEL' is ignored, as there is no such setting; "
        "did you mean DICEHALL_LOG_LEVEL?",
        "DATABASE_URL is ignored, and data goes into the local file dicehall.db; "
        "set DICEHALL_DATABASE_URL",
    ]
    assert "PORT is ignored; to listen there, pass --port 1" in log
    assert log.count("is ignored") == 7
    assert "s3cret" not in log


def test_other_commands_warn_too_but_not_of_what_is_in_use(dicehall, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///ours.db")
    status, _, error = dicehall("migrate", database_url="sqlite:///ours.db", colour="red")
    assert (status, error) == (0, "'DICEHALL_COLOUR' is ignored, as there is no such setting\n")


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
    assert (wrong["status"], wrong["error"]) == (401, "invalid_grant")
    assert wrong["error_description"] == wrong["detail"]
    missing = (await http.post("/v1/auth/token", data={"username": "ada"})).json()
    assert missing["error_description"] == "password: is required for this grant"
    assert "error_description" not in (await http.get("/v1/me")).json()


def test_connections_do_not_wait_to_fill_a_packet_whatever_the_event_loop():
    with _listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("file", ["compose.yaml", "docs/operations.md"])
def test_every_setting_is_passed_on_and_documented(file):
    assert set(re.findall(r"DICEHALL_[A-Z_]+", (ROOT / file).read_text())) == NAMES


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
    assert "is ignored" not in server.log.read_text()
