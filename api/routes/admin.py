from typing import Annotated

from fastapi import Depends, Query, Response

from api.http import routing
from api.http.game_replies import page_reply, shown_page
from api.http.routing import Cursor, GameId, PageSize, refuses
from api.http.security import SignedIn
from api.routes.common import Seq
from api.schemas.accounts import UserId
from api.schemas.admin import AccountChange, AdminReportPage, AdminUserPage, Grounds, LogPage
from api.schemas.base import KindName
from api.schemas.clubs import ClubPage
from api.schemas.games import GamePage
from api.schemas.safety import Reason
from dicehall.engine.errors import GameNotActive
from domain.clubs import clubs
from domain.errors import GameNotFinished, KindUnavailable, UsernameTaken
from domain.games import listings
from domain.games.results import voiding
from domain.moderation import powers, reports, stats
from domain.moderation.powers import Amendment, Authority
from domain.paging import Page
from domain.players import admin_log, directory
from domain.players.caller import Admin
from domain.standings.board_pages import SaneTime

router = routing.router("Admin", "/v1/admin")


async def _admin(caller: SignedIn) -> Admin:
    """Each transaction checks the role again. This refuses others before their input is judged."""
    admin = Admin(*caller)
    await admin.confirm()
    return admin


AsAdmin = Annotated[Admin, Depends(_admin)]
Why = Annotated[Reason | None, Query(description="For the log.")]


@router.get("/users", response_model=AdminUserPage, summary="Find accounts")
async def admin_find_users(
    admin: AsAdmin,
    q: Annotated[
        str,
        Query(
            max_length=100,
            pattern=r"^[^\x00]*$",
            description="The start of a username or display name, in any letter case, or an id.",
        ),
    ] = "",
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Page[directory.AdminUser]:
    return await admin.read(lambda tx, _: directory.search(tx, q, limit, cursor))


@router.patch(
    "/users/{user_id}",
    summary="Rename, ban, mute or unrank an account, or undo that",
    openapi_extra=refuses(UsernameTaken),
)
async def admin_update_user(
    user_id: UserId, body: AccountChange, admin: AsAdmin
) -> directory.AdminUser:
    """A ban ends its logins and streams, resigns its games, and takes it off the boards."""
    amendment = Amendment(**body.model_dump(exclude={"reason"}))
    return await powers.amend(Authority(admin.hall.db, admin), user_id, amendment, body.reason)


@router.delete("/users/{user_id}", status_code=204, summary="Delete an account")
async def admin_delete_user(user_id: UserId, admin: AsAdmin, reason: Why = None) -> None:
    """As if its owner had deleted it. A club of theirs that others depend on stays, ownerless."""
    await powers.delete_account(Authority(admin.hall.db, admin), user_id, reason)


@router.get(
    "/users/{user_id}/games",
    response_model=GamePage,
    summary="An account's ranked games, newest first",
)
async def admin_list_games(
    user_id: UserId,
    admin: AsAdmin,
    kind: KindName | None = None,
    finished_at: Annotated[
        SaneTime | None, Query(description="A board entry's `achieved_at` finds its game.")
    ] = None,
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Response:
    """An admin may read each as a spectator, without its chat unless it has been reported."""
    page = await shown_page(
        admin, lambda tx, _: listings.ranked_games_of(tx, user_id, kind, finished_at, limit, cursor)
    )
    return page_reply(page)


@router.get(
    "/ownerless-clubs",
    response_model=ClubPage,
    summary="Clubs whose owner is banned or deleted, newest first",
)
async def admin_list_ownerless(
    admin: AsAdmin, limit: PageSize = 50, cursor: Cursor = None
) -> Page[clubs.Club]:
    """At `/v1/clubs/{id}`, an admin may list such a club's members, pass it to one, or close it."""
    return await admin.read(clubs.ownerless, limit, cursor)


@router.delete("/games/{game_id}/events/{seq}", status_code=204, summary="Remove a chat line")
async def admin_remove_chat(
    game_id: GameId,
    seq: Seq,
    admin: AsAdmin,
    reason: Why = None,
) -> None:
    """Its text is emptied, and the game logs `chat_removed` so that open pages drop it."""
    await admin.write(powers.remove_chat, game_id, seq, reason)


@router.post(
    "/games/{game_id}/cancel",
    status_code=204,
    summary="Cancel any unfinished game",
    openapi_extra=refuses(GameNotActive),
)
async def admin_cancel_game(game_id: GameId, admin: AsAdmin, body: Grounds | None = None) -> None:
    await admin.write(powers.cancel_game, game_id, body.reason if body else None)


@router.post(
    "/games/{game_id}/void",
    status_code=204,
    summary="Take back a finished game's result",
    openapi_extra=refuses(GameNotFinished, KindUnavailable),
)
async def admin_void_game(game_id: GameId, admin: AsAdmin, body: Grounds | None = None) -> None:
    """Boards, leagues and statistics become what they would be without it.

    Its achievements go too, and brackets stay. It cannot be undone, and a repeat changes nothing.
    """
    reason = body.reason if body else None
    await voiding.with_recounts(
        admin.hall.db, lambda ahead: admin.write(powers.void_game, game_id, reason, ahead)
    )


@router.get("/reports", response_model=AdminReportPage, summary="Open reports, newest first")
async def admin_list_reports(
    admin: AsAdmin, limit: PageSize = 50, cursor: Cursor = None
) -> Page[reports.AdminReport]:
    return await admin.read(lambda tx, _: reports.still_open(tx, limit, cursor))


@router.post("/reports/{report_id}/close", summary="Close a report")
async def admin_close_report(
    report_id: str, admin: AsAdmin, body: Grounds | None = None
) -> reports.AdminReport:
    return await admin.write(reports.close, report_id, body.reason if body else None)


@router.get("/log", response_model=LogPage, summary="What admins and operators did, newest first")
async def admin_read_log(
    admin: AsAdmin, limit: PageSize = 50, cursor: Cursor = None
) -> Page[admin_log.LogEntry]:
    return await admin.read(lambda tx, _: admin_log.entries(tx, limit, cursor))


@router.get("/stats", summary="How much the site is used")
async def admin_get_stats(admin: AsAdmin) -> stats.SiteStats:
    async with admin.long_slot():
        return await stats.of_site(admin.hall.db)
