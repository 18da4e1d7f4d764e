from typing import Annotated

from fastapi import Query

from api.http import routing
from api.http.rate_limits import Limit
from api.http.routing import Cursor, IdempotencyKey, PageSize, refuses, request_key
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.standings import (
    AchievementPage,
    BoardName,
    BoardPage,
    Date,
    NewSeason,
    Period,
    SeasonPage,
)
from api.services import Services
from api.views import View
from domain.clubs import rankings
from domain.clubs.new_seasons import open_next
from domain.errors import Muted, NotAdmin, NotFound, NotOwner, RateLimited
from domain.paging import Page, page_of
from domain.standings import progress, seasons
from domain.standings.achievements import ACHIEVEMENTS
from domain.standings.board_pages import AroundMe, BoardEntry
from domain.standings.boards import CALENDAR_CHOICES, Board, When

router = routing.router("Rankings")

OfClub = Annotated[str | None, Query(max_length=64, description="Only this club's games.")]
On = Annotated[
    Date | None, Query(description=f"With {CALENDAR_CHOICES}: the one that holds this UTC date.")
]
OfSeason = Annotated[
    str | None, Query(max_length=64, description="With `season`: the `id` of a past one.")
]


@router.get("/leaderboards/{board}", response_model=BoardPage, summary="A leaderboard")
@also_for("play", "key")
async def get_leaderboard(
    board: BoardName,
    caller: SignedIn,
    period: Period = "all",
    limit: PageSize = 50,
    cursor: Cursor = None,
    club_id: OfClub = None,
    on: On = None,
    season: OfSeason = None,
) -> Page[BoardEntry]:
    """Ranked games only. Weeks (ISO) and days are in UTC. Among equals, the earliest is first.

    A league adds up the first 10 games of its kind that each account starts in a day.
    A rating board has the accounts with 10 rated games, one of them in the last 90 days. It has no
    periods or clubs.
    """
    chosen, when = Board(board, club_id), When(period, on, season)
    return await caller.read_small(rankings.page, chosen, when, limit, cursor)


@router.get("/leaderboards/{board}/me", summary="Your place on a board")
@also_for("play")
async def get_my_rank(
    board: BoardName,
    caller: SignedIn,
    period: Period = "all",
    around: Annotated[int, Query(ge=0, le=25, description="Entries on each side of yours.")] = 5,
    club_id: OfClub = None,
    on: On = None,
    season: OfSeason = None,
) -> AroundMe:
    chosen, when = Board(board, club_id), When(period, on, season)
    return await caller.read_small(rankings.around, chosen, when, around)


@router.get(
    "/seasons",
    response_model=SeasonPage,
    summary="The site's seasons or a club's, newest first",
    openapi_extra=refuses(NotFound),
)
@also_for("play", "key")
async def list_seasons(
    caller: SignedIn,
    club_id: Annotated[str | None, Query(max_length=64, description="This club's.")] = None,
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Page[seasons.Season]:
    return await caller.read_small(rankings.seasons_of, club_id, limit, cursor)


@router.post(
    "/seasons",
    status_code=201,
    summary="End the current season and open the next",
    openapi_extra=refuses(NotAdmin, NotOwner, NotFound, Muted, RateLimited),
)
async def open_season(
    body: NewSeason, caller: SignedIn, services: Services, key: IdempotencyKey = None
) -> seasons.Season:
    """For an admin, or the club's owner. A season's boards hold the games that end in it."""
    services.limits.spend(Limit.CLUB_CHANGES, caller.user_id)
    repeat = request_key(key, "season", body.name, body.club_id)
    return await caller.write(open_next, body.name, body.club_id, repeat)


@router.get("/achievements", response_model=AchievementPage, summary="Your achievements")
@also_for("play")
async def list_achievements(
    caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None
) -> Page[View]:
    """All of them; `earned_at` is null for those still to earn."""
    earned = await caller.read(progress.awards_of)
    items = [{**vars(each), "earned_at": earned.get(each.id)} for each in ACHIEVEMENTS.values()]
    return page_of(items, limit, cursor)
