"""What the routes work with, made when the app starts."""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from pydantic import SecretStr

from api.http.rate_limits import RateLimits
from api.http.tokens import TokenSigner
from domain.hall import Hall
from domain.live.feeds import Feeds
from domain.players.sign_ups import SignUps


@dataclass(frozen=True)
class AppServices:
    hall: Hall
    feeds: Feeds
    signer: TokenSigner
    limits: RateLimits
    sign_ups: SignUps
    metrics_token: SecretStr | None
    cors_origins: list[str]
    # Set from SIGTERM on, while the node still serves.
    draining: asyncio.Event = field(default_factory=asyncio.Event)


# Async, like every dependency here: FastAPI would send a plain function to a thread.
async def services_of(request: Request) -> AppServices:
    services: AppServices = request.app.state.services
    return services


Services = Annotated[AppServices, Depends(services_of)]
