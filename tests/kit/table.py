"""Playing kit games over HTTP."""

from tests.support.client import ok, to_move


def move(player, game, type_, key=None, **arguments):
    return player.act(game, "moves", key, action={"type": type_, **arguments})


async def play_to_the_end(game, *players):
    """Each takes the last action on offer, which in our games never stalls."""
    while game["status"] == "active":
        player = to_move(game, *players)
        actions = game["actions"] or (await player.fresh(game))["actions"]
        game = ok(await player.act(game, "moves", action=actions[-1]))["game"]
    return game
