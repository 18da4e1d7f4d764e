"""The calls that most programs need, by name."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, suppress
from functools import cached_property, partial
from typing import Any, Self, cast
from urllib.parse import quote

from ._connection import Connection, Messages, wait_out
from ._errors import DicehallError
from ._progress import Progress, Update, events_after
from ._shapes import Event, Game, Json, Result
from ._verdict import Check, verify


class Dicehall(Connection):
    """One account on one server. Use it in `async with`, and sign in first."""

    @property
    def refresh_token(self) -> str | None:
        """What `resume` takes. It changes with each renewal, so save it last."""
        return self._tokens.get("refresh_token")

    async def guest(self, name: str | None = None) -> Self:
        return self._become(await self._grant("guest", json={"display_name": name}))

    async def register(self, username: str, password: str, name: str | None = None) -> Self:
        body = {"username": username, "password": password, "display_name": name}
        try:
            return self._become(await self._grant("register", json=body))
        except DicehallError as error:
            if error.code == "username_taken":
                # Whoever took it may be us, in an attempt whose reply was lost.
                with suppress(DicehallError):
                    return await self.sign_in(username, password)
            raise

    async def sign_in(self, username: str, password: str) -> Self:
        form = {"username": username, "password": password}
        return self._become(await self._grant("token", data=form))

    async def resume(self, refresh_token: str) -> Self:
        return self._become(await self._refresh(refresh_token))

    async def sign_out(self) -> None:
        try:
            await self.post("/v1/auth/logout")
        except DicehallError as error:
            if error.status != 401:
                raise
        finally:
            self._become({})

    async def external(self, key: str, external_id: str, name: str | None = None) -> "Dicehall":
        """A client for the person whom a club's bot knows by this id. It shares our connections."""
        person = Dicehall(self._url, patience=self._patience, http=self._http)
        body = {"external_id": external_id, "display_name": name}
        bearer = {"Authorization": f"Bearer {key.strip()}"}
        grant = partial(self._grant, "external", bearer, json=body)
        person._become(await grant())._renew = grant
        return person

    async def play_token(self, key: str, external_id: str, name: str | None = None) -> str:
        """For your user's browser: an access token that only plays, chats and reads in the club."""
        body = {"external_id": external_id, "display_name": name, "scope": "play"}
        granted = await self.request("POST", "/v1/auth/external", body=body, token=key)
        return cast(str, granted["access_token"])

    async def open_game(
        self,
        key: str,
        club_id: str,
        kind: str,
        external_ids: Sequence[str],
        *,
        idempotency_key: str | None = None,
        **settings: Any,
    ) -> Game:
        """Start a game for members whom the key has signed in.

        A later call with the same `idempotency_key`, as after a crash, returns the same game.
        """
        body = {"kind": kind, "external_ids": external_ids, **settings}
        path = f"/v1/clubs/{club_id}/games"
        return cast(
            Game, await self.request("POST", path, body=body, key=idempotency_key, token=key)
        )

    async def cancel_game(self, key: str, club_id: str, game_id: str) -> None:
        """End a game in play that a key opened with private results. It counts for nobody."""
        await self.request("POST", f"/v1/clubs/{club_id}/games/{game_id}/cancel", token=key)

    async def void_game(self, key: str, club_id: str, game_id: str) -> None:
        """Take back the result of a finished game that a key opened with private results."""
        await self.request("POST", f"/v1/clubs/{club_id}/games/{game_id}/void", token=key)

    async def remove_member(self, key: str, club_id: str, user_id: str) -> None:
        """Take an account out of the club. It gets no more tokens until `allow_member`."""
        await self.request("DELETE", f"/v1/clubs/{club_id}/members/{user_id}", token=key)

    async def allow_member(self, key: str, club_id: str, user_id: str) -> None:
        await self.request("PUT", f"/v1/clubs/{club_id}/members/{user_id}", token=key)

    async def results(
        self, key: str, club_id: str, after: str | None = None, *, opened_by: str | None = None
    ) -> AsyncGenerator[Result]:
        """Each result of the club's games after that cursor, once and in order, through outages."""
        path, failures = f"/v1/clubs/{club_id}/results", 0
        while True:
            query = {"after": after, "opened_by": opened_by, "wait": 30, "limit": 100}
            try:
                page = await self.request("GET", path, query=query, token=key)
            except DicehallError as error:
                await wait_out(failures, error)
                failures += 1
                continue
            after, failures = page["next_cursor"], 0
            for result in page["items"]:
                yield result

    async def create_game(self, kind: str, **settings: Any) -> Game:
        return self._progress.expect(await self.post("/v1/games", {"kind": kind, **settings}))

    async def quick_match(self, kind: str, **settings: Any) -> Game:
        return self._progress.expect(await self.post("/v1/lobby/quick", {"kind": kind, **settings}))

    async def join(self, invite_code: str) -> Game:
        code = quote(invite_code, safe="")
        return self._progress.expect(await self.post(f"/v1/invites/{code}/join"))

    def is_my_turn(self, game: Game) -> bool:
        movers = [seat["user_id"] for seat in game["seats"] if seat["seat"] == game["current_seat"]]
        return self.user_id is not None and movers == [self.user_id]

    async def move(self, game: Game, action: Json) -> Update | None:
        """Make one of the game's `actions`, or resign. None if it has since moved on or ended."""
        body: Json = {"action": action}
        notes = self._ledger[game["id"]]
        # Resigning means the same whatever has happened since, and draws no dice.
        if action["type"] != "resign":
            body |= {"expected_move": game["move"], "client_seed": notes.seed_for(game)}
        try:
            result = await self.post(f"/v1/games/{game['id']}/moves", body)
        except DicehallError as error:
            if error.code in ("stale_move", "game_not_active"):
                return None
            raise
        if seed := body.get("client_seed"):
            notes.acknowledge(game, action, seed, next(iter(result["events"]), {}))
        return Update(result["game"], result["events"])

    async def verify(self, game: Game) -> Check:
        """Check a finished game's record against its seeds, and against all that this client saw.

        Example:
            check = await hall.verify(update.game)
            assert check["verdict"] != "failed", check["problems"]
        """
        return await verify(self, self._ledger[game["id"]], game)

    async def chat(self, game: Game, text: str) -> Event:
        return cast(Event, await self.post(f"/v1/games/{game['id']}/chat", {"text": text}))

    async def events(self, game_id: str, after: int = 0) -> list[Event]:
        return await events_after(self, game_id, after)

    def replay(self, game_id: str, **query: Any) -> AsyncIterator[Json]:
        """A finished game after each move, as `{move, game}`. It takes `first` and `seat`."""
        return self.list(f"/v1/games/{game_id}/replay", **query)

    async def review(self, game_id: str) -> Json:
        """A finished game's luck and mistakes."""
        return cast(Json, await self.get(f"/v1/games/{game_id}/review"))

    async def advice(self, game_id: str) -> Json:
        """The `choices` of the seat to move, best first, in a local game that is not ranked."""
        return cast(Json, await self.get(f"/v1/games/{game_id}/advice"))

    def updates(self) -> AsyncGenerator[Update]:
        """Each change to this account's games. A later loop carries on where this one stops."""
        return self._follow("/v1/me/stream", {}, self._progress.read, self._progress.is_timed)

    async def turns(self) -> AsyncGenerator[Game]:
        """Each game in which it is this account's move, once a move. It consumes `updates`."""
        offered: dict[str, int] = {}
        async with aclosing(self.updates()) as updates:
            async for update in updates:
                game = update.game
                if update.over or not self.is_my_turn(game):
                    offered.pop(game["id"], None)
                elif offered.get(game["id"]) != game["move"]:
                    offered[game["id"]] = game["move"]
                    yield game

    def watch(self, game_id: str, after: int = 0) -> AsyncGenerator[Update]:
        """Each change to one game that this account may see, such as a public one."""
        query = {"after": after, "ping": True}

        async def read(messages: Messages) -> AsyncGenerator[Update]:
            heard: list[Event] = []
            async for name, data in messages:
                if name == "message":
                    heard.append(data)
                elif name == "game":
                    restored = data["last_event"] < query["after"]
                    query["after"] = data["last_event"]
                    self._ledger[game_id].see(data, heard)
                    yield Update(data, heard)
                    if restored:
                        return
                    heard = []

        return self._follow(f"/v1/games/{game_id}/stream", query, read)

    async def leaderboard(self, board: str, **query: Any) -> Json:
        """One page; `list` gives the entries of them all."""
        return cast(Json, await self.get(f"/v1/leaderboards/{board}", **query))

    async def create_club(self, name: str) -> Json:
        return await self._make("/v1/clubs", {"name": name})

    async def join_club(self, code: str) -> Json:
        return await self._make("/v1/clubs/join", {"code": code})

    async def create_key(self, club_id: str) -> Json:
        path = f"/v1/clubs/{club_id}/keys"
        # A key is shown once, so one whose first reply was lost is of no use to anyone.
        while (made := await self._make(path))["key"] is None:
            await self.delete(f"{path}/{made['id']}")
        return made

    async def create_tournament(self, name: str, game: Json, **settings: Any) -> Json:
        return await self._make("/v1/tournaments", {"name": name, "game": game, **settings})

    async def join_tournament(self, tournament_id: str) -> Json:
        return await self._make(f"/v1/tournaments/{tournament_id}/join")

    async def start_tournament(self, tournament_id: str) -> Json:
        return await self._make(f"/v1/tournaments/{tournament_id}/start")

    async def tournament(self, tournament_id: str) -> Json:
        return cast(Json, await self.get(f"/v1/tournaments/{tournament_id}"))

    async def _make(self, path: str, body: Json | None = None) -> Json:
        return cast(Json, await self.post(path, body))

    @cached_property
    def _progress(self) -> Progress:
        return Progress(self, self._ledger)

    def _become(self, tokens: Json) -> Self:
        self._tokens, self._renew, self._progress = (
            tokens,
            self._refresh,
            Progress(self, self._ledger),
        )
        return self
