from collections.abc import Sequence
from contextlib import suppress

import httpx


class DicehallError(Exception):
    """A refusal with its problem's `code`, or else `unreachable` or `unexpected_reply`."""

    def __init__(
        self,
        code: str,
        detail: str,
        status: int = 0,
        errors: Sequence[dict[str, str]] = (),
        retry_after: int = 0,
    ) -> None:
        super().__init__(code, detail, status, errors, retry_after)
        self.code, self.detail, self.status = code, detail, status
        self.errors, self.retry_after = list(errors), retry_after

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


def unreachable(url: str, cause: Exception) -> DicehallError:
    return DicehallError("unreachable", f"Cannot reach {url}: {str(cause) or 'it is silent'}")


def error_of(reply: httpx.Response) -> DicehallError:
    status, wait = reply.status_code, reply.headers.get("Retry-After", "")
    retry_after = int(wait) if wait.isdecimal() else 0
    # A proxy answers with a page, or with JSON of its own.
    with suppress(ValueError, KeyError, TypeError):
        problem = reply.json()
        errors = problem["errors"] if status == 422 else ()
        return DicehallError(problem["code"], problem["detail"], status, errors, retry_after)
    moved = f", pointing to {reply.headers['Location']!a}" if reply.has_redirect_location else ""
    detail = f"Something other than Dicehall answered with status {status}{moved}."
    return DicehallError("unexpected_reply", detail, status, (), retry_after)


def may_pass(error: DicehallError) -> bool:
    """Whether the same request may succeed later."""
    return error.code == "unreachable" or error.status in (408, 429) or error.status >= 502


def is_outage(error: DicehallError) -> bool:
    """Whether a reader that follows for good should ask again. Reading twice does no harm."""
    return may_pass(error) or error.status == 500
