"""Serving behind a proxy, which hides the client's address and may strip a prefix from paths."""

import ipaddress
import logging
import re
from collections.abc import Awaitable
from contextlib import suppress
from functools import lru_cache

from starlette.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger(__name__)

_UNLISTED = (
    "X-Forwarded-For from %s is ignored, so all its clients share one address's rate limits. "
    "If that is your proxy, add the address to DICEHALL_TRUSTED_PROXIES"
)
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([^:]+):\d+")
_LONGEST_ADDRESS = 64


class ForwardedFor:
    """Takes the last address in X-Forwarded-For that is not a listed proxy's.

    Proxies append, so anything before that is the client's own word. `*` therefore vouches only
    for whoever connects, and not for the addresses in the header.
    """

    def __init__(self, app: ASGIApp, proxies: list[str]) -> None:
        self._app = app
        self._any_peer = "*" in proxies
        self._networks = [ipaddress.ip_network(proxy) for proxy in proxies if proxy != "*"]
        self._is_listed = lru_cache(maxsize=4096)(self._in_networks)
        self._has_warned = False

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        lines = [value for name, value in scope.get("headers", ()) if name == b"x-forwarded-for"]
        if lines:
            peer = scope["client"][0] if scope.get("client") else ""
            if self._any_peer or self._is_listed(peer):
                self._take_client(scope, b",".join(lines).decode("latin-1").split(","))
            elif not self._has_warned:
                self._has_warned = True
                log.warning(_UNLISTED, peer)
        return self._app(scope, receive, send)

    def _take_client(self, scope: Scope, hops: list[str]) -> None:
        for hop in reversed(hops):
            if address := _without_port(hop.strip()[:_LONGEST_ADDRESS]):
                scope["client"] = (address, 0)
            if not self._is_listed(address):
                break

    def _in_networks(self, address: str) -> bool:
        with suppress(ValueError):
            parsed = ipaddress.ip_address(address)
            # A proxy that listens on IPv6 writes an IPv4 peer as ::ffff:10.0.0.5.
            plain = getattr(parsed, "ipv4_mapped", None) or parsed
            return any(parsed in network or plain in network for network in self._networks)
        return False


def _without_port(hop: str) -> str:
    match = _WITH_PORT.fullmatch(hop)
    return (match[1] or match[2]) if match else hop


class PrefixLocations:
    """Puts back the prefix that the proxy strips, so that no route need know of it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_prefixed(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [self._prefixed(*header) for header in message["headers"]]
            await send(message)

        await self._app(scope, receive, send_prefixed)

    def _prefixed(self, name: bytes, value: bytes) -> tuple[bytes, bytes]:
        is_our_path = name == b"location" and value.startswith(b"/")
        return name, self._prefix + value if is_our_path else value
