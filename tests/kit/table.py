"""Playing kit games over HTTP."""

from pathlib import Path

from tests.support.client import ok, to_move

EXAMPLES = Path(__file__).parents[2] / "examples"
GAMES = [str(EXAMPLES / f"{name}.py") for name in ("crown_and_anchor", "expedition", "backgammon")]
CROWN = {"kind": "crown_and_anchor", "seating": "online", "turn_seconds": 60}


def move(player, game, type_, key=None, **arguments):
    return player.act(game, "moves", key, action={"type": type_, **arguments})


async def play_to_the_end(game, *players):
    """Each takes the last action on offer, which in our games never stalls."""
    while game["status"] == "active":
        player = to_move(game, *players)
        actions = game["actions"] or (await player.fresh(game))["actions"]
        game = ok(await player.act(game, "moves", action=actions[-1]))["game"]
    return game


def stake(player, game, chips=1, symbol="crown", **more):
    action = {"type": "stake", "symbol": symbol, "chips": chips}
    return player.act(game, "moves", action=action, expected_move=game["move"], **more)
