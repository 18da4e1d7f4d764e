"""The app in the test's own process."""

import asyncio
import itertools
import math
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import httpx
from sqlmodel import select

from api.app import create_app
from api.settings import Settings
from domain.games import kind_versions, store
from domain.games.play.timers import DEADLINES_JOB
from domain.runtime.messages import WorkDue
from domain.storage.tables import GameRow
from tests.support import client
from tests.support.client import THREE_DICE, ok, to_move
from tests.support.refusals import check_refusal_is_listed
from tests.support.streaming import StreamingTransport

A_WEDNESDAY_NOON = datetime(2031, 3, 12, 12, tzinfo=UTC)


class Clock:
    """Moves only when told to, and by a microsecond a reading so that nothing is simultaneous."""

    def __init__(self, start):
        self.now = start

    def __call__(self):
        self.now += timedelta(microseconds=1)
        return self.now


def _any_overdue(tx):
    overdue = select(GameRow.id).where(GameRow.due_at <= tx.now(), kind_versions.playable())
    return tx.session.exec(overdue).first()


@asynccontextmanager
async def open_site(database_url, at=A_WEDNESDAY_NOON, clock=None, **settings):
    clock = clock or Clock(at)
    defaults = {"rate_limits": "off", "secret_key": None, "cors_origins": [], "trusted_proxies": []}
    # A test's clock jumps between one site and the next.
    defaults["interruption_seconds"] = "off"
    app = create_app(Settings(database_url=database_url, **defaults | settings), clock)
    transport, hooks = StreamingTransport(app), {"response": [check_refusal_is_listed]}
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(
            transport=transport, base_url="http://dicehall", event_hooks=hooks
        ) as http,
    ):
        yield Site(app, http, clock)


class Site:
    def __init__(self, app, http, clock):
        self.app, self.http, self.clock = app, http, clock
        self.db = app.state.services.hall.db

    def guest(self, name=None):
        return client.guest(self.http, name)

    def register(self, username, password=client.PASSWORD):
        return client.register(self.http, username, password)

    def refresh(self, token):
        form = {"grant_type": "refresh_token", "refresh_token": token}
        return self.http.post("/v1/auth/token", data=form)

    async def wait(self, *renewing, **span):
        """Let time pass, meet the deadlines in it, and renew these players' access tokens."""
        await self.note_visitors()
        self.clock.now += timedelta(**span)
        # Or, until the app's own next beat, its database says that nobody served in that time.
        await self.beat()
        while await self.db.read(_any_overdue):
            self.db.bus.publish([WorkDue(DEADLINES_JOB)])
            await asyncio.sleep(0.005)
        for player in renewing:
            player.__init__(self.http, ok(await self.refresh(player.tokens["refresh_token"])))

    async def until_waiting(self, topic, count=1):
        """Until that many streams and long polls wait for news of this game or account."""

        def waiting():
            sleeps = (each._sleep for each in self.db.bus._by_topic.get(topic, ()))
            return sum(1 for sleep in sleeps if sleep and not sleep.done())

        async with asyncio.timeout(60):
            while waiting() < count:
                await asyncio.sleep(0.005)

    async def note_visitors(self):
        """Write down now who is online and who has come to a game, as a job does each second."""
        await self.beat()
        await self.app.state.services.feeds.presence.write_changes()

    async def see_off(self, *players):
        """Notice now that these players have gone, as the site does once they have lingered."""
        await self.note_visitors()
        for player in players:
            self.app.state.services.feeds.presence._visitors[player.id].last_seen = -math.inf
        await self.note_visitors()

    def beat(self):
        """Note now that this site is serving, so that what follows is not taken for an outage."""
        return self.app.state.services.feeds.presence.heartbeat.beat()

    async def seed_for(self, game, face):
        """A client seed that rolls `face` next. Only someone who reads the database can find it."""
        stored = await self.db.read(store.read, game["id"])
        sides = stored.setup.rules.sides
        seeds = map(str, itertools.count())
        return next(s for s in seeds if stored.dice.throw(stored.move + 1, s, [sides]) == [face])

    async def roll(self, player, game, die, face):
        seed = await self.seed_for(game, face)
        return ok(await player.act(game, f"dice/{die}/roll", client_seed=seed))

    async def three_dice(self, player, *faces, settings=THREE_DICE):
        """Play a game in which dice 1, 2, ... show `faces`; returns the last move's reply."""
        game = await player.create(settings)
        for die, face in enumerate(faces, 1):
            result = await self.roll(player, game, die, face)
        return result

    async def turns(self, game, players, *faces):
        """Whoever's turn it is rolls the next of `faces`; returns the last move's reply."""
        for face in faces:
            seed = await self.seed_for(game, face)
            result = ok(await to_move(game, *players).act(game, "turn", client_seed=seed))
            game = result["game"]
        return result
