import asyncio
import math
from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, Response
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from api.http import metrics, routing
from api.http.routing import refuses
from api.schemas.reference import Health
from api.services import Services
from domain.errors import NotFound, Unauthenticated, Unavailable
from domain.games.play import timers
from domain.storage import migrations

router = routing.router("Operations", prefix="")

_COUNTING_SECONDS = 2

_metrics_bearer = HTTPBearer(
    scheme_name="metrics_token", description="DICEHALL_METRICS_TOKEN.", auto_error=False
)


@router.get("/healthz", summary="Is the process alive?")
async def healthz() -> Health:
    return Health()


@router.get(
    "/readyz",
    summary="Is the database reachable and migrated?",
    openapi_extra=refuses(Unavailable),
)
async def readyz(services: Services) -> Health:
    if services.draining.is_set():
        raise Unavailable("This node is about to stop.")
    await services.hall.db.require_writable()
    await services.hall.db.read(migrations.require_migrated)
    return Health()


@router.get(
    "/metrics",
    summary="Prometheus metrics",
    response_class=PlainTextResponse,
    openapi_extra=refuses(NotFound),
)
async def get_metrics(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_metrics_bearer)],
    services: Services,
) -> Response:
    if services.metrics_token is None:
        raise NotFound("Metrics are off. Set DICEHALL_METRICS_TOKEN to turn them on.")
    expected = services.metrics_token.get_secret_value().encode()
    if given is None or not compare_digest(given.credentials.strip().encode(), expected):
        raise Unauthenticated("Send `Authorization: Bearer` with DICEHALL_METRICS_TOKEN's value.")
    metrics.OVERDUE_TURNS.set(await _overdue_turns(services))
    return Response(metrics.exposition(), media_type=metrics.CONTENT_TYPE)


async def _overdue_turns(services: Services) -> float:
    """The other metrics matter most while the database is down, so they do not wait long for it."""
    try:
        async with asyncio.timeout(_COUNTING_SECONDS):
            return await services.hall.db.read(timers.count_overdue)
    except (Unavailable, TimeoutError):
        return math.nan
