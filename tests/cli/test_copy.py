import pytest

from tests.support.client import THREE_DICE, connect, guest, ok, play_out

pytestmark = pytest.mark.anyio


async def test_a_site_moves_to_postgresql_with_its_tokens_keys_and_games(serve, dicehall, postgres):
    target = postgres.new_database()
    async with connect(serve()) as http:
        alice = await guest(http)
        game = await alice.create(THREE_DICE)
        rolled = ok(await alice.act(game, "dice/1/roll", key="first"))
        status, said, _ = dicehall("copy-database", target)
    assert (status, "the counts agree" in said) == (0, True)
    async with connect(serve(database_url=target)) as http:
        alice = alice.through(http)
        assert ok(await alice.act(game, "dice/1/roll", key="first")) == rolled
        await alice.verified_record(await play_out(rolled["game"], alice))
    status, _, error = dicehall("copy-database", target)
    assert (status, error.count("\n"), "is not empty" in error) == (1, 1, True)
