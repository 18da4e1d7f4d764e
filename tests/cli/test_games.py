import json
from pathlib import Path

import pytest

from tests.support.client import connect, guest, ok

EXAMPLE = Path(__file__).parents[2] / "examples" / "shut_the_box.py"


def test_check_exits_0_if_sound_1_with_the_moves_and_2_if_it_does_not_load(run, tmp_path):
    source = EXAMPLE.read_text(encoding="utf-8")
    (tmp_path / "saved on windows.py").write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "faulty.py").write_text(source.replace("action.tiles]", "action.tile]"), "utf-8")
    assert run("check", "saved on windows.py", "--games", 5)[0] == 0
    status, output, _ = run("check", "faulty.py")
    assert (status, "(faulty.py, line" in output, '{"type": "shut"' in output) == (1, True, True)
    missing = "dicehall: cannot load nothing.py: No such file or directory\n"
    assert run("check", "nothing.py")[::2] == (2, missing)


def test_a_server_does_not_start_without_one_of_its_games(run, tmp_path):
    (tmp_path / "bad.py").write_text("1 / 0")
    status, _, error = run("serve", "--port", 0, "--game", "bad.py")
    cause = "ZeroDivisionError: division by zero (bad.py, line 1)"
    assert (status, error) == (1, f"dicehall: cannot load bad.py: {cause}\n")
    status, _, error = run("serve", "--port", 0, games="race, pigg")
    assert (status, error.count("\n"), "no game is named 'pigg'" in error) == (1, 1, True)


@pytest.mark.anyio
async def test_a_file_is_served_by_every_worker_and_its_record_verified(serve, run):
    async with connect(serve("--game", str(EXAMPLE), "--workers", "2")) as http:
        ada = await guest(http)
        kinds = [each["kind"] for each in await ada.every("/v1/rulesets")]
        assert (kinds[:2], "pig" in kinds, kinds[-1]) == (
            ["three_dice", "race"],
            True,
            "shut_the_box",
        )
        # Its replies have a shape that this process has not loaded.
        game = ok(await ada.post("/v1/games", {"kind": "shut_the_box"}), 201)
        while game["status"] == "active":
            reply = await ada.post(f"/v1/games/{game['id']}/moves", {"action": game["actions"][0]})
            game = ok(reply)["game"]
        record = json.dumps(ok(await ada.look(game, "/record"))).encode()
    assert run("verify", "-", "--game", EXAMPLE, stdin=record)[0] == 0
    status, _, error = run("verify", "-", stdin=record)
    assert (status, "--game FILE" in error) == (2, True)
