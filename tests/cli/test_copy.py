import pytest

from tests.support.client import THREE_DICE, connect, guest, ok, online, play_out, seated

pytestmark = pytest.mark.anyio


async def test_a_stopped_site_moves_with_its_tokens_keys_and_games(
    serve, run, postgres, database_url, tmp_path
):
    from_sqlite = database_url.startswith("sqlite")
    target = postgres.new_database() if from_sqlite else f"sqlite:///{tmp_path}/target.db"
    server = serve(database_url=database_url)
    async with connect(server) as http:
        alice = await guest(http)
        game = await alice.create(THREE_DICE)
        ranked = await seated(online(50), alice, await guest(http))
        rolled = ok(await alice.act(game, "dice/1/roll", key="first"))
        status, _, error = run("copy-database", target, database_url=database_url)
        assert (status, "a server is using" in error, "--while-serving" in error) == (1, True, True)
        trial = f"sqlite:///{tmp_path}/trial.db"
        assert run("copy-database", trial, "--while-serving", database_url=database_url)[0] == 0
    server.stop()
    status, said, _ = run("copy-database", target, database_url=database_url)
    assert (status, "the counts agree" in said) == (0, True)
    async with connect(serve(database_url=target)) as http:
        alice = alice.through(http)
        assert (await alice.fresh(ranked))["ranked"]
        assert ok(await alice.act(game, "dice/1/roll", key="first")) == rolled
        await alice.verified_record(await play_out(rolled["game"], alice))
    status, _, error = run("copy-database", target, database_url=database_url)
    assert (status, error.count("\n"), "is not empty" in error) == (1, 1, True)
