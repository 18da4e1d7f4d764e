"""What a person does on the board of a kit game."""

from playwright.async_api import expect

from tests.browser.moves import move_made_by
from tests.support.client import ok


def die(page, number):
    return page.get_by_role("button", name=f"Die {number}:")


def choice(page, name):
    return page.get_by_role("radio", name=name, exact=True)


async def sent(page, doing):
    """The action that `doing` makes the page send, once the page has shown its result."""
    action, answer = await move_made_by(page, doing)
    assert "events" in answer, answer
    newest = [e for e in answer["events"] if e.get("seat")][-1]
    # The whole log, as a bot's reply can push a line out of the recent moves before it is seen.
    await expect(page.locator(".feed[aria-label=Moves]")).to_contain_text(newest["message"])
    await expect(page.locator(".generic")).not_to_have_attribute("aria-busy", "true")
    return action


# Player's own methods check replies against this process's schemas, which lack the server's games.
async def fresh(player, game):
    return ok(await player.look(game))


async def move(player, game, action):
    return ok(await player.post(f"/v1/games/{game['id']}/moves", {"action": action}))["game"]
