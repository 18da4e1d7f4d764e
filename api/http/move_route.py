"""The route class of moves, which are nearly all of the traffic.

FastAPI's general way of finding a route's arguments takes a sixth of a move's time. This finds
them in one step, from the same types, and leaves any request that it cannot read to FastAPI.
"""

from typing import Annotated, NotRequired

from fastapi import Path, Request, Response
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from api.http.routing import CheckedRoute, GameId, Handler, IdempotencyKey
from api.http.security import bearer
from api.schemas.games import MoveOptions

Die = Annotated[
    int,
    Path(openapi_examples={f"die_{n}": {"summary": f"Die {n}", "value": n} for n in (1, 2, 3)}),
]


class _Arguments(TypedDict):
    game_id: GameId
    die: NotRequired[Die]
    body: MoveOptions | None
    key: IdempotencyKey


_ARGUMENTS = TypeAdapter(_Arguments)


class MoveRoute(CheckedRoute):
    def inner_handler(self) -> Handler:
        general = super().inner_handler()

        async def direct(request: Request) -> Response:
            caller = await bearer(request)
            given = {
                **request.path_params,
                "body": await request.json(),
                "Idempotency-Key": request.headers.get("idempotency-key"),
            }
            try:
                arguments = _ARGUMENTS.validate_python(given)
            except ValidationError:
                return await general(request)
            response: Response = await self.endpoint(caller=caller, **arguments)
            return response

        return direct
