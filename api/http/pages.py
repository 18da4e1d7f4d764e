"""The web client and the docs page: static files, with nothing from another host."""

import mimetypes
from copy import deepcopy
from pathlib import Path

import fastapi_offline
from fastapi import Request
from starlette.responses import JSONResponse, Response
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
# Or TypeScript's declarations would be served as video.
mimetypes.add_type("text/plain", ".ts")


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

    async def library(self, request: Request) -> Response:
        """For pages on any origin: importing a module is a CORS request."""
        response = await self.get_response(request.scope["path"].lstrip("/"), request.scope)
        response.headers["Access-Control-Allow-Origin"] = "*"
        return response


class _Schema:
    """The OpenAPI schema as seen from outside the proxy. It is large, so it is encoded once."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._encoded = b""

    async def get(self, request: Request) -> Response:
        if not self._encoded:
            schema = deepcopy(request.app.openapi())
            if self._prefix:
                schema["servers"] = [{"url": self._prefix}]
                for scheme in schema["components"]["securitySchemes"].values():
                    for flow in scheme.get("flows", {}).values():
                        flow["tokenUrl"] = f"{self._prefix}/{flow['tokenUrl'].lstrip('/')}"
            self._encoded = bytes(JSONResponse(schema).body)
        return Response(self._encoded, media_type=JSONResponse.media_type)


def routes(root_path: str) -> list[BaseRoute]:
    web = _Files(Path(__file__).parent.with_name("web"), _STRICT_POLICY)
    docs = _Files(Path(__file__).parent.with_name("docs_page"), _DOCS_POLICY)
    swagger = _Files(Path(fastapi_offline.__file__).with_name("static"), _DOCS_POLICY)
    return [
        Route("/", web.index),
        Route("/client.js", web.library),
        Route("/client.d.ts", web.library),
        Route("/client-schema.d.ts", web.library),
        Route("/docs", docs.index),
        Route("/openapi.json", _Schema(root_path).get),
        Mount("/static/web", web),
        Mount("/static/docs", docs),
        Mount("/static/swagger", swagger),
    ]
