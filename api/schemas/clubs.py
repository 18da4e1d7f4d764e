from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from api.schemas.accounts import DisplayName, User
from api.schemas.base import Body, Paged
from domain.replies import Reply

GivenId = Annotated[str, Field(max_length=64)]
ExternalId = Annotated[str, Field(min_length=1, max_length=128, pattern=r"^[^\x00-\x1f\x7f]*$")]

_PRIVATE = "Games opened while it is true count on the club's boards alone, not the site's."


class NewClub(Body):
    name: DisplayName = Field(examples=["Thursday dice"])
    private_results: bool = Field(True, description=_PRIVATE)


class ClubChange(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Friday dice"}]})

    name: DisplayName | None = None
    owner_id: GivenId | None = Field(None, description="A member. It revokes the club's keys.")
    private_results: bool | None = Field(None, description=_PRIVATE)


class JoinCode(Body):
    code: str = Field(
        max_length=64,
        description="In any case; spaces and hyphens are ignored.",
        examples=["latest"],
    )


class Club(Reply):
    id: str
    name: str
    owner_id: str
    members: int = Field(description="How many, with the owner.")
    join_code: str | None = Field(description="Null for all but the owner.")
    created_at: datetime
    private_results: bool = Field(description=_PRIVATE)


class ClubPreview(Reply):
    name: str
    members: int = Field(description="How many, with the owner.")
    private_results: bool = Field(description=_PRIVATE)


class ClubPage(Paged[Club]):
    pass


class ClubMember(Reply):
    user_id: str
    username: str
    display_name: str
    external: bool = Field(description="Made by a club's key, so it cannot own a club.")
    external_id: str | None = Field(None, description="Only for a key, and for the owner.")
    joined_at: datetime
    banned: bool = Field(description="By the site's admins. It keeps its place, but cannot play.")


class ClubMemberPage(Paged[ClubMember]):
    pass


class ClubKey(Reply):
    id: str
    created_at: datetime


class NewClubKey(ClubKey):
    key: str | None = Field(description="Shown once: null in the reply to a repeat.")


class ClubKeyPage(Paged[ClubKey]):
    pass


class ExternalSignIn(Body):
    external_id: ExternalId = Field(
        description="Your own id for the person, compared exactly.",
        examples=["chat-4711"],
    )
    display_name: DisplayName | None = Field(
        None, description="It renames the account, unless that is muted.", examples=["Dana"]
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
