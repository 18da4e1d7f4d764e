from datetime import datetime
from typing import Annotated

from pydantic import ConfigDict, Field

from api.schemas.base import Paged, Reply, one_of
from api.schemas.late import FromKinds
from domain.standings import boards

BoardName = Annotated[str, FromKinds(lambda kinds: one_of(boards.names(kinds)))]


class BoardEntry(Reply):
    rank: int = Field(description="Equal values share a rank.")
    user_id: str
    username: str
    display_name: str
    value: int = Field(
        description="The best score or the wins, by kind. In a league, the total of either."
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


class Achievement(Reply):
    id: str
    name: str
    description: str
    xp: int
    dice_skin: str | None = Field(description="The skin that it unlocks.")
    earned_at: datetime | None


class AchievementPage(Paged[Achievement]):
    pass
