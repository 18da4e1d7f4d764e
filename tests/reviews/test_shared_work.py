"""A review is worked out once, and only for a client that is still there."""

import asyncio

import pytest

from domain.games.analysis import reviews
from domain.workers.pool import CallOverran
from tests.support.client import ok, play_out, race, refusal

pytestmark = pytest.mark.anyio


@pytest.fixture
async def game(alice):
    return await play_out(await alice.create(race(10, visibility="public")), alice)


@pytest.fixture
def calls(monkeypatch):
    made, run = [], reviews.REVIEW_POOL.run

    async def counted(*call):
        made.append(call)
        return await run(*call)

    monkeypatch.setattr(reviews.REVIEW_POOL, "run", counted)
    return made


async def test_copies_of_a_request_share_one_review(alice, game, calls):
    replies = await asyncio.gather(*(alice.look(game, "/review") for _ in range(4)))
    assert [ok(reply) for reply in replies] == [ok(replies[0])] * 4
    assert len(calls) == 1


async def test_a_review_that_was_made_is_still_hidden_from_a_stranger(alice, bob):
    private = await play_out(await alice.create(race(10)), alice)
    ok(await alice.look(private, "/review"))
    assert refusal(await bob.look(private, "/review")) == (404, "not_found")


async def test_copies_do_not_each_run_out_of_time(alice, game, monkeypatch):
    tries = []

    async def overrun(*call):
        tries.append(call)
        raise CallOverran

    monkeypatch.setattr(reviews.REVIEW_POOL, "run", overrun)
    replies = await asyncio.gather(*(alice.look(game, "/review") for _ in range(3)))
    assert {refusal(reply) for reply in replies} == {(422, "odds_unavailable")}
    assert len(tries) == 1
