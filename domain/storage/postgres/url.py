"""URLs as libpq, hosting providers and other frameworks write them, in the form asyncpg takes."""

import re
import ssl
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode

from domain.errors import SetupError

_CONNECT_SECONDS = 3
_URL = re.compile(
    r"[^/]+//(?:(?P<login>[^/?]*)@)?(?P<hosts>[^/?]*)(?P<path>/[^?]*)?(?:\?(?P<query>.*))?"
)
_HOST = re.compile(r"(?:\[(?P<ipv6>[^]]+)\]|(?P<name>[^:\[\]]*))(?::(?P<port>\d*))?")
_INVALID = "is not a valid PostgreSQL URL; a / or ? in its password must be written %2F or %3F"

# asyncpg would send each of these to the server as a setting, which the server would refuse.
_NOT_NEEDED = {
    # Dead connections are found by our own time limits.
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    "tcp_user_timeout",
    *("client_encoding", "fallback_application_name", "load_balance_hosts"),
    *("sslcompression", "sslsni"),
    # Meant for other frameworks' pools, or for the provider.
    *("connection_limit", "pool_timeout", "pgbouncer", "prepared_statement_cache_size", "supa"),
}
# Safeguards that asyncpg lacks, each with the values that do not insist on it.
_SAFEGUARDS = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
}
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}


class Host(NamedTuple):
    """What is left out comes from PGHOST and PGPORT, or their defaults."""

    name: str | None
    port: int | None


class Address(NamedTuple):
    hosts: list[Host]
    # All else in the URL.
    dsn: str
    # For each host.
    connect_seconds: float


def parse(url: str, name: str) -> Address:
    """`name` is what a refusal calls the URL. None quotes it, as it holds a password."""
    parts = _URL.fullmatch(url)
    if parts is None:
        raise SetupError(f"{name} {_INVALID}")
    options = dict(parse_qsl(parts["query"] or ""))
    try:
        hosts = _hosts(parts["hosts"] or options.pop("host", ""), options.pop("port", ""))
    except ValueError:
        raise SetupError(f"{name} {_INVALID}") from None
    seconds = options.pop("connect_timeout", "0")
    if not seconds.isdecimal():
        raise SetupError(f"{name} needs a whole number of seconds for connect_timeout")
    _settle_security(options, name)
    if schema := options.pop("schema", None):
        options.setdefault("search_path", schema)
    if len(hosts) > 1:
        options.setdefault("target_session_attrs", "read-write")
    options.setdefault("application_name", "dicehall")
    query = urlencode({key: value for key, value in options.items() if key not in _NOT_NEEDED})
    login = quote(parts["login"] or "", safe=":%")
    dsn = f"postgresql://{login}@{parts['path'] or ''}?{query}"
    return Address(hosts, dsn, int(seconds) or _CONNECT_SECONDS)


def _hosts(listed: str, listed_ports: str) -> list[Host]:
    specs, ports = listed.split(","), listed_ports.split(",")
    if len(ports) == 1:
        ports *= len(specs)
    return [_host(spec, port) for spec, port in zip(specs, ports, strict=True)]


def _host(spec: str, default_port: str) -> Host:
    parts = _HOST.fullmatch(spec)
    if parts is None:
        raise ValueError
    port = parts["port"] or default_port
    if port and not 0 < int(port) < 2**16:
        raise ValueError
    return Host(unquote(parts["ipv6"] or parts["name"]) or None, int(port) if port else None)


def _settle_security(options: dict[str, str], name: str) -> None:
    for option, lenient in _SAFEGUARDS.items():
        if option in options and options.pop(option) not in lenient:
            raise SetupError(
                f"{name} insists on {option}, which the PostgreSQL driver cannot do; to be sure "
                "of the server, replace it with sslmode=verify-full&sslrootcert=system"
            )
    for option in ("ssl", "requiressl"):
        if wish := options.pop(option, "").lower():
            options.setdefault("sslmode", _SSL_MODES.get(wish, wish))
    if options.get("sslrootcert") == "system":
        bundle = ssl.get_default_verify_paths().cafile
        if bundle is None:
            raise SetupError(
                f"{name} has sslrootcert=system, but Python knows of no file of this system's "
                "certificates; name one there, or in SSL_CERT_FILE"
            )
        # Anyone can get a certificate from a public authority, so the host's name must match.
        options |= {"sslrootcert": bundle, "sslmode": "verify-full"}
