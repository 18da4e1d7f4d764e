from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from api.schemas.accounts import DisplayName
from api.schemas.base import Body, Paged
from domain.clubs.clubs import CHAT, MEMBERS_OPEN_GAMES, PRIVATE_RESULTS, Club
from domain.clubs.keys import ClubKey
from domain.clubs.roster import ClubMember
from domain.players import names
from domain.players.accounts import User
from domain.replies import Reply

GivenId = Annotated[str, Field(max_length=64)]
ExternalId = Annotated[str, Field(min_length=1, max_length=128, pattern=r"^[^\x00-\x1f\x7f]*$")]


class NewClub(Body):
    name: DisplayName = Field(examples=["Thursday dice"])
    private_results: bool = Field(True, description=PRIVATE_RESULTS)
    chat: bool = Field(True, description=CHAT)
    members_open_games: bool = Field(True, description=MEMBERS_OPEN_GAMES)


class ClubChange(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Friday dice"}]})

    name: DisplayName | None = None
    owner_id: GivenId | None = Field(None, description="A member. It revokes the club's keys.")
    private_results: bool | None = Field(None, description=PRIVATE_RESULTS)
    chat: bool | None = Field(None, description=CHAT)
    members_open_games: bool | None = Field(None, description=MEMBERS_OPEN_GAMES)


class JoinCode(Body):
    code: str = Field(
        max_length=64,
        description="In any case; spaces and hyphens are ignored.",
        examples=["latest"],
    )


class ClubPage(Paged[Club]):
    pass


class ClubMemberPage(Paged[ClubMember]):
    pass


class ClubKeyPage(Paged[ClubKey]):
    pass


class ExternalSignIn(Body):
    external_id: ExternalId = Field(
        description="Your own id for the person, compared exactly.",
        examples=["chat-4711"],
    )
    display_name: Annotated[str, AfterValidator(names.fit_display_name)] | None = Field(
        None,
        description="It renames the account, unless that is muted. It is cut to 60 characters on "
        "one line, and left out if that makes no name.",
        examples=["Dana"],
    )
    scope: Literal["play"] | None = Field(
        None,
        description="`play` is safe in a browser: it plays, chats and reads in the club.",
    )


class ExternalToken(Reply):
    access_token: str
    token_type: Literal["bearer"] = "bearer"
    expires_in: int = Field(description="Seconds. Then ask again with the key.")
    user: User
