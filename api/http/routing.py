"""What all routes share: their class, common parameters, and the listing of their refusals."""

from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Annotated, Any

from fastapi import APIRouter, Header, Path, Query, Request, Response, params
from fastapi.dependencies.utils import get_flat_params
from fastapi.routing import APIRoute
from pydantic import BaseModel, BeforeValidator
from starlette.routing import Match
from starlette.types import Scope

from api.http.bodies import CheckedRequest
from api.http.problems import invalid
from dicehall.engine.errors import Refusal
from domain.players.request_keys import LONGEST_KEY, RequestKey, unquoted

REFUSALS = "x-refusals"

Handler = Callable[[Request], Coroutine[Any, Any, Response]]
GameId = Annotated[
    str,
    Path(
        description="A game's `id`.",
        # The docs page replaces this with the game that it saw last.
        openapi_examples={"latest": {"summary": "The game you last opened", "value": "latest"}},
    ),
]
PageSize = Annotated[int, Query(ge=1, le=100)]
Cursor = Annotated[str | None, Query(max_length=512, description="The last page's `next_cursor`.")]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=LONGEST_KEY,
        pattern=r"^[^\x00]*$",
        description="Send a new one with each action, and the same one when you retry it.",
    ),
    BeforeValidator(lambda header: header and unquoted(header)),
]


def request_key(key: str | None, *request: object) -> RequestKey | None:
    """`request` is whatever makes two requests the same one."""
    return None if key is None else RequestKey.of(key, [*map(_as_chosen, request)])


def _as_chosen(part: object) -> object:
    """Only a body's fields that are not at their defaults count, so adding one changes no key."""
    if not isinstance(part, BaseModel):
        return part
    chosen = sorted(part.model_dump(exclude_defaults=True))
    return {name: _as_chosen(getattr(part, name)) for name in chosen}


def refuses(*refusals: type[Refusal]) -> dict[str, Any]:
    """For a route's `openapi_extra`. The refusals that any such route can give are added later."""
    return {REFUSALS: [refusal.code for refusal in refusals]}


class CheckedRoute(APIRoute):
    """Checks the query's names, and reads and checks the body, before FastAPI does."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # Routes are tried in turn, and FastAPI takes several times as long to say no.
        return super().matches(scope) if self.path_regex.match(scope["path"]) else (Match.NONE, {})

    def inner_handler(self) -> Handler:
        return super().get_route_handler()

    def get_route_handler(self) -> Handler:
        handle = self.inner_handler()
        takes_body = self.body_field is not None
        takes_form = self.body_field and isinstance(self.body_field.field_info, params.Form)

        async def checked(original: Request) -> Response:
            if original.scope["query_string"] and self.path.startswith("/v1/"):
                self._refuse_unknown_parameters(original)
            if original.method == "GET":
                return await handle(original)
            request = CheckedRequest(original.scope, original.receive)
            if takes_form:
                await request.load_form()
            elif (body := await request.load_json()) and not takes_body:
                fields = body if isinstance(body, dict) else ["body"]
                raise invalid((field, "this route takes no fields") for field in fields)
            return await handle(request)

        return checked

    def _refuse_unknown_parameters(self, request: Request) -> None:
        """A misspelt filter would give the unfiltered list. `_` starts a cache-buster's name."""
        known = self.query_names
        if unknown := [n for n in request.query_params if n not in known and not n.startswith("_")]:
            takes = ", ".join(known) or "none"
            message = f"is not a query parameter of this route, which takes {takes}"
            raise invalid((name, message) for name in unknown)

    @cached_property
    def query_names(self) -> list[str]:
        fields = get_flat_params(self.dependant)
        return sorted({each.alias for each in fields if isinstance(each.field_info, params.Query)})


def router(tag: str, prefix: str = "/v1", route_class: type[APIRoute] = CheckedRoute) -> APIRouter:
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=route_class,
        strict_content_type=False,
        generate_unique_id_function=lambda route: route.name,
    )
