"""Clients that offer to upgrade to HTTP/2 with each request."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from dicehall.engine.record import Record
from tests.support.records import verify


def output_of(program, *arguments):
    command = [shutil.which(program) or pytest.skip(f"{program} is not installed"), *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120).stdout


def assert_played_with_our_seed(record):
    verify(Record.model_validate(record), record["commitment"])
    assert {move["client_seed"] for move in record["moves"]} == {"mine"}


def test_javas_default_client_plays_both_games(server):
    lines = output_of("java", Path(__file__).with_name("Play.java"), server.url).splitlines()
    assert len(lines) == 2
    for line in lines:
        assert_played_with_our_seed(json.loads(line))


@pytest.mark.parametrize("kind", ["race", "three_dice"])
def test_curl_with_http2_plays_and_a_stale_move_is_refused(server, kind):
    def curl(path, body=None, token=""):
        flags = ["-s", "--http2", "--noproxy", "*", "--oauth2-bearer", token or "none"]
        flags += ["--json", json.dumps(body)] if body else []
        return json.loads(output_of("curl", *flags, server.url + path))

    token = curl("/v1/auth/guest", {"display_name": "Curl"})["access_token"]
    game = curl("/v1/games", {"kind": kind}, token)
    path = f"/v1/games/{game['id']}"
    while game["status"] == "active":
        action = "turn" if kind == "race" else f"dice/{game['move'] + 1}/roll"
        options = {"expected_move": game["move"], "client_seed": "mine"}
        game = curl(f"{path}/{action}", options, token)["game"]
        assert curl(f"{path}/{action}", options, token)["code"] == "stale_move"
    assert "code" not in curl(f"{path}/rankings", token=token)
    assert_played_with_our_seed(curl(f"{path}/record", token=token))
