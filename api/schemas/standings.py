from datetime import datetime

from pydantic import Field

from api.schemas.base import Paged, Reply


class BoardEntry(Reply):
    rank: int = Field(description="Equal values share a rank.")
    user_id: str
    username: str
    display_name: str
    value: int = Field(description="three_dice: the best score. race: wins.")
    achieved_at: datetime


class BoardPage(Paged[BoardEntry]):
    pass


class AroundMe(Reply):
    entry: BoardEntry | None = Field(description="Null if you are not on this board.")
    above: list[BoardEntry]
    below: list[BoardEntry]


class Achievement(Reply):
    id: str
    name: str
    description: str
    xp: int
    dice_skin: str | None = Field(description="The skin that it unlocks.")
    earned_at: datetime | None


class AchievementPage(Paged[Achievement]):
    pass
