import json

import pytest

from tests.moderation.steps import MARKUP, say
from tests.support.client import PASSWORD, Player, connect, ok, refusal, sign_in

pytestmark = pytest.mark.anyio


async def test_an_operator_runs_a_closed_site_beside_its_server(serve, run):
    def users(*arguments, stdin=""):
        status, out, err = run("users", *arguments, stdin=stdin.encode(), sign_ups="closed")
        assert status == 0, err
        return out

    users("add", "root", stdin=f"{PASSWORD}\r\n")
    async with connect(serve(sign_ups="closed")) as http:
        users("add", "Ada", "--display-name", "Ada L", stdin=PASSWORD)
        root, ada = [Player(http, ok(await sign_in(http, name))) for name in ("root", "ada")]
        users("promote", "ROOT")
        game = await ada.create({"kind": "liars_dice", "players": 2, "bots": 1})
        await say(ada, game, f"{MARKUP}\u202e\x85")

        users("rename", "ada", f"{MARKUP}\u200f")
        users("mute", ada.id, "--reason", "Spam")
        assert refusal(await ada.act(game, "chat", text="Hi")) == (403, "muted")
        assert users("find", "<IMG").split(None, 3) == [
            ada.id,
            "Ada",
            "muted",
            f"{MARKUP}\\u200f\n",
        ]

        printed = users("export", "ada")
        assert json.loads(printed)["chat"][0]["text"] == f"{MARKUP}\u202e\x85"
        assert not {"\u202e", "\x85"} & set(printed)
        assert "Accounts: 2\n" in run("stats")[1]

        game = await ada.create({"kind": "three_dice"})
        assert "this is active" in run("games", "void", game["id"])[2]
        ok(await ada.act(game, "resign"))
        assert run("games", "void", game["id"])[:2] == (0, "The game is voided.\n")
        assert (await ada.fresh(game))["voided"]
        shown = json.loads(run("stats", "--json")[1])
        assert shown["kinds"] == ok(await root.get("/v1/admin/stats"))["kinds"] != []

        users("ban", "ada")
        assert refusal(await sign_in(http, "ada")) == (403, "banned")
        users("delete", "ada")
        logged = [(each["action"], each["admin_id"]) for each in await root.every("/v1/admin/log")]
        done = ("add", "add", "promote", "rename", "mute", "export", "void_game", "ban", "delete")
        assert logged[::-1] == [(action, None) for action in done]


def test_a_mistake_gets_one_line_that_drives_no_terminal(run):
    assert run("users", "find")[0] == 1  # and no database is made
    run("users", "add", "ada", stdin=PASSWORD.encode())
    for arguments, cause in (
        (("ban", "\x1b[2J"), "no account"),
        (("rename", "ada", "\x1b[2J"), "display name"),
        (("add", "ADA"), "taken"),
    ):
        status, out, err = run("users", *arguments, stdin=PASSWORD.encode())
        assert (status, out, cause in err, err[:-1].isprintable()) == (1, "", True, True), err
