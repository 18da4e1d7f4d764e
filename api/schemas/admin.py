import datetime as dt

from pydantic import ConfigDict, Field

from api.schemas.accounts import DisplayName, Username
from api.schemas.base import Body, Paged
from api.schemas.safety import Reason, Report
from domain.games.game import Status
from domain.replies import Reply


class AccountChange(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"reason": "Spam", "muted": True}]})

    reason: Reason
    display_name: DisplayName | None = None
    username: Username | None = Field(
        None, description="Its owner gets a notice, and can sign in by the old one until then."
    )
    banned: bool | None = None
    muted: bool | None = None
    ranked: bool | None = None


class Grounds(Body):
    reason: Reason | None = Field(None, examples=["Dealt with"])


class AdminUser(Reply):
    id: str
    username: str
    display_name: str
    guest: bool
    external: bool = Field(description="Made by a club's key.")
    admin: bool
    banned: bool
    muted: bool
    ranked: bool
    created_at: dt.datetime


class AdminUserPage(Paged[AdminUser]):
    pass


class AdminReport(Report):
    reporter_id: str
    reporter_name: str
    display_name: str = Field(description="The reported account's, when it was reported.")
    text: str | None = Field(description="As reported; empty once its author is deleted.")
    closed_at: dt.datetime | None
    account: AdminUser | None = Field(description="As it is now; null once it is deleted.")
    game_status: Status | None = Field(description="Now, if the report names a game.")
    line_removed: bool


class AdminReportPage(Paged[AdminReport]):
    pass


class LogEntry(Reply):
    id: str
    at: dt.datetime
    admin_id: str | None = Field(description="Null for the command line.")
    admin_name: str | None
    action: str = Field(description="Such as `ban`, `remove_chat` or `close_report`.")
    user_id: str | None = Field(description="The account that it was done to.")
    user_name: str | None
    subject_id: str | None = Field(description="The game, report, club, tournament or season.")
    seq: int | None = Field(description="Of a removed chat line.")
    reason: str | None


class LogPage(Paged[LogEntry]):
    pass


class Day(Reply):
    date: dt.date = Field(description="In UTC.")
    players: int = Field(description="The accounts in those games.")
    games: int = Field(description="Made that day, and started.")


class KindStats(Reply):
    kind: str
    games: int
    abandoned: int = Field(
        description="Cancelled, left by a player who resigned or timed out, or idle for a day."
    )
    abandoned_share: float = Field(description="From 0 to 1.")


class SiteStats(Reply):
    accounts: int
    online: int
    games_in_play: int
    days: list[Day] = Field(description="30 days, ending with today.")
    kinds: list[KindStats] = Field(description="The games of those days, the most played first.")
    abandoned_share: float = Field(description="Of the games of every kind, from 0 to 1.")
