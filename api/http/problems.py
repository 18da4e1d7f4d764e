"""Every error as an RFC 9457 problem with a stable code."""

import logging
import re
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from itertools import islice
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.types import Scope

from dicehall.engine import errors as rule_errors
from dicehall.engine.errors import InvalidRequest, Refusal
from domain import errors
from domain.kinds.registry import KINDS

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"

_MOST_ERRORS = 20
_LONGEST_TEXT = 200
# RFC 9110's names, which Python uses only from 3.13.
_RENAMED_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}
# What RFC 6749 does not allow in `error_description`.
_NOT_FOR_OAUTH = re.compile(r'[^ -~]|["\\]')


class MalformedRequest(Refusal):
    code = "malformed_request"
    detail = "The request is not valid HTTP/1.1."


class RequestTimeout(Refusal):
    code = "request_timeout"
    detail = "The request took over 20 seconds to arrive. Send it again."


class HeadersTooLarge(Refusal):
    code = "headers_too_large"
    detail = "The URL and headers, or the trailers, are over 32 KiB. Send less."


class MalformedBody(Refusal):
    code = "malformed_body"
    detail = "The body is not valid JSON, is nested too deeply, or has the wrong content type."


class BodyTooLarge(Refusal):
    code = "body_too_large"
    detail = "The body is over 64 KiB. Send less."


class MethodNotAllowed(Refusal):
    code = "method_not_allowed"
    detail = "This path does not take that method. The Allow header lists those that it does."


class CorsRefused(Refusal):
    code = "cors_refused"
    detail = "This origin, method or header is not allowed. See DICEHALL_CORS_ORIGINS."


class UpgradeRequired(Refusal):
    code = "upgrade_required"
    detail = (
        "This path is a WebSocket. If you asked for one, a proxy has dropped the Upgrade header: "
        "use /v1/me/stream, and make moves over HTTP."
    )


class InternalError(Refusal):
    code = "internal_error"
    detail = "The server failed. Report the X-Request-ID header to whoever runs it."


_BY_STATUS: dict[int, tuple[type[Refusal], ...]] = {
    400: (MalformedBody, MalformedRequest, CorsRefused),
    401: (errors.Unauthenticated, errors.InvalidCredentials),
    403: (
        errors.NotSeated,
        errors.NotHost,
        errors.SkinLocked,
        errors.WrongPassword,
        errors.NotAdmin,
        errors.Banned,
        errors.Muted,
        errors.SignUpsClosed,
        errors.NotOwner,
        errors.NotOrganiser,
        errors.ExternalAccount,
        errors.RemovedFromClub,
        errors.ClubForbids,
        errors.OutOfScope,
    ),
    404: (errors.NotFound,),
    405: (MethodNotAllowed,),
    408: (RequestTimeout,),
    409: (
        errors.UsernameTaken,
        errors.AlreadyRegistered,
        errors.GameNotFinished,
        errors.AdviceUnavailable,
        errors.GameNotOpen,
        errors.StaleMove,
        errors.TooManyGames,
        errors.KindUnavailable,
        errors.OwnerMustStay,
        errors.WouldDeleteAccounts,
        errors.LimitReached,
        errors.TournamentNotOpen,
        errors.CursorUnknown,
        rule_errors.GameNotActive,
        rule_errors.NotYourTurn,
        rule_errors.WrongGameKind,
        rule_errors.IllegalAction,
    ),
    413: (BodyTooLarge,),
    422: (InvalidRequest, errors.IdempotencyKeyReused, errors.OddsUnavailable),
    426: (UpgradeRequired,),
    429: (errors.RateLimited,),
    431: (HeadersTooLarge,),
    500: (InternalError,),
    503: (errors.Unavailable,),
}
STATUS_OF = {refusal: status for status, group in _BY_STATUS.items() for refusal in group}


class FieldError(BaseModel):
    field: str
    message: str


class Problem(BaseModel):
    type: str
    title: str
    status: int
    code: str = Field(description="Stable; expect new ones.")
    detail: str = Field(description="Plain text for people. It may change.")
    errors: list[FieldError] = Field(default=[], description="In a 422.")
    error: str = Field(default="", description="OAuth2's code, from the token route only.")
    error_description: str = Field(default="", description="OAuth2's reason, beside `error`.")
    game_id: str = Field(
        default="", description="In `game_not_open` for an invite code: the game, if you may watch."
    )
    accounts: int = Field(default=0, description="In `would_delete_accounts`: how many.")


