"""Opening a game, whether a host asks for it or the server does."""

import secrets
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, func, true
from sqlmodel import select

from dicehall.engine.errors import InvalidRequest
from dicehall.engine.fair_dice import SEED_BYTES, FairDice
from domain.clubs import membership
from domain.errors import TooManyGames
from domain.games import kind_versions, store
from domain.games.game import Game, Member, Setup
from domain.games.log import events
from domain.games.log.event_models import Created
from domain.games.log.receipts import GameChange
from domain.games.play import lifecycle
from domain.games.results.verdict import OpenedBy
from domain.ids import new_id, new_invite_code
from domain.kinds.registry import fingerprint_of
from domain.players import account_rows
from domain.storage.query import Query
from domain.storage.tables import GameRow, MemberRow
from domain.storage.transaction import Transaction

MAX_UNFINISHED_GAMES = 200
LOBBY_LIFETIME = timedelta(days=1)

# Spends from a rate limit, or refuses. Called only for a request that is not a repeat.
Throttle = Callable[[], None]

_COUNT_UNFINISHED = select(func.count().label("games")).where(
    MemberRow.user_id == bindparam("user_id"), MemberRow.unfinished == true()
)
_UNFINISHED = Query(_COUNT_UNFINISHED, into=int)
_BY_CODE = Query(select(GameRow.id).where(GameRow.invite_code == bindparam("code")), into=str)


class Origin(NamedTuple):
    """Who opens a game, and the terms that they bring to it."""

    opened_by: OpenedBy
    private_results: bool
    reference: str | None = None
    tournament_id: str | None = None
    started_early: bool = False


def has_private_results(tx: Transaction, club_id: str | None) -> bool:
    """Whether a game or tournament that is opened in that club now has them."""
    club = membership.find(tx, club_id) if club_id else None
    return bool(club and club.private_results)


def check(setup: Setup) -> None:
    """Raise InvalidRequest unless such a game can be played."""
    table = setup.table
    if table.bots >= table.players:
        raise InvalidRequest(("bots", "must be fewer than `players`, which counts every seat"))
    if table.seating == "online" and table.players - table.bots < 2:
        raise InvalidRequest(
            ("players", "an online game needs two seats for people; add one, or play locally")
        )
    if table.seating == "local" and table.turn_seconds is not None:
        raise InvalidRequest(("turn_seconds", "applies only to online games"))
    if table.seating == "online" and setup.names:
        raise InvalidRequest(("names", "apply only to local games"))
    if len(setup.names) > (people := table.players - table.bots):
        raise InvalidRequest(("names", f"must be at most {people}: one for each person's seat"))
    setup.kind.check_table(setup.rules, table)


def player_counts_for(setup: Setup, people: int) -> list[int]:
    """The numbers of players, bots included, with which so many people could start the game."""
    bots, most = setup.table.bots, min(people + setup.table.bots, setup.table.players)
    return [count for count in setup.kind.player_counts if bots + 2 <= count <= most]


def in_club_scope(tx: Transaction, setup: Setup) -> Setup:
    """Whatever game a `play` token asks for is its club's."""
    if tx.club_scope is None:
        return setup
    tx.club_scope.require(setup.club_id or tx.club_scope.club_id)
    return setup._replace(club_id=tx.club_scope.club_id)


def open_for(
    tx: Transaction,
    setup: Setup,
    user_ids: Sequence[str],
    origin: Origin,
    *,
    invited: list[str] | None = None,
) -> GameChange:
    """Seat these accounts in this order, the first as host. The game starts if that fills it.

    Whether they may play together is for the caller to decide, as is whether `setup` is sound.
    """
    seats = sorted((user_id, seat) for seat, user_id in enumerate(user_ids, 1))
    # A bracket cannot wait for an entrant's other games to end.
    past_cap = origin.opened_by == "tournament"
    members = [admit(tx, user_id, seat, past_cap=past_cap) for user_id, seat in seats]
    now = tx.now()
    game_id = new_id(now)
    game = Game(
        id=game_id,
        setup=setup,
        ranked=not setup.practice and setup.rules.is_ranked(setup.table),
        dice=FairDice(game_id, secrets.token_bytes(SEED_BYTES)),
        host_id=user_ids[0],
        members=sorted(members, key=lambda member: member.seat),
        created_at=now,
        invited=invited,
        kind_version=setup.kind.version,
        rules_fingerprint=fingerprint_of(setup.kind),
        tournament_id=origin.tournament_id,
        reference=origin.reference,
        private_results=origin.private_results,
        opened_by=origin.opened_by,
        unrated_at_start="started_early" if origin.started_early else None,
    )
    effects = [Created().effect()]
    if game.online and len(members) < game.seats_for_people:
        game.invite_code, game.due_at = _unused_invite_code(tx), now + LOBBY_LIFETIME
    else:
        effects += lifecycle.start(tx, game)
    # If the kind's code cannot show the game, this fails before anything is stored.
    game.shown_position(1).shown(1, game.name_of)
    store.insert(tx, game)
    store.save_members(tx, game, members)
    store.point_to(tx, game, [*user_ids, *game.awaited], after=0)
    return GameChange(game, events.publish(tx, game, effects))


def admit(tx: Transaction, user_id: str, seat: int, *, past_cap: bool = False) -> Member:
    """Lock an account that is about to take a seat."""
    user = account_rows.lock(tx, user_id)
    if not past_cap and _is_at_cap(tx, user_id):
        raise TooManyGames
    online = store.is_online(tx, user_id)
    return Member(user_id, seat, 0, user.display_name, user.dice_skin, online)


def _is_at_cap(tx: Transaction, user_id: str) -> bool:
    if tx.all(_UNFINISHED, user_id=user_id)[0] < MAX_UNFINISHED_GAMES:
        return False
    playable = _COUNT_UNFINISHED.where(GameRow.id == MemberRow.game_id, kind_versions.playable())
    return tx.session.exec(playable, params={"user_id": user_id}).one() >= MAX_UNFINISHED_GAMES


def game_with_code(tx: Transaction, code: str) -> str | None:
    return tx.first(_BY_CODE, code=code)


def _unused_invite_code(tx: Transaction) -> str:
    while game_with_code(tx, code := new_invite_code()):
        pass
    return code
