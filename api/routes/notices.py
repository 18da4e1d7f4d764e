from typing import Annotated

from api.http import routing
from api.http.routing import Cursor, PageSize
from api.http.security import SignedIn
from api.routes.common import id_in_path
from api.schemas.safety import NoticePage
from domain.paging import Page
from domain.players import notices

router = routing.router("Safety", "/v1/me/notices")


@router.get("", response_model=NoticePage, summary="What others did to your account, newest first")
async def list_notices(
    caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None
) -> Page[notices.Notice]:
    """Your stream sends `player` with your own id when there is a new one."""
    return await caller.read(notices.page, limit, cursor)


@router.delete("/{notice_id}", status_code=204, summary="Dismiss a notice")
async def dismiss_notice(notice_id: Annotated[str, id_in_path("notice")], caller: SignedIn) -> None:
    """Safe to repeat."""
    await caller.write(notices.dismiss, notice_id)
