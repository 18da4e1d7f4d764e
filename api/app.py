"""The application: routes, middleware, and what runs beside them."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.metadata import version
from types import FrameType
from typing import Any

from fastapi import FastAPI

from api import garbage
from api.http import logs, metrics, middleware, openapi, pages
from api.http.rate_limits import RateLimits
from api.http.tokens import TokenSigner
from api.routes import (
    accounts,
    admin,
    auth,
    clubs,
    events,
    games,
    keys,
    live,
    lobby,
    moves,
    notices,
    operations,
    reference,
    results,
    reviews,
    safety,
    standings,
    tournaments,
)
from api.services import AppServices
from api.settings import Settings, load_settings
from domain import jobs
from domain.hall import Hall
from domain.kinds import catalog
from domain.live import interruptions
from domain.live.feeds import Feeds
from domain.moderation import carried_over
from domain.players import logins
from domain.runtime import watchdog
from domain.storage import restores
from domain.storage.connect import database_at
from domain.storage.transaction import Clock, system_clock

# Routes are tried in order, so the busiest come first.
_TOPICS = (
    moves,
    games,
    events,
    live,
    lobby,
    auth,
    standings,
    reference,
    reviews,
    accounts,
    clubs,
    keys,
    results,
    tournaments,
    safety,
    notices,
    admin,
    operations,
)


class _Dicehall(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return self.openapi_schema or openapi.complete(super().openapi(), self.routes)


def create_app(settings: Settings, clock: Clock = system_clock) -> FastAPI:
    catalog.install(settings.games)
    catalog.use_trained_files()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        db = database_at(settings.database_url.get_secret_value(), clock)
        db.bus.observers.append(metrics.count_games)
        await db.migrate()
        async with db.connected():
            await restores.heed_stamp(db)
            if settings.interruption_seconds != "off":
                await interruptions.heed_silence(db, settings.interruption_seconds)
            await carried_over.redo(db)
            configured = settings.secret_key
            key = configured.get_secret_value() if configured else await logins.signing_key(db)
            services = app.state.services = AppServices(
                hall=Hall(db, key),
                feeds=Feeds(db),
                signer=TokenSigner(key, clock),
                limits=RateLimits(enabled=settings.rate_limits == "on"),
                sign_ups=settings.sign_ups,
                metrics_token=settings.metrics_token,
                cors_origins=settings.cors_origins,
            )
            async with jobs.run_all(db, services.feeds.presence):
                with _on_stop_signal(services, settings.drain_seconds):
                    yield

    app = _Dicehall(
        title="Dicehall",
        version=version("dicehall"),
        description=openapi.DESCRIPTION,
        openapi_tags=openapi.TAGS,
        # One flat list is matched faster than included routers are.
        routes=[
            *(route for topic in _TOPICS for route in topic.router.routes),
            *pages.routes(settings.root_path),
        ],
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        # We have metrics and logs of our own, and traces would carry tickets and bodies.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.middleware_stack = middleware.around(app.router, settings)
    return app


def app_from_environment() -> FastAPI:
    """What each uvicorn worker runs."""
    settings = load_settings()
    logs.configure(settings.log_level)
    app = create_app(settings)
    garbage.collect_less_often()
    watchdog.start()
    return app


@contextmanager
def _on_stop_signal(services: AppServices, drain_seconds: float) -> Iterator[None]:
    """Come between a stop signal and uvicorn, which would close the port at once."""
    loop = asyncio.get_running_loop()
    on_main_thread = threading.current_thread() is threading.main_thread()
    stops = (signal.SIGINT, signal.SIGTERM) if on_main_thread else ()
    earlier = {number: handler for number in stops if callable(handler := signal.getsignal(number))}

    def stop(number: int) -> None:
        # Uvicorn tells an app to stop only once all replies have ended, which a stream never does.
        loop.call_soon_threadsafe(services.feeds.close)
        earlier[signal.Signals(number)](number, None)

    def handle(number: int, _: FrameType | None) -> None:
        if number == signal.SIGTERM and drain_seconds:
            # A second changes nothing, as a worker may get one from its parent and its group.
            loop.call_soon_threadsafe(services.draining.set)
            loop.call_soon_threadsafe(loop.call_later, drain_seconds, stop, number)
        else:
            stop(number)

    for number in earlier:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
