"""The route class of reading one game. FastAPI's search for arguments took a quarter of it."""

import inspect

from fastapi import Request
from starlette.types import Receive, Scope, Send

from api.http.routing import CheckedRoute, Handler
from api.http.security import bearer


class GetGameRoute(CheckedRoute):
    def inner_handler(self) -> Handler:
        takes = list(inspect.signature(self.endpoint).parameters)
        depends_on = [each.call for each in self.dependant.dependencies]
        if (takes, depends_on) != (["game_id", "caller"], [bearer]):
            raise TypeError(f"{self.path} can take only a game's id and the bearer token")
        return super().inner_handler()

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "GET" or scope["query_string"]:
            return await super().handle(scope, receive, send)
        caller = await bearer(Request(scope))
        response = await self.endpoint(scope["path_params"]["game_id"], caller)
        await response(scope, receive, send)
        return None
