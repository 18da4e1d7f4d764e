import re
from datetime import date, datetime
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from api.schemas.accounts import DisplayName
from api.schemas.base import Body, Paged, one_of
from api.schemas.kind_schemas import FromKinds
from domain.replies import Reply
from domain.standings import boards

BoardName = Annotated[str, FromKinds(lambda kinds: one_of(boards.names(kinds)))]


def _written_as_date(given: object) -> object:
    """Pydantic would also take a number, as seconds since 1970."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", str(given)):
        raise ValueError("must be a date, written as 2026-12-21")
    return given


Date = Annotated[date, BeforeValidator(_written_as_date)]


class BoardEntry(Reply):
    rank: int = Field(description="Equal values share a rank.")
    user_id: str
    username: str
    display_name: str
    value: int = Field(
        description="The best score or the wins, by kind; in a league, their total; or the rating."
    )
    achieved_at: datetime


class BoardPage(Paged[BoardEntry]):
    pass


class AroundMe(Reply):
    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    entry: BoardEntry | None = Field(description="Null if you are not on this board.")
    above: list[BoardEntry]
    below: list[BoardEntry]
    games_left: int | None = Field(
        None, description="Only in a league: how many more games that you start today will count."
    )


class NewSeason(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Spring"}]})

    name: DisplayName
    club_id: str | None = Field(None, max_length=64, description="Without it, the site's.")


class Season(Reply):
    id: str
    name: str
    club_id: str | None
    started_at: datetime
    ended_at: datetime | None = Field(description="Null for the current season.")


class SeasonPage(Paged[Season]):
    pass


class Achievement(Reply):
    id: str
    name: str
    description: str
    xp: int
    dice_skin: str | None = Field(description="The skin that it unlocks.")
    earned_at: datetime | None


class AchievementPage(Paged[Achievement]):
    pass
