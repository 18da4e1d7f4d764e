"""An app with users and points of its own, who race at Dicehall. docs/your-app.md runs it."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from dicehall_client import Dicehall
from fastapi import Depends, FastAPI, Header, HTTPException
from fastapi.middleware.cors import CORSMiddleware

CLUB, KEY = os.environ["CLUB_ID"], os.environ["CLUB_KEY"]
hall = Dicehall(os.environ.get("HALL_URL", "http://127.0.0.1:8000"))

NAMES = {"ann": "Ann", "bob": "Bob"}
POINTS = {"finished": 10, "cancelled": 0, "voided": -10}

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
app.add_middleware(
    CORSMiddleware,
    allow_origins=[os.environ.get("PAGE_ORIGIN", "http://localhost:5173")],
    allow_methods=["*"],
    allow_headers=["*"],
)


def signed_in(x_user: Annotated[str, Header()]) -> str:
    """Stands in for your app's own login: it believes whatever the page says."""
    if x_user not in NAMES:
        raise HTTPException(401, "The users are ann and bob.")
    return x_user


User = Annotated[str, Depends(signed_in)]


@app.get("/points")
async def points(user: User) -> int:
    return int(db.execute("SELECT points FROM users WHERE id = ?", [user]).fetchone()[0])


@app.post("/dice-token")
async def dice_token(user: User) -> str:
    return await hall.play_token(KEY, user, NAMES[user])


@app.post("/races", dependencies=[Depends(signed_in)])
async def start_race() -> str:
    # A user becomes a member of the club with their first token.
    for user, name in NAMES.items():
        await hall.play_token(KEY, user, name)
    game = await hall.open_game(KEY, CLUB, "race", list(NAMES), rules={"target": 20})
    return game["id"]
