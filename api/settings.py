"""Settings, from the environment or a .env file in the working folder."""

import difflib
import ipaddress
import os
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
)

from api import env_file
from domain.errors import SetupError
from domain.players.sign_ups import SignUps

MIN_SECRET_LENGTH = 32

_PREFIX = "DICEHALL_"
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+")
_DEFAULT_PORT = re.compile(r"^(http://.+):80$|^(https://.+):443$")
_PATH = re.compile(r"(/(?!\.+(/|$))[\w.~-]+)*", re.ASCII)
_QUOTED = re.compile(r"""(["'])(.*)\1""")
# Kubernetes sets such names for each service, as DICEHALL_DATABASE_PORT for dicehall-database.
_OF_A_SERVICE = re.compile(r"_(HOST|PORT|USER)(_|$)")


def _split_commas(value: object) -> object:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


CommaSeparated = Annotated[list[str], BeforeValidator(_split_commas)]
AnyCase = BeforeValidator(_lower_case)


class Settings(BaseModel):
    database_url: SecretStr = SecretStr("sqlite:///dicehall.db")
    secret_key: SecretStr | None = None
    metrics_token: SecretStr | None = None
    cors_origins: CommaSeparated = []
    trusted_proxies: CommaSeparated = []
    root_path: str = ""
    games: CommaSeparated = []
    sign_ups: Annotated[SignUps, AnyCase] = "open"
    rate_limits: Annotated[Literal["on", "off"], AnyCase] = "on"
    interruption_seconds: Annotated[PositiveInt | Literal["off"], AnyCase] = 120
    log_level: Annotated[Literal["info", "warning", "error"], AnyCase] = "info"

    @field_validator("secret_key", "metrics_token")
    @classmethod
    def _is_hard_to_guess(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is None:
            return None
        if re.fullmatch(r"\$\{\w+\}", secret.get_secret_value()):
            raise ValueError("must be the secret itself, as ${NAME} is not expanded")
        if len(secret.get_secret_value()) < MIN_SECRET_LENGTH:
            raise ValueError(f"must be at least {MIN_SECRET_LENGTH} characters, or left unset")
        return secret

    @field_validator("metrics_token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[!-~]+", token.get_secret_value()):
            raise ValueError("must be ASCII with no spaces, as it is sent in a header")
        return token

    @field_validator("cors_origins")
    @classmethod
    def _are_origins(cls, given: list[str]) -> list[str]:
        origins = [origin.lower().rstrip("/") for origin in given]
        for origin in origins:
            if not _ORIGIN.fullmatch(origin):
                raise ValueError(f"{origin!a} is not an origin such as https://example.com, or *")
        # Browsers leave a scheme's default port out of the Origin header.
        return [_DEFAULT_PORT.sub(r"\1\2", origin) for origin in origins]

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, proxies: list[str]) -> list[str]:
        return [proxy if proxy == "*" else str(ipaddress.ip_network(proxy)) for proxy in proxies]

    @field_validator("root_path")
    @classmethod
    def _is_a_path(cls, given: str) -> str:
        path = f"/{given.strip().strip('/')}".rstrip("/")
        if not _PATH.fullmatch(path):
            raise ValueError(f"{given!a} is not a path such as /dice")
        return path


_FIELDS = {_PREFIX + field.upper(): field for field in Settings.model_fields}


def load_settings() -> Settings:
    """Raises SetupError, in one line, where a default would take the place of what was meant."""
    variables = _variables()
    settings = _settings_from(variables)
    if "DATABASE_URL" in variables and "database_url" not in settings.model_fields_set:
        raise SetupError(
            f"DATABASE_URL is set, but {_PREFIX}DATABASE_URL is not: set it to the same URL to use "
            "that database, or to sqlite:///dicehall.db for a local file"
        )
    return settings


def configured_games() -> list[str]:
    """For commands that may need no database."""
    return _settings_from(_variables()).games


def _variables() -> dict[str, str]:
    """Those that are not empty. The environment overrides the file."""
    variables = {}
    for name, given in [*env_file.read(Path(".env").absolute()).items(), *os.environ.items()]:
        # `docker run --env-file` keeps quotes. In the key they stay, as tokens are signed with it.
        quoted = name.upper() != f"{_PREFIX}SECRET_KEY" and _QUOTED.fullmatch(given)
        if value := quoted[2] if quoted else given:
            variables[name.upper()] = value
    return variables


def _settings_from(variables: dict[str, str]) -> Settings:
    for name in sorted(variables.keys() - _FIELDS.keys()):
        if meant := _setting_like(name):
            raise SetupError(f"{name!a} is not a setting: rename it to {meant}, or remove it")
    try:
        return Settings.model_validate(
            {field: variables[name] for name, field in _FIELDS.items() if name in variables}
        )
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise SetupError(f"{_PREFIX}{str(first['loc'][0]).upper()}: {reason}") from None


def _setting_like(name: str) -> str | None:
    if _OF_A_SERVICE.search(name):
        return None
    # The prefix is compared apart, or it would make any two short names look alike.
    words = re.findall(r"[A-Z0-9]+", name.replace("_DB", "_DATABASE"))
    endings = {field.upper().replace("_", ""): ours for ours, field in _FIELDS.items()}
    letters = "".join(words)
    prefix = "DICEHALL" if letters.startswith("DICEHALL") else "".join(words[:1])
    if not difflib.get_close_matches(prefix, ["DICEHALL"], cutoff=0.8):
        return None
    alike = difflib.get_close_matches(letters.removeprefix(prefix), endings, n=1, cutoff=0.8)
    return endings[alike[0]] if alike else None
