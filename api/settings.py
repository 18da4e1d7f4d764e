"""Settings, from the environment or a .env file in the working folder."""

import codecs
import ipaddress
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from domain.errors import SetupError

MIN_SECRET_LENGTH = 32

_ENV_FILE = Path(".env")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+")


def _split_commas(value: object) -> object:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


CommaSeparated = Annotated[list[str], NoDecode, BeforeValidator(_split_commas)]
AnyCase = BeforeValidator(_lower_case)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DICEHALL_", env_ignore_empty=True, extra="ignore")

    database_url: SecretStr = SecretStr("sqlite:///dicehall.db")
    secret_key: SecretStr | None = None
    cors_origins: CommaSeparated = []
    trusted_proxies: CommaSeparated = []
    games: CommaSeparated = []
    sign_ups: Annotated[Literal["open", "no_guests", "closed"], AnyCase] = "open"
    rate_limits: Annotated[Literal["on", "off"], AnyCase] = "on"
    log_level: Annotated[Literal["info", "warning", "error"], AnyCase] = "info"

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


def load_settings() -> Settings:
    try:
        return Settings(_env_file=_ENV_FILE, _env_file_encoding=_env_file_encoding())
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise SetupError(f"DICEHALL_{str(first['loc'][0]).upper()}: {reason}") from None
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", "it is not UTF-8 or UTF-16 text")
        raise SetupError(f"cannot read {_ENV_FILE}: {reason}") from None


def _env_file_encoding() -> str:
    """Windows editors and PowerShell write byte-order marks, which would hide the first name."""
    start = _ENV_FILE.read_bytes()[:2] if _ENV_FILE.is_file() else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
