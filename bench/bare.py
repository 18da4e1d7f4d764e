"""The ceiling: FastAPI on the same uvicorn, answering every move with one fixed reply."""

import json
import sys
from typing import Any

import uvicorn
from fastapi import FastAPI


def main(reply_json: str, port: int) -> None:
    app, reply = FastAPI(), json.loads(reply_json)

    @app.post("/v1/games/{game_id}/turn")
    async def turn(game_id: str) -> dict[str, Any]:
        return dict(reply)

    uvicorn.run(app, port=port, access_log=False, log_level="warning")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[-1]))
