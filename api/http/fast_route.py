"""The route class of moves and of reading a game, which are nearly all of the traffic.

FastAPI's general way of finding a route's arguments takes up to a quarter of their time. This finds
them in one step, from the same types, and leaves any request that it cannot read to FastAPI.
"""

import inspect
from typing import Any

from pydantic import TypeAdapter, ValidationError
from starlette.types import Receive, Scope, Send
from typing_extensions import TypedDict

from api.http.bodies import CheckedRequest
from api.http.routing import CheckedRoute, Handler
from api.http.security import bearer


class FastRoute(CheckedRoute):
    """Its function returns a Response, and takes `caller`, `body`, and its path's and headers'."""

    def inner_handler(self) -> Handler:
        takes = dict(inspect.signature(self.endpoint).parameters)
        headers = self.dependant.header_params
        self._header_names = [header.alias for header in headers]
        known = {"caller", "body", *self.param_convertors, *(header.name for header in headers)}
        # Anything else would be skipped in silence. Checks of the caller belong in `Caller`.
        if [each.call for each in self.dependant.dependencies] != [bearer] or takes.keys() - known:
            raise TypeError(f"{self.path} can take only its path, body, headers and token")
        del takes["caller"]
        typed_dict: Any = TypedDict
        types = {name: parameter.annotation for name, parameter in takes.items()}
        self._reader = TypeAdapter[dict[str, Any]](typed_dict("Arguments", types))
        self._method = "POST" if "body" in takes else "GET"
        return super().inner_handler()

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != self._method or scope["query_string"]:
            return await super().handle(scope, receive, send)
        request, given = CheckedRequest(scope, receive), dict(scope["path_params"])
        if self._method == "POST":
            given["body"] = await request.load_json()
        for name in self._header_names:
            given[name] = request.headers.get(name)
        caller = await bearer(request)
        try:
            arguments = self._reader.validate_python(given)
        except ValidationError:
            return await super().handle(scope, request.receive_again, send)
        response = await self.endpoint(caller=caller, **arguments)
        await response(scope, receive, send)
        return None
