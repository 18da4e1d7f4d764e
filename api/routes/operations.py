from fastapi import Response
from fastapi.responses import PlainTextResponse

from api.http import metrics, routing
from api.http.routing import refuses
from api.schemas.reference import Health
from api.services import Services
from domain.errors import Unavailable
from domain.storage import migrations

router = routing.router("Operations", prefix="")


@router.get("/healthz", summary="Is the process alive?")
async def healthz() -> Health:
    return Health()


@router.get(
    "/readyz",
    summary="Is the database reachable and migrated?",
    openapi_extra=refuses(Unavailable),
)
async def readyz(services: Services) -> Health:
    await services.hall.db.read(migrations.require_migrated)
    return Health()


@router.get("/metrics", summary="Prometheus metrics", response_class=PlainTextResponse)
async def get_metrics() -> Response:
    return Response(metrics.exposition(), media_type=metrics.CONTENT_TYPE)
