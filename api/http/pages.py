"""The web client and the docs page: static files, with nothing from another host."""

import hashlib
from collections.abc import Callable
from copy import deepcopy
from functools import cache
from pathlib import Path

import fastapi_offline
from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from api.http import art, joined, minified, openapi
from api.http.assets import Asset

_STRICT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline, and draws its icons from data URLs.
_DOCS_POLICY = _STRICT_POLICY.replace(
    "style-src 'self'", "style-src 'self' 'unsafe-inline'"
).replace("img-src 'self'", "img-src 'self' data:")
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".ts": "text/plain",
    ".svg": "image/svg+xml",
}
_SCRIPTS = ("web/main.js", "web/client.js", "web/elements.js", "docs/docs.js")
# client.js is also read by people.
_MINIFIED = ("web/main.js", "web/elements.js")
_ASK_AGAIN = "no-cache"
_KEEP_FOR_GOOD = "max-age=31536000, immutable"


class _Files:
    """A page names its files under `static/VERSION/`, where a browser may keep them for good."""

    def __init__(self) -> None:
        api = Path(__file__).parents[1]
        swagger = Path(fastapi_offline.__file__).with_name("static")
        self._assets = {
            **_read("web", api / "web", "**/*"),
            **_read("docs", api / "docs_page", "*"),
            **_read("swagger", swagger, "swagger-ui*"),
        }
        digests = "".join(name + asset.digest for name, asset in self._assets.items())
        self._version = hashlib.sha256(digests.encode()).hexdigest()[:12]
        # Each is put together when it is first asked for, as doing all now would slow the start.
        self._served = cache(self._put_together)

    def _text(self, name: str) -> str:
        return self._assets[name].content.decode().replace("\r\n", "\n")

    def _put_together(self, name: str) -> Asset:
        if name in _SCRIPTS:
            text = joined.script(name, self._text)
            text = minified.script(text) if name in _MINIFIED else text
        elif name == "web/main.css":
            text = joined.styles(name, self._text)
        elif name.endswith("/index.html"):
            text = self._text(name).replace('"static/', f'"static/{self._version}/')
        else:
            return self._assets[name]
        return Asset(text.encode(), _MEDIA_TYPES[Path(name).suffix])

    def _reply(self, request: Request, name: str, caching: str = _ASK_AGAIN) -> Response:
        if name not in self._assets:
            raise HTTPException(404)
        headers = {
            "Content-Security-Policy": _STRICT_POLICY if name.startswith("web/") else _DOCS_POLICY,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": caching,
        }
        return self._served(name).reply(request, headers)

    async def home(self, request: Request) -> Response:
        return self._reply(request, "web/index.html")

    async def docs(self, request: Request) -> Response:
        return self._reply(request, "docs/index.html")

    async def library(self, request: Request) -> Response:
        """For pages on any origin: importing a module is a CORS request."""
        response = self._reply(request, f"web{request.scope['path']}")
        response.headers["Access-Control-Allow-Origin"] = "*"
        return response

    async def static(self, request: Request) -> Response:
        path = request.path_params["path"]
        if path in self._assets:
            return self._reply(request, path)
        # Another version is asked for by a page from another node, during an upgrade.
        version, _, name = path.partition("/")
        caching = _KEEP_FOR_GOOD if version == self._version else _ASK_AGAIN
        return self._reply(request, name, caching)


def _read(prefix: str, folder: Path, pattern: str) -> dict[str, Asset]:
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": Asset(path.read_bytes(), media_type)
        for path in sorted(folder.glob(pattern))
        if (media_type := _MEDIA_TYPES.get(path.suffix))
    }


@cache
def _files() -> _Files:
    return _Files()


class _Schema:
    """The OpenAPI schema as seen from outside the proxy. It is large, so it is encoded once."""

    def __init__(self, prefix: str, copy: Callable[[openapi.Schema], openapi.Schema]) -> None:
        self._prefix, self._copy = prefix, copy
        self._encoded: Asset | None = None

    async def get(self, request: Request) -> Response:
        if not self._encoded:
            schema = self._copy(request.app.openapi())
            if self._prefix:
                schema["servers"] = [{"url": self._prefix}]
                for scheme in schema["components"]["securitySchemes"].values():
                    for flow in scheme.get("flows", {}).values():
                        flow["tokenUrl"] = f"{self._prefix}/{flow['tokenUrl'].lstrip('/')}"
            self._encoded = Asset(bytes(JSONResponse(schema).body), "application/json")
        return self._encoded.reply(request, {"Cache-Control": _ASK_AGAIN})


def routes(root_path: str) -> list[BaseRoute]:
    files = _files()
    return [
        Route("/", files.home),
        Route("/client.js", files.library),
        Route("/elements.js", files.library),
        Route("/client.d.ts", files.library),
        Route("/client-schema.d.ts", files.library),
        Route("/docs", files.docs),
        Route("/openapi.json", _Schema(root_path, deepcopy).get),
        Route("/openapi-basic.json", _Schema(root_path, openapi.basic).get),
        Route("/static/{path:path}", files.static),
        art.ROUTE,
    ]
