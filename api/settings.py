"""Settings, from the environment or a .env file in the working folder."""

import codecs
import difflib
import io
import ipaddress
import logging
import multiprocessing
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import parse_stream
from pydantic import BeforeValidator, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from domain.errors import SetupError
from domain.players.sign_ups import SignUps

log = logging.getLogger(__name__)
# We report the lines that it cannot parse, with the setting's name.
logging.getLogger("dotenv").setLevel(logging.ERROR)

MIN_SECRET_LENGTH = 32

_PREFIX = "DICEHALL_"
_ENV_FILE = Path(".env")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+")
_PATH = re.compile(r"(/(?!\.+(/|$))[\w.~-]+)*", re.ASCII)
_QUOTED = re.compile(r"""(["'])(.*)\1""")
_OUR_NAME = re.compile(rf"{_PREFIX}\w+", re.ASCII | re.IGNORECASE)


def _split_commas(value: object) -> object:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _unquoted(value: object) -> object:
    quoted = _QUOTED.fullmatch(value) if isinstance(value, str) else None
    return quoted[2] if quoted else value


CommaSeparated = Annotated[list[str], NoDecode, BeforeValidator(_split_commas)]
AnyCase = BeforeValidator(_lower_case)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, extra="ignore")

    database_url: SecretStr = SecretStr("sqlite:///dicehall.db")
    secret_key: SecretStr | None = None
    cors_origins: CommaSeparated = []
    trusted_proxies: CommaSeparated = []
    root_path: str = ""
    games: CommaSeparated = []
    sign_ups: Annotated[SignUps, AnyCase] = "open"
    rate_limits: Annotated[Literal["on", "off"], AnyCase] = "on"
    log_level: Annotated[Literal["info", "warning", "error"], AnyCase] = "info"

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, object]) -> dict[str, object]:
        """`docker run --env-file` keeps them. In a key they stay, as tokens are signed with it."""
        return {
            name: value if name == "secret_key" else _unquoted(value)
            for name, value in given.items()
        }

    @field_validator("secret_key")
    @classmethod
    def _is_long_enough(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and len(key.get_secret_value()) < MIN_SECRET_LENGTH:
            raise ValueError(f"must be at least {MIN_SECRET_LENGTH} characters, or left unset")
        return key

    @field_validator("cors_origins")
    @classmethod
    def _are_origins(cls, given: list[str]) -> list[str]:
        origins = [origin.lower().rstrip("/") for origin in given]
        for origin in origins:
            if not _ORIGIN.fullmatch(origin):
                raise ValueError(f"{origin!a} is not an origin such as https://example.com, or *")
        return origins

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


def load_settings() -> Settings:
    try:
        encoding = _env_file_encoding()
        # A worker's parent has said it all already.
        if multiprocessing.parent_process() is None:
            for doubt in _doubts(encoding):
                _warn_once(doubt)
        return Settings(_env_file=_ENV_FILE, _env_file_encoding=encoding)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise SetupError(f"{_PREFIX}{str(first['loc'][0]).upper()}: {reason}") from None
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", "it is not UTF-8 or UTF-16 text")
        raise SetupError(f"cannot read {_ENV_FILE}: {reason}") from None


def _env_file_encoding() -> str:
    """Windows editors and PowerShell write byte-order marks, which would hide the first name."""
    start = _ENV_FILE.read_bytes()[:2] if _ENV_FILE.is_file() else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


@cache
def _warn_once(message: str) -> None:
    log.warning(message)


def _doubts(encoding: str) -> Iterator[str]:
    """What looks meant for us and will be ignored. No value is quoted: it may be a secret."""
    given: dict[str, str] = {}
    text = _ENV_FILE.read_text(encoding) if _ENV_FILE.is_file() else ""
    for entry in parse_stream(io.StringIO(text)):
        if entry.key and entry.value is not None:
            given[entry.key] = entry.value
        elif entry.key or entry.error:
            source, line = entry.original
            # An entry begins with the blank lines before it.
            line += source.removesuffix(source.lstrip()).count("\n")
            name = f" ({found[0]})" if (found := _OUR_NAME.search(source)) else ""
            yield f"{_ENV_FILE} line {line}{name} is ignored, as it is not NAME=value"
    names = {name.upper() for name, value in [*given.items(), *os.environ.items()] if value}
    yield from _misspellings(sorted(names))
    if "DATABASE_URL" in names and f"{_PREFIX}DATABASE_URL" not in names:
        yield (
            "DATABASE_URL is ignored, and data goes into the local file dicehall.db; "
            f"set {_PREFIX}DATABASE_URL"
        )


def _misspellings(names: Iterable[str]) -> Iterator[str]:
    ours = [_PREFIX + field.upper() for field in Settings.model_fields]
    for name in names:
        alike = difflib.get_close_matches(name, ours, n=1, cutoff=0.85)
        if name not in ours and (alike or name.startswith(_PREFIX)):
            hint = f"; did you mean {alike[0]}?" if alike else ""
            yield f"{name!a} is ignored, as there is no such setting{hint}"
