"""What makes a game's file safe to edit, and plainer idempotency keys"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in "rules_fingerprint", "unfit_for", "outcome":
        op.add_column("games", sa.Column(name, sa.String()))
    _match_older_receipts_by_key()


def _match_older_receipts_by_key() -> None:
    """The fingerprint of a request for a club or a classic game had its fields in another form."""
    op.execute(
        "UPDATE receipts SET fingerprint = substr(fingerprint, 1, 0)"
        " WHERE game_id IN (SELECT id FROM clubs)"
        " OR game_id IN (SELECT id FROM tournaments WHERE kind IN ('race', 'three_dice'))"
        " OR (SELECT kind FROM games WHERE id = game_id) IN ('race', 'three_dice')"
        "  AND NOT EXISTS (SELECT 1 FROM events WHERE events.game_id = receipts.game_id"
        "   AND seq = first_event AND seq <= last_event AND type NOT IN ('created', 'joined'))"
    )
