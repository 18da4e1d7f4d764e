"""The ceiling: FastAPI on the same uvicorn, with no checks, rules or storage.

It is given real replies in a file, and returns copies of them.
"""

import asyncio
import itertools
import json
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

Reply = dict[str, Any]


def create_app(replies: dict[str, Any]) -> FastAPI:
    """`race` holds the reply to joining an online race, and then those to each of its moves."""
    app, ids = FastAPI(), itertools.count()
    opening, *moves = replies["race"]
    races: dict[str, list[asyncio.Queue[Reply]]] = {}

    @app.post("/v1/games/{game_id}/turn")
    async def turn(game_id: str, body: Reply) -> Reply:
        if game_id not in races:
            return dict(replies["move"])
        recorded = moves[body["expected_move"]]
        reply = {**recorded, "game": {**recorded["game"], "id": game_id}}
        for follower in races[game_id]:
            follower.put_nowait(reply)
        if recorded is moves[-1]:
            del races[game_id]
        return reply

    @app.get("/v1/games/{game_id}")
    async def game(game_id: str) -> Reply:
        return dict(replies["move"]["game"])

    @app.get("/v1/leaderboards/race")
    async def board() -> Reply:
        return dict(replies["board"])

    @app.post("/v1/games")
    async def create() -> Reply:
        return {**opening, "invite_code": f"race-{next(ids)}"}

    @app.post("/v1/invites/{code}/join")
    async def join(code: str) -> Reply:
        races[code] = []
        return {**opening, "id": code}

    @app.get("/v1/games/{game_id}/stream")
    async def stream(game_id: str) -> StreamingResponse:
        follower: asyncio.Queue[Reply] = asyncio.Queue()
        races[game_id].append(follower)
        return StreamingResponse(_frames(follower), media_type="text/event-stream")

    return app


async def _frames(follower: asyncio.Queue[Reply]) -> AsyncIterator[bytes]:
    while True:
        reply = await follower.get()
        events = b"".join(b"data: %b\n\n" % to_json(event) for event in reply["events"])
        yield events + b"event: game\ndata: %b\n\n" % to_json(reply["game"])


if __name__ == "__main__":
    application = create_app(json.loads(Path(sys.argv[1]).read_bytes()))
    uvicorn.run(application, port=int(sys.argv[-1]), access_log=False, log_level="warning")
