"""The web client and the docs page: static files, with nothing from another host."""

import mimetypes
from pathlib import Path

import fastapi_offline
from fastapi import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_STRICT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline, and draws its icons from data URLs.
_DOCS_POLICY = _STRICT_POLICY.replace(
    "style-src 'self'", "style-src 'self' 'unsafe-inline'"
).replace("img-src 'self'", "img-src 'self' data:")

# Windows takes this from its registry, where it may be text/plain; modules would not load.
mimetypes.add_type("text/javascript", ".js")


class _Files(StaticFiles):
    def __init__(self, directory: Path, policy: str) -> None:
        super().__init__(directory=directory)
        self._headers = {
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            # The files have no version in their names, so browsers must ask before reusing them.
            "Cache-Control": "no-cache",
        }

    async def get_response(self, path: str, scope: Scope) -> Response:
        # Nothing here is worth fetching in part, and a bad range would get a plain-text error.
        scope["headers"] = [header for header in scope["headers"] if header[0] != b"range"]
        response = await super().get_response(path, scope)
        response.headers.update(self._headers)
        return response

    async def index(self, request: Request) -> Response:
        return await self.get_response("index.html", request.scope)


def routes() -> list[BaseRoute]:
    web = _Files(Path(__file__).parent.with_name("web"), _STRICT_POLICY)
    docs = _Files(Path(__file__).parent.with_name("docs_page"), _DOCS_POLICY)
    swagger = _Files(Path(fastapi_offline.__file__).with_name("static"), _DOCS_POLICY)
    return [
        Route("/", web.index),
        Route("/docs", docs.index),
        Mount("/static/web", web),
        Mount("/static/docs", docs),
        Mount("/static/swagger", swagger),
    ]
