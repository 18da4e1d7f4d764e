"""The route class of moves, which are nearly all of the traffic.

FastAPI's general way of finding a route's arguments takes a sixth of a move's time. This finds
them in one step, from the same types, and leaves any request that it cannot read to FastAPI.
"""

from typing import Annotated, Any, Generic, NotRequired, TypeVar

from fastapi import Path
from pydantic import TypeAdapter, ValidationError
from starlette.types import Receive, Scope, Send
from typing_extensions import TypedDict

from api.http.bodies import CheckedRequest
from api.http.routing import CheckedRoute, GameId, Handler, IdempotencyKey
from api.http.security import bearer

Die = Annotated[
    int,
    Path(openapi_examples={f"die_{n}": {"summary": f"Die {n}", "value": n} for n in (1, 2, 3)}),
]


Body = TypeVar("Body")


class _Arguments(TypedDict, Generic[Body]):
    game_id: GameId
    die: NotRequired[Die]
    body: Body
    key: IdempotencyKey


class MoveRoute(CheckedRoute):
    def inner_handler(self) -> Handler:
        self._require_no_other_dependency()
        generic: Any = _Arguments
        self._reader = TypeAdapter[dict[str, Any]](generic[self.endpoint.__annotations__["body"]])
        return super().inner_handler()

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "POST" or scope["query_string"]:
            return await super().handle(scope, receive, send)
        request = CheckedRequest(scope, receive)
        given = {
            **scope["path_params"],
            "body": await request.load_json(),
            "Idempotency-Key": request.headers.get("idempotency-key"),
        }
        caller = await bearer(request)
        try:
            arguments = self._reader.validate_python(given)
        except ValidationError:
            return await super().handle(scope, request.receive_again, send)
        response = await self.endpoint(caller=caller, **arguments)
        await response(scope, receive, send)
        return None

    def _require_no_other_dependency(self) -> None:
        """One would be skipped in silence. Checks of the caller belong in `Caller`."""
        if [each.call for each in self.dependant.dependencies] != [bearer]:
            raise TypeError(f"{self.path} is a move, so it can depend only on the bearer token")
