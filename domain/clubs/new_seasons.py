"""Who may open a season: a club's owner for that club, and an admin for any or for the site."""

from domain.clubs import membership
from domain.errors import NotAdmin, NotFound
from domain.ids import is_id
from domain.players import account_rows, admin_log, request_keys
from domain.players.request_keys import RequestKey
from domain.standings import seasons
from domain.standings.seasons import Season
from domain.storage.tables.clubs import ClubRow
from domain.storage.transaction import Transaction


def open_next(
    tx: Transaction, user_id: str, name: str, club_id: str | None, request: RequestKey | None
) -> Season:
    is_admin = account_rows.lock(tx, user_id).admin
    as_admin = club_id is None or (is_admin and not membership.is_owner(tx, user_id, club_id))
    if club_id is None:
        if not is_admin:
            raise NotAdmin("Only an admin may open the site's seasons. An owner sends `club_id`.")
    elif not as_admin:
        membership.lock_as_owner(tx, user_id, club_id)
    elif not (is_id(club_id) and membership.lock_club(tx, ClubRow.id == club_id)):
        raise NotFound(membership.NO_SUCH_CLUB)

    def make() -> str:
        account_rows.lock_to_speak(tx, user_id)
        season_id = seasons.open_next(tx, club_id, name)
        if as_admin:
            admin_log.note(tx, user_id, "open_season", subject_id=season_id)
        return season_id

    return seasons.read(tx, request_keys.once(tx, user_id, request, make))