def problem_of(refusal: Refusal) -> Problem:
    status = STATUS_OF[type(refusal)]
    problem = Problem(
        type="about:blank",
        title=_RENAMED_TITLES.get(status) or HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=refusal.detail,
    )
    if game_id := getattr(refusal, "game_id", None):
        problem.game_id = game_id
    if accounts := getattr(refusal, "accounts", None):
        problem.accounts = accounts
    if status == 422:
        faults = refusal.errors if isinstance(refusal, InvalidRequest) else ()
        if isinstance(refusal, errors.IdempotencyKeyReused):
            faults = (("Idempotency-Key", "was used for a different request"),)
        elif isinstance(refusal, errors.OddsUnavailable):
            faults = (refusal.fault,)
        problem.errors = [FieldError(field=field, message=message) for field, message in faults]
    return problem


def problem_response(
    refusal: Refusal, scope: Scope | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    problem, headers = problem_of(refusal), dict(headers or {})
    if scope and scope["path"].endswith("/v1/auth/token"):
        problem.error = _oauth_error(refusal)
        reasons = "; ".join(f"{fault.field}: {fault.message}" for fault in problem.errors)
        problem.error_description = _NOT_FOR_OAUTH.sub("'", reasons or problem.detail)
    if isinstance(refusal, errors.TryLater):
        headers["Retry-After"] = str(refusal.retry_after)
    if problem.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    body = problem.model_dump_json(exclude_unset=True)
    return Response(body, problem.status, headers, MEDIA_TYPE)


def _oauth_error(refusal: Refusal) -> str:
    if isinstance(refusal, errors.InvalidCredentials):
        return "invalid_grant"
    if isinstance(refusal, errors.TryLater):
        return "temporarily_unavailable"
    if isinstance(refusal, InvalidRequest) and "grant_type" in dict(refusal.errors):
        return "unsupported_grant_type"
    return "invalid_request"


def _field_error(error: Mapping[str, Any]) -> tuple[str, str]:
    """Pydantic's own error holds the input, which may be a password. This one does not."""
    source, *path = error["loc"]
    # Pydantic names the kind that it tried, in a body or in a tournament's `game`.
    tag = 1 if path[:1] == ["game"] else 0
    if len(path) > tag + 1 and path[tag] in KINDS:
        del path[tag]
    message = error["msg"].removeprefix("Value error, ")
    if error["type"].startswith("union_tag"):
        allowed = error["ctx"].get("expected_tags", ", ".join(KINDS)).replace("'", "")
        path, message = [*path[:tag], "kind"], f"must be one of {allowed}"
    elif error["type"] == "extra_forbidden":
        message = "is not a field of this request, or does not apply to this kind of game"
    return ".".join(map(str, path or [source])), message


def invalid(faults: Iterable[tuple[str, str]]) -> InvalidRequest:
    """A refusal of bounded size, as the names of unknown fields come from the client."""
    first = islice(faults, _MOST_ERRORS)
    return InvalidRequest(*((field[:_LONGEST_TEXT], text[:_LONGEST_TEXT]) for field, text in first))


def invalid_body(error: ValidationError) -> InvalidRequest:
    """As for a request's body, but for one that FastAPI did not read."""
    return invalid(_field_error({**it, "loc": ("body", *it["loc"])}) for it in error.errors())


def refusal_of(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log.error("The request failed", exc_info=error)
    return InternalError()


def response_to(error: Exception, request: Request) -> Response:
    """The problem reply for whatever a request raised."""
    try:
        return _response_to_refusal(error, request)
    except Exception as failure:
        return problem_response(refusal_of(failure))


def _response_to_refusal(error: Exception, request: Request) -> Response:
    match error:
        case Refusal():
            return problem_response(error, request.scope)
        case RequestValidationError():
            # This kind only says that a default depends on a field that is already reported.
            causes = (it for it in error.errors() if it["type"] != "default_factory_not_called")
            return problem_response(invalid(map(_field_error, causes)), request.scope)
        case HTTPException(status_code=405):
            allow = {"Allow": ", ".join(_allowed_methods(request)) or "GET, HEAD"}
            return problem_response(MethodNotAllowed(), request.scope, allow)
        case HTTPException(status_code=400):
            return problem_response(MalformedBody("The form could not be read."), request.scope)
        case HTTPException():
            return problem_response(errors.NotFound("There is no such path. /docs lists them all."))
    raise error


def _allowed_methods(request: Request) -> list[str]:
    """Starlette names only the methods of the first route with this path."""
    path = getattr(request.scope.get("route"), "path", None)
    same_path = (route for route in request.app.routes if getattr(route, "path", "") == path)
    return sorted({method for route in same_path for method in getattr(route, "methods", ())})
