from pydantic import ConfigDict, Field

from api.schemas.accounts import DisplayName, Username
from api.schemas.base import Body, Paged
from api.schemas.safety import Reason
from domain.moderation.reports import AdminReport
from domain.players.admin_log import LogEntry
from domain.players.directory import AdminUser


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


class AdminUserPage(Paged[AdminUser]):
    pass


class AdminReportPage(Paged[AdminReport]):
    pass


class LogPage(Paged[LogEntry]):
    pass
