"""URLs as libpq, hosting providers and other frameworks write them, in the form asyncpg takes."""

import ssl
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from dicehall.engine.errors import SetupError

_CONNECT_SECONDS = 3
_INVALID = "is not a valid PostgreSQL URL; a / or ? in its password must be written %2F or %3F"

# asyncpg would send each of these to the server as a setting, which the server would refuse.
_NOT_NEEDED = {
    # Dead connections are found by our own time limits.
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    "tcp_user_timeout",
    # The host that takes writes is found by asking each.
    *("target_session_attrs", "targetServerType"),
    *("client_encoding", "fallback_application_name", "load_balance_hosts"),
    *("sslcompression", "sslsni"),
    # Meant for other frameworks' pools, or for the provider.
    *("connection_limit", "pool_timeout", "pgbouncer", "prepared_statement_cache_size", "supa"),
}
# Other frameworks' names for libpq's options and the server's settings.
_SYNONYMS = {
    "schema": "search_path",
    "currentSchema": "search_path",
    "ApplicationName": "application_name",
    "connectTimeout": "connect_timeout",
    "database": "dbname",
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
    jdbc = url.startswith("jdbc:")
    try:
        # Passwords are pasted with characters such as # and [, which urlsplit would act on.
        parts = urlsplit(quote(url.removeprefix("jdbc:"), safe=":/?@,&=%+"))
        login = {"user": parts.username, "password": parts.password, "dbname": parts.path[1:]}
        # As in libpq, the query has the last word.
        options = {key: unquote(value) for key, value in login.items() if value}
        options |= _options(parts.query, jdbc)
        listed = parts.netloc.rpartition("@")[2]
        hosts = _hosts(listed, options.pop("host", ""), options.pop("port", ""))
    except ValueError:
        raise SetupError(f"{name} {_INVALID}") from None
    if "hostaddr" in options:
        raise SetupError(
            f"{name} has hostaddr, which the PostgreSQL driver lacks; give that address as the host"
        )
    seconds = options.pop("connect_timeout", "0")
    if not seconds.isdecimal():
        raise SetupError(f"{name} needs a whole number of seconds for connect_timeout")
    _settle_security(options, name)
    options.setdefault("application_name", "dicehall")
    query = urlencode({key: value for key, value in options.items() if key not in _NOT_NEEDED})
    return Address(hosts, f"postgresql://?{query}", int(seconds) or _CONNECT_SECONDS)


def _options(query: str, jdbc: bool) -> dict[str, str]:
    options = dict(parse_qsl(query, keep_blank_values=True))
    if jdbc and options.get("ssl", "false").lower() in ("true", ""):
        options["ssl"] = "verify-full"
    if not jdbc:
        # To libpq a + is no space. But frameworks write one between the words of `options`.
        literal = parse_qsl(query.replace("+", "%2B"))
        options |= {key: value for key, value in literal if key != "options"}
    return {_SYNONYMS.get(key, key): value for key, value in options.items() if value}


def _hosts(listed: str, query_hosts: str, query_ports: str) -> list[Host]:
    hosts = [_listed_host(spec) for spec in listed.split(",")]
    ports = [host.port for host in hosts]
    if query_ports:
        ports = [urlsplit(f"//:{port}").port for port in query_ports.split(",")]
    if query_hosts:
        hosts = [_query_host(spec) for spec in query_hosts.split(",")]
    if len(ports) == 1:
        ports *= len(hosts)
    return [
        Host(host.name, port if query_ports else host.port or port)
        for host, port in zip(hosts, ports, strict=True)
    ]


def _listed_host(spec: str) -> Host:
    """Only an IPv6 address's brackets are decoded first: a socket's folder may hold colons."""
    parts = urlsplit("//" + spec.replace("%5B", "[").replace("%5D", "]"))
    return Host(unquote(parts.hostname or "") or None, parts.port)


def _query_host(spec: str) -> Host:
    is_bare_ipv6 = spec.count(":") > 1 and not spec.startswith("[")
    return Host(spec, None) if spec.startswith("/") or is_bare_ipv6 else _listed_host(spec)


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
