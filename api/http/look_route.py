"""The route class of reading one game. FastAPI's search for arguments took a quarter of it."""

import inspect

from fastapi import Request, Response

from api.http.routing import CheckedRoute, Handler
from api.http.security import bearer


class LookRoute(CheckedRoute):
    def inner_handler(self) -> Handler:
        takes = list(inspect.signature(self.endpoint).parameters)
        depends_on = [each.call for each in self.dependant.dependencies]
        if (takes, depends_on) != (["game_id", "caller"], [bearer]):
            raise TypeError(f"{self.path} can take only a game's id and the bearer token")

        async def direct(request: Request) -> Response:
            game_id = request.path_params["game_id"]
            response: Response = await self.endpoint(game_id, await bearer(request))
            return response

        return direct
