"""A bot that plays one online game of any kind to the end, choosing its moves at random.

Usage: python examples/bot.py http://127.0.0.1:8000 INVITE_CODE
       python examples/bot.py http://127.0.0.1:8000 --quick KIND
"""

import asyncio
import random
import sys

from dicehall.client import Dicehall, DicehallError


async def play(url: str, *words: str) -> None:
    async with Dicehall(url) as hall:
        await hall.guest("Example bot")
        match words:
            case "--quick", kind:
                await hall.quick_match(kind)
            case _:
                await hall.join("".join(words))
        async for update in hall.updates():
            for event in update.events:
                print(event["message"], flush=True)
                if event["type"] in ("game_over", "cancelled"):
                    return
            if update.gone:
                sys.exit("The bot has lost its seat.")
            if hall.is_my_turn(update.game):
                await hall.move(update.game, random.choice(update.game["actions"]))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    try:
        asyncio.run(play(*sys.argv[1:]))
    except (DicehallError, ValueError) as error:
        sys.exit(str(error))
