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
    Field,
    SecretStr,
    ValidationError,
    field_validator,
)

from api import env_file
from dicehall.engine.errors import SetupError
from domain.players.sign_ups import SignUps

MIN_SECRET_LENGTH = 32
DEFAULT_PORT = 8000

_PREFIX = "DICEHALL_"
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+")
_PORT_OF_SCHEME = re.compile(r"^(http://.+):80$|^(https://.+):443$")
_PATH = re.compile(r"(/(?!\.+(/|$))[\w.~-]+)*", re.ASCII)
_QUOTED = re.compile(r"""(["'])(.*)\1""")
# What a shell would have replaced: ${NAME}, $(command), `command`, $NAME or %NAME%.
_UNEXPANDED_SECRET = re.compile(r"\$\{\w.*\}|\$\([\w /<].*\)|^`.*`$|^\$\w+$|^%\w+%$")
_UNEXPANDED_PATH = re.compile(r"\$[\w{(]|%\w+%|`")
# Kubernetes sets such names for each service, as DICEHALL_DATABASE_PORT for dicehall-database.
_OF_A_SERVICE = re.compile(r"_(HOST|PORT|USER)(_|$)")


def _split_commas(value: object) -> object:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _seconds_or_off(value: object) -> str:
    text = str(value).strip().lower()
    if not re.fullmatch(r"off|[1-9][0-9]{0,8}", text):
        raise ValueError("must be a whole number of seconds, such as 120, or off")
    return text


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
    interruption_seconds: Annotated[int | Literal["off"], BeforeValidator(_seconds_or_off)] = 120
    drain_seconds: Annotated[float, Field(ge=0, le=3600)] = 0
    log_level: Annotated[Literal["info", "warning", "error"], AnyCase] = "info"

    @field_validator("database_url")
    @classmethod
    def _names_the_file_that_was_meant(cls, url: SecretStr) -> SecretStr:
        """SQLite would make a new, empty file of whatever name it is given."""
        if (text := url.get_secret_value()).startswith("sqlite:"):
            if _UNEXPANDED_PATH.search(text):
                raise ValueError("must hold the file's own name, as ${NAME} is not expanded")
            if "?" in text or "=" in Path(text).name:
                raise ValueError("must end with the file's name, as a SQLite URL takes no options")
        return url

    @field_validator("secret_key", "metrics_token")
    @classmethod
    def _is_hard_to_guess(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is None:
            return None
        if _UNEXPANDED_SECRET.search(secret.get_secret_value()):
            raise ValueError("must be the secret itself: ${NAME} and $(command) are not expanded")
        if re.match(r"\s*#.* ", secret.get_secret_value()):
            raise ValueError("must be the secret itself, not a comment")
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
        return [_PORT_OF_SCHEME.sub(r"\1\2", origin) for origin in origins]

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
_BY_ENDING = {field.upper().replace("_", ""): name for name, field in _FIELDS.items()}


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


def configured_port() -> int:
    """Return `PORT`, which has no prefix because hosting platforms set it."""
    port = _variables().get("PORT", str(DEFAULT_PORT)).strip()
    if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
        raise SetupError(f"{_source_of('PORT')}: must be a number from 0 to 65535")
    return int(port)


def _variables() -> dict[str, str]:
    """Those that are not empty. The environment overrides the file."""
    return {name: line.value for name, line in _file().items() if line.value} | _environment()


def _environment() -> dict[str, str]:
    variables = {}
    for name, given in os.environ.items():
        # `docker run --env-file` keeps quotes.
        quoted = _QUOTED.fullmatch(given)
        if value := quoted[2] if quoted else given:
            variables[name.upper()] = value
    return variables


def _file() -> dict[str, env_file.Line]:
    """Other programs may share the file, but a line that seems meant for us must take effect."""
    lines: dict[str, env_file.Line] = {}
    for line in env_file.read(Path(".env").absolute()):
        if line.name in _FIELDS or line.name == "PORT":
            if (earlier := lines.get(line.name)) and earlier.value not in ("", line.value):
                raise line.refusal(f"is already set on line {earlier.number}: keep one of them")
            if "\ufffd" in line.value:
                raise line.refusal("is not UTF-8 text: save the file as UTF-8")
        elif meant := _setting_like(line.name):
            raise line.refusal(f"is not a setting: rename it to {meant}, or remove it")
        elif "DICEHALL" in _letters(line.name):
            raise line.refusal(f"is not a setting: there are {', '.join(_FIELDS)}")
        lines[line.name] = line
    given = lines.keys() | _environment().keys()
    for line in lines.values():
        meant = _BY_ENDING.get(_letters(line.name))
        if meant and meant not in given and line.value:
            raise line.refusal(
                f"lacks its prefix: rename it to {meant}, or if it is another program's, "
                f"add a line for {meant} too"
            )
    return lines


def _source_of(name: str) -> str:
    return name if name in _environment() else f".env line {_file()[name].number}: {name}"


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
        name = _PREFIX + str(first["loc"][0]).upper()
        raise SetupError(f"{_source_of(name)}: {reason}") from None


def _letters(name: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", name)


def _setting_like(name: str) -> str | None:
    if _OF_A_SERVICE.search(name):
        return None
    # The prefix is compared apart, or it would make any two short names look alike.
    words = re.findall(r"[A-Z0-9]+", name.replace("_DB", "_DATABASE"))
    letters = "".join(words)
    prefix = "DICEHALL" if letters.startswith("DICEHALL") else "".join(words[:1])
    if not difflib.get_close_matches(prefix, ["DICEHALL"], cutoff=0.8):
        return None
    alike = difflib.get_close_matches(letters.removeprefix(prefix), _BY_ENDING, n=1, cutoff=0.8)
    return _BY_ENDING[alike[0]] if alike else None
