from typing import Annotated

from fastapi import Query, Response

from api.http import routing
from api.http.routing import Cursor, PageSize
from api.http.security import SignedIn
from api.routes.common import as_it_is
from api.schemas.standings import AchievementPage, AroundMe, BoardName, BoardPage
from api.views import View
from domain.clubs import rankings
from domain.paging import Page, page_of
from domain.standings import progress
from domain.standings.achievements import ACHIEVEMENTS
from domain.standings.boards import Board, Period

router = routing.router("Rankings")

OfClub = Annotated[str | None, Query(max_length=64, description="Only this club's games.")]


@router.get("/leaderboards/{board}", response_model=BoardPage, summary="A leaderboard")
async def get_leaderboard(
    board: BoardName,
    caller: SignedIn,
    period: Period = "all",
    limit: PageSize = 50,
    cursor: Cursor = None,
    club_id: OfClub = None,
) -> Response:
    """Ranked games only. Weeks (ISO) and days are in UTC. Among equals, the earliest is first.

    A league adds up the first 10 games of its kind that each account starts in a day.
    """
    chosen = Board(board, club_id)
    return as_it_is(await caller.glance(rankings.page, chosen, period, limit, cursor))


@router.get("/leaderboards/{board}/me", response_model=AroundMe, summary="Your place on a board")
async def get_my_rank(
    board: BoardName,
    caller: SignedIn,
    period: Period = "all",
    around: Annotated[int, Query(ge=0, le=25, description="Entries on each side of yours.")] = 5,
    club_id: OfClub = None,
) -> Response:
    return as_it_is(await caller.glance(rankings.around, Board(board, club_id), period, around))


@router.get("/achievements", response_model=AchievementPage, summary="Your achievements")
async def list_achievements(
    caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None
) -> Page[View]:
    """All of them; `earned_at` is null for those still to earn."""
    earned = await caller.read(progress.awards_of)
    items = [{**vars(each), "earned_at": earned.get(each.id)} for each in ACHIEVEMENTS.values()]
    return page_of(items, limit, cursor)
