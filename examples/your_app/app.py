"""An app with users and points of its own, who play at Dicehall. docs/your-app.md runs it."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

from dicehall_client import Dicehall, DicehallError
from fastapi import Depends, FastAPI, HTTPException
from fastapi.responses import FileResponse

CLUB, KEY = os.environ["CLUB_ID"], os.environ["CLUB_KEY"]
hall = Dicehall(os.environ.get("HALL_URL", "http://127.0.0.1:8000"))

NAMES = {"ann": "Ann", "bob": "Bob"}
POINTS = {"finished": 10, "cancelled": 0, "voided": -10}
RULES = {"race": {"target": 20}}

db = sqlite3.connect("your_app.db")
db.executescript("""
    CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, points INTEGER NOT NULL);
    CREATE TABLE IF NOT EXISTS feed (id INTEGER PRIMARY KEY, cursor TEXT);
    INSERT OR IGNORE INTO users VALUES ('ann', 0), ('bob', 0);
    INSERT OR IGNORE INTO feed VALUES (1, NULL);
""")


async def award_points() -> None:
    (after,) = db.execute("SELECT cursor FROM feed").fetchone()
    async for result in hall.results(KEY, CLUB, after):
        # The cursor moves in the points' transaction, and only for the first worker that tries.
        with db:
            step = "UPDATE feed SET cursor = ? WHERE cursor IS ?", (result["cursor"], after)
            # Users can win games that they made themselves, so only ours are paid for.
            if db.execute(*step).rowcount and result["opened_by"] == "key":
                winners = [seat["external_id"] for seat in result["seats"] if seat["won"]]
                awards = [(POINTS[result["type"]], winner) for winner in winners]
                db.executemany("UPDATE users SET points = points + ? WHERE id = ?", awards)
        after = result["cursor"]


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    async with hall, asyncio.TaskGroup() as tasks:
        awarding = tasks.create_task(award_points())
        yield
        awarding.cancel()


app = FastAPI(lifespan=lifespan)


def signed_in(user: str = "ann") -> str:
    """Stands in for your app's own login: it believes whatever `?user=` says."""
    if user not in NAMES:
        raise HTTPException(401, "The users are ann and bob.")
    return user


User = Annotated[str, Depends(signed_in)]


@app.get("/points")
async def points(user: User) -> int:
    return int(db.execute("SELECT points FROM users WHERE id = ?", [user]).fetchone()[0])


@app.post("/dice-token")
async def dice_token(user: User) -> str:
    return await hall.play_token(KEY, user, NAMES[user])


@app.post("/matches", dependencies=[Depends(signed_in)])
async def start_match(kind: str) -> str:
    # A user becomes a member of the club with their first token.
    for user, name in NAMES.items():
        await hall.play_token(KEY, user, name)
    try:
        game = await hall.open_game(KEY, CLUB, kind, list(NAMES), rules=RULES.get(kind, {}))
    except DicehallError as error:
        raise HTTPException(502, error.detail) from error
    return game["id"]


@app.get("/")
async def plain_page() -> FileResponse:
    return FileResponse(Path(__file__).with_name("plain.html"))
