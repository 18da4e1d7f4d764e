import re
from typing import Annotated, Literal

from fastapi import Path
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    StrictBool,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from api.schemas.base import Body, Paged
from domain.players import names, passwords
from domain.players.accounts import USERNAME_PATTERN, User
from domain.players.sign_ups import SignUps
from domain.replies import Reply

_EXAMPLE_ACCOUNT: dict[str, JsonValue] = {"username": "alice", "password": "correct horse"}


def _check_username(typed: str) -> str:
    if not re.fullmatch(USERNAME_PATTERN, username := typed.strip()):
        raise ValueError("must be 3 to 32 letters (A to Z), digits, dots, hyphens or underscores")
    return username


UserId = Annotated[
    str,
    Path(openapi_examples={"latest": {"summary": "The account last seen", "value": "latest"}}),
]
Username = Annotated[
    str,
    Field(json_schema_extra={"pattern": rf"^\s*{USERNAME_PATTERN}\s*$"}),
    AfterValidator(_check_username),
]
DisplayName = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=names.MAX_LENGTH),
    Field(json_schema_extra={"minLength": 1}),
    AfterValidator(names.check_display_name),
]
NewPassword = Annotated[
    str,
    Field(
        description="Not the username, and not a very common password.",
        json_schema_extra={"minLength": passwords.MIN_LENGTH, "maxLength": passwords.MAX_LENGTH},
        repr=False,
    ),
    AfterValidator(passwords.check_new),
]
# A bound also makes pydantic refuse lone surrogates, which a multipart form can carry.
_FormText = Annotated[str, Field(max_length=1024)]


class Claim(Body):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{**_EXAMPLE_ACCOUNT, "username": "bob"}]}
    )

    username: Username
    password: NewPassword

    @field_validator("password")
    @classmethod
    def _is_not_the_username(cls, password: str, info: ValidationInfo) -> str:
        if "username" not in info.data:
            return password
        return passwords.check_is_not_username(password, info.data["username"])


class Registration(Claim):
    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE_ACCOUNT]})

    display_name: DisplayName | None = None


class NewGuest(Body):
    display_name: DisplayName | None = Field(None, examples=["Visitor"])


class ProfileChange(Body):
    display_name: DisplayName | None = Field(None, examples=["Alice"])
    dice_skin: str | None = Field(None, examples=["classic"])
    listed: StrictBool | None = Field(
        None, description="False takes you off the site's boards, and true puts you back whole."
    )


class PasswordChange(Body):
    current_password: str = Field(examples=[_EXAMPLE_ACCOUNT["password"]], repr=False)
    new_password: NewPassword = Field(examples=[_EXAMPLE_ACCOUNT["password"]])


class TokenForm(BaseModel):
    """OAuth2 clients send other fields too, so unknown ones are ignored."""

    grant_type: Literal["password", "refresh_token"] = "password"
    username: _FormText = Field("", examples=[_EXAMPLE_ACCOUNT["username"]])
    password: _FormText = Field("", examples=[_EXAMPLE_ACCOUNT["password"]], repr=False)
    refresh_token: _FormText = Field("", repr=False)


class UserPage(Paged[User]):
    pass


class Site(Reply):
    sign_ups: SignUps = Field(description="`no_guests` takes only accounts with a password.")


class Tokens(Reply):
    access_token: str
    refresh_token: str
    token_type: Literal["bearer"] = "bearer"
    expires_in: int = Field(description="Seconds until the access token expires.")
    user: User
