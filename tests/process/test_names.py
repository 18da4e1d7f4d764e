import pytest

from tests.support.client import connect, faulty_fields, guest

pytestmark = pytest.mark.anyio

NEW_OR_JOINED = ("🩷", "🫨", "❤\ufe0f", "👩\u200d👩\u200d👧", "한", "नमस्ते", "Deleted players")
BLANK = ("\u3164", "\u2800", "\uffa0", "\ufe0f", "\u115f\u1160", "\u200b \u034f", "\U000e0200")
IMPOSTORS = (
    "Deleted player",
    "deleted  PLAYER\u3164",
    "Deleted\u00a0pla\u200byer",
    "\uff24eleted player",
)


async def test_a_display_name_may_be_any_emoji_but_not_blank_or_a_deleted_accounts(serve):
    async with connect(serve()) as http:
        for name in NEW_OR_JOINED:
            player = await guest(http, name)
            assert (await player.me())["display_name"] == name
        for name in (*BLANK, *IMPOSTORS):
            body = {"display_name": name}
            for reply in (
                await http.post("/v1/auth/guest", json=body),
                await player.request("PATCH", "/v1/me", json=body),
            ):
                assert faulty_fields(reply) == ["display_name"], ascii(name)
