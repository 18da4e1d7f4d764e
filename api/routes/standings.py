from typing import Annotated

from fastapi import Query

from api.http import routing
from api.http.routing import Cursor, PageSize
from api.http.security import SignedIn
from api.schemas.base import KindName
from api.schemas.standings import AchievementPage, AroundMe, BoardPage
from api.views import View
from domain.paging import Page, page_of
from domain.standings import board_pages, progress
from domain.standings.achievements import ACHIEVEMENTS
from domain.standings.leaderboards import Period

router = routing.router("Rankings")


@router.get("/leaderboards/{board}", response_model=BoardPage, summary="A leaderboard")
async def get_leaderboard(
    board: KindName,
    caller: SignedIn,
    period: Period = "all",
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Page[View]:
    """Ranked games only. Weeks (ISO) and days are in UTC. Among equals, the earliest is first."""
    return await caller.read(board_pages.page, board, period, limit, cursor)


@router.get("/leaderboards/{board}/me", response_model=AroundMe, summary="Your place on a board")
async def get_my_rank(
    board: KindName,
    caller: SignedIn,
    period: Period = "all",
    around: Annotated[int, Query(ge=0, le=25, description="Entries on each side of yours.")] = 5,
) -> View:
    return (await caller.read(board_pages.around, board, period, around))._asdict()


@router.get("/achievements", response_model=AchievementPage, summary="Your achievements")
async def list_achievements(
    caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None
) -> Page[View]:
    """All of them; `earned_at` is null for those still to earn."""
    earned = await caller.read(progress.awards_of)
    items = [{**vars(each), "earned_at": earned.get(each.id)} for each in ACHIEVEMENTS.values()]
    return page_of(items, limit, cursor)
