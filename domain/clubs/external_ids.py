"""What a club's own app calls the accounts that its keys made."""

from collections.abc import Collection

from sqlalchemy import func
from sqlmodel import col, select

from domain.storage.tables import UserRow
from domain.storage.tables.clubs import ExternalIdRow
from domain.storage.transaction import Transaction

# Of a deleted account only a digest may be left.
_LIVING = (
    select(ExternalIdRow.external_id, ExternalIdRow.user_id)
    .join(UserRow)
    .where(~col(UserRow.deleted))
)


def count(tx: Transaction, club_id: str) -> int:
    """How many accounts would go with the club, members or not."""
    made = _LIVING.where(ExternalIdRow.club_id == club_id).subquery()
    return tx.session.exec(select(func.count()).select_from(made)).one()


def has_any(tx: Transaction, club_id: str) -> bool:
    made = _LIVING.where(ExternalIdRow.club_id == club_id)
    return tx.session.exec(made.limit(1)).first() is not None


def accounts_of(tx: Transaction, club_id: str, external_ids: Collection[str]) -> dict[str, str]:
    named = col(ExternalIdRow.external_id).in_(external_ids)
    return dict(tx.session.exec(_LIVING.where(ExternalIdRow.club_id == club_id, named)).all())


def of_accounts(tx: Transaction, club_id: str, user_ids: Collection[str]) -> dict[str, str]:
    # The club is checked here, as the database might look through all of a large one's ids.
    theirs = _LIVING.add_columns(col(ExternalIdRow.club_id)).where(
        col(ExternalIdRow.user_id).in_(user_ids)
    )
    return {user_id: id_ for id_, user_id, club in tx.session.execute(theirs) if club == club_id}
