from pydantic import Field

from api.schemas.base import Paged
from api.schemas.games import Game
from domain.replies import Reply


class ReplayStep(Reply):
    move: int = Field(description="From 0, which is the start.")
    game: Game = Field(description="As it stood after that move, without deadlines.")


class ReplayPage(Paged[ReplayStep]):
    pass
