"""A chat community's bot: 16 people known only by their chat ids play a knockout.

Usage: python examples/community_bot.py http://127.0.0.1:8000
"""

import asyncio
import sys

from dicehall.client import Dicehall

PEOPLE = {f"chat:{1000 + number}": f"Member {number}" for number in range(1, 17)}


async def roll_for(person: Dicehall) -> None:
    """A real bot would ask them in the chat, and wait for their answer."""
    async for game in person.turns():
        await person.move(game, game["actions"][0])


async def main(url: str) -> None:
    async with Dicehall(url) as bot:
        # A real bot is given a key that the club's owner made once.
        await bot.guest("Dice bot")
        club_id = (await bot.create_club("Dice night"))["id"]
        key = (await bot.create_key(club_id))["key"]

        cup = await bot.create_tournament("Friday cup", {"kind": "race"}, club_id=club_id)
        people = [await bot.external(key, chat_id, name) for chat_id, name in PEOPLE.items()]
        for person in people:
            await person.join_tournament(cup["id"])
        cup = await bot.start_tournament(cup["id"])

        async with asyncio.TaskGroup() as tasks:
            rolling = [tasks.create_task(roll_for(person)) for person in people]
            while cup["status"] == "active":
                await asyncio.sleep(1)
                cup = await bot.tournament(cup["id"])
            # A race's loser rolls on after the cup is decided, and the board waits for the end.
            while (await bot.get(f"/v1/clubs/{club_id}/games", status="active"))["items"]:
                await asyncio.sleep(1)
            for task in rolling:
                task.cancel()

        board = await bot.leaderboard("race", club_id=club_id)
        for entry in board["items"]:
            crown = ", and the cup" if entry["user_id"] == cup["winner_id"] else ""
            print(f"{entry['rank']}. {entry['display_name']} won {entry['value']}{crown}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1]))
