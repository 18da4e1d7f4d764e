import re
from datetime import date, datetime
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field, GetPydanticSchema

from api.schemas.accounts import DisplayName
from api.schemas.base import Body, Paged, one_of
from api.schemas.kind_schemas import FromKinds
from domain.replies import Reply
from domain.standings import boards
from domain.standings.board_pages import BoardEntry
from domain.standings.seasons import Season

BoardName = Annotated[str, FromKinds(lambda kinds: one_of(boards.names(kinds)))]
Period = Annotated[str, GetPydanticSchema(lambda _, schema_of: schema_of(one_of(boards.PERIODS)))]


def _written_as_date(given: object) -> object:
    """Pydantic would also take a number, as seconds since 1970."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", str(given)):
        raise ValueError("must be a date, written as 2026-12-21")
    return given


Date = Annotated[date, BeforeValidator(_written_as_date)]


class BoardPage(Paged[BoardEntry]):
    pass


class NewSeason(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Spring"}]})

    name: DisplayName
    club_id: str | None = Field(None, max_length=64, description="Without it, the site's.")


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
