from fastapi import Response
from fastapi.responses import StreamingResponse

from api.http import routing
from api.http.rate_limits import Limit
from api.http.routing import Cursor, IdempotencyKey, PageSize, refuses, request_key
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.accounts import UserId
from api.schemas.safety import BlockPage, NewReport
from api.services import Services
from api.views import game_view
from domain.cleanup import export
from domain.errors import LimitReached, NotFound, RateLimited
from domain.games.lobby import blocking
from domain.moderation import reports
from domain.paging import Page
from domain.players import blocks

router = routing.router("Safety")

_DOWNLOAD = {
    "Content-Disposition": 'attachment; filename="dicehall-export.json"',
    "Cache-Control": "no-store",
}


@router.post(
    "/reports",
    status_code=201,
    summary="Report an account, or a line of its chat",
    openapi_extra=refuses(NotFound, RateLimited),
)
@also_for("play")
async def create_report(
    body: NewReport, caller: SignedIn, services: Services, key: IdempotencyKey = None
) -> reports.Report:
    """The admins get a copy of its name and of that line. It is not told."""
    throttle = services.limits.throttle(Limit.REPORTS, caller.user_id)
    complaint = reports.Complaint(**body.model_dump())
    return await caller.write(
        reports.file, complaint, request_key(key, "report", *complaint), throttle
    )


@router.get("/me/blocks", response_model=BlockPage, summary="The accounts that you have blocked")
@also_for("play")
async def list_blocks(
    caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None
) -> Page[blocks.Block]:
    return await caller.read(blocks.listed, limit, cursor)


@router.put(
    "/me/blocks/{user_id}",
    status_code=204,
    summary="Block an account",
    openapi_extra=refuses(LimitReached),
)
@also_for("play")
async def block_user(user_id: UserId, caller: SignedIn, services: Services) -> None:
    """You never share a lobby with it, its challenges do not reach you, and its chat reaches you
    with no text. It is not told."""
    await caller.write(blocks.add, user_id, capped=services.limits.enabled)
    # Not as the caller, whose `play` token would not reach the lobbies outside its club.
    await services.hall.db.write(blocking.leave_shared_lobbies, caller.user_id, user_id)


@router.delete("/me/blocks/{user_id}", status_code=204, summary="Unblock an account")
@also_for("play")
async def unblock_user(user_id: UserId, caller: SignedIn) -> None:
    await caller.write(blocking.unblock, user_id)


@router.get(
    "/me/export",
    summary="Download all that is kept about you",
    response_class=Response,
    responses={200: {"content": {"application/json": {"schema": {"type": "object"}}}}},
    openapi_extra=refuses(RateLimited),
)
async def export_me(caller: SignedIn, services: Services) -> Response:
    """One JSON file: your account, your games with their logs, your chat, and all the rest."""
    await caller.confirm()
    services.limits.spend(Limit.EXPORTS, caller.user_id)
    parts = export.of_account(caller.read, game_view, lacking=set())
    return StreamingResponse(parts, media_type="application/json", headers=_DOWNLOAD)
