"""The games' art, served so that a browser can use it only as an image."""

from functools import cache

from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Route

from api.http.assets import Asset
from dicehall.kit.art import IMAGES

_HEADERS = {
    # An SVG that is opened by its address is a document. This one runs and fetches nothing, and
    # has no origin, so it cannot reach the site's storage.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "cross-origin",
    # The address follows from the content.
    "Cache-Control": "max-age=31536000, immutable",
}


@cache
def _asset(address: str) -> Asset:
    return Asset(*IMAGES[address])


async def _image(request: Request) -> Response:
    address = f"art/{request.path_params['name']}"
    if address not in IMAGES:
        raise HTTPException(404)
    return _asset(address).reply(request, _HEADERS)


ROUTE = Route("/art/{name}", _image)
