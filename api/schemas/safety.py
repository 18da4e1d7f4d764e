from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints

from api.schemas.base import Body, Paged
from api.schemas.clubs import GivenId
from domain.players import names
from domain.players.blocks import Block
from domain.players.notices import Notice

LAST_SEQ = 2**31 - 1

Reason = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=500),
    AfterValidator(names.check_note),
]


class NewReport(Body):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"user_id": "latest", "reason": "An offensive name"}]}
    )

    user_id: GivenId
    reason: Reason
    game_id: GivenId | None = None
    seq: int | None = Field(
        None, ge=1, le=LAST_SEQ, description="A chat line of that account in that game."
    )


class BlockPage(Paged[Block]):
    pass


class NoticePage(Paged[Notice]):
    pass
