"""Refusals beyond those of the rules. Each `detail` says what to do next."""

import math

from dicehall.engine.errors import Refusal


class Unauthenticated(Refusal):
    code = "unauthenticated"
    detail = "This login has ended. Sign in again at POST /v1/auth/token."


class InvalidCredentials(Refusal):
    code = "invalid_credentials"
    detail = "The username or password is wrong."


class NotSeated(Refusal):
    code = "not_seated"
    detail = "Only the players of this game may do that."


class NotHost(Refusal):
    code = "not_host"
    detail = "Only the host may start the game early."


class SkinLocked(Refusal):
    code = "skin_locked"
    detail = "You have not unlocked that dice skin. GET /v1/achievements shows how to."


class WrongPassword(Refusal):
    code = "wrong_password"
    detail = "`current_password` is not this account's password."


class NotFound(Refusal):
    code = "not_found"
    detail = "There is no such game, or it is private. Check the address, or ask for an invite."


class UsernameTaken(Refusal):
    code = "username_taken"
    detail = "That username is taken. Choose another."


class AlreadyRegistered(Refusal):
    code = "already_registered"
    detail = "This account already has a username and password. Only a guest can be claimed."


class GameNotFinished(Refusal):
    code = "game_not_finished"
    detail = "This game has not been played to its end. Ask again when it has."


class GameNotOpen(Refusal):
    code = "game_not_open"
    detail = "This game has already started or closed. Look for another in the lobby."
    # Set when an invite leads to a game that can be watched instead.
    game_id: str | None = None


class StaleMove(Refusal):
    code = "stale_move"
    detail = "The game is not at `expected_move`. Fetch it and decide again."


class TooManyGames(Refusal):
    code = "too_many_games"
    detail = "You have too many unfinished games. One must end, or you must leave a lobby, first."


class IdempotencyKeyReused(Refusal):
    code = "idempotency_key_reused"
    detail = "That Idempotency-Key was used for a different request. Send a new key."


class AdviceUnavailable(Refusal):
    code = "advice_unavailable"
    detail = "Only a local, unranked game in play has advice. Create one with `practice: true`."


class OddsUnavailable(Refusal):
    code = "odds_unavailable"
    detail = "These rules are too large for exact odds. Try fewer dice, sides, rolls or points."
    fault = ("rules", "are too large for exact odds")


class KindUnavailable(Refusal):
    code = "kind_unavailable"
    detail = (
        "This site does not have this game's rules now. It waits until they are back, "
        "or a player cancels it by resigning."
    )


class NotAdmin(Refusal):
    code = "not_admin"
    detail = "Only an admin may do that."


class Banned(Refusal):
    code = "banned"
    detail = "This account is banned from the site."


class Muted(Refusal):
    code = "muted"
    detail = "This account is muted, so it cannot chat, rename itself or name things."


class SignUpsClosed(Refusal):
    code = "sign_ups_closed"
    detail = "This site does not take that kind of sign-up. Ask whoever runs it for an account."


class NotOwner(Refusal):
    code = "not_owner"
    detail = "Only the club's owner may do that."


class NotOrganiser(Refusal):
    code = "not_organiser"
    detail = "Only the tournament's organiser may do that."


class ExternalAccount(Refusal):
    code = "external_account"
    detail = "An account that a club's key made cannot be claimed, own a club or be an admin."


class RemovedFromClub(Refusal):
    code = "removed_from_club"
    detail = "The club's owner removed this account, and only the owner can bring it back."


class ClubForbids(Refusal):
    code = "club_forbids"
    detail = "The club's owner has turned that off."


class OwnerMustStay(Refusal):
    code = "owner_must_stay"
    detail = "A club's owner cannot leave it. Pass it to another member, or close it."


class WouldDeleteAccounts(Refusal):
    code = "would_delete_accounts"
    detail = "Closing this club deletes the accounts that its keys made."

    def __init__(self, accounts: int | None = None) -> None:
        agree = "To agree, add `?delete_accounts=true`."
        super().__init__(f"{self.detail} It has {accounts:,}. {agree}" if accounts else None)
        self.accounts = accounts


class LimitReached(Refusal):
    code = "limit_reached"
    detail = "There is no room for another. Remove one first."


class TournamentNotOpen(Refusal):
    code = "tournament_not_open"
    detail = "This tournament has already started or closed."


class OutOfScope(Refusal):
    code = "out_of_scope"
    detail = "A club's key or a `play` token cannot do that. Each works only within its club."


class CursorUnknown(Refusal):
    code = "cursor_unknown"
    detail = (
        "The database no longer has the cursor in `after`, as after a restore. Read from an "
        "earlier one, or from the start, and skip what you have handled."
    )


class TryLater(Refusal):
    def __init__(self, detail: str | None = None, *, seconds: float = 1) -> None:
        super().__init__(detail)
        self.retry_after = max(math.ceil(seconds), 1)


class RateLimited(TryLater):
    code = "rate_limited"
    detail = "Too many requests of this kind. Wait for the seconds in Retry-After."


class Unavailable(TryLater):
    code = "unavailable"
    detail = "The database is not available just now. Retry, with the same Idempotency-Key."
