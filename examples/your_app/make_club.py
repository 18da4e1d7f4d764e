"""Makes the app's club and its key, once, and prints them as shell commands.

Usage: python make_club.py http://127.0.0.1:8000 OWNERS_USERNAME
"""

import asyncio
import sys
from getpass import getpass

from dicehall_client import Dicehall, DicehallError


async def main(url: str, username: str) -> None:
    async with Dicehall(url) as owner:
        await owner.register(username, getpass(f"A password for {username}: "))
        club = await owner.create_club("Your app")
        key = await owner.create_key(club["id"])
    print(f"export HALL_URL={url} CLUB_ID={club['id']} CLUB_KEY={key['key']}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        asyncio.run(main(*sys.argv[1:]))
    except (DicehallError, ValueError) as error:
        sys.exit(str(error))
