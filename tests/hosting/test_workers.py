import socket
from contextlib import suppress

import psutil
import pytest

from tests.process.patience import eventually
from tests.support.client import connect, guest, metrics, ok, race, refusal
from tests.support.postgres import Postgres
from tests.support.server import wait_until

pytestmark = pytest.mark.anyio


def connected_worker(server):
    """The one that has accepted the test's only connection."""
    return next(
        worker
        for worker in server.workers()
        if any(each.raddr and each.laddr.port == server.port for each in worker.net_connections())
    )


async def serving_worker(server, other_than):
    async def another_answers():
        async with connect(server) as http:
            ok(await http.get("/readyz"))
            worker = connected_worker(server)
            return worker != other_than and worker

    return await eventually(another_answers)


def is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True


async def open_streams(server):
    async with connect(server) as http:
        return float((await metrics(http)).split("\ndicehall_open_streams ")[1].split()[0])


async def test_a_node_outlasts_a_worker_while_postgresql_is_down_but_not_both(
    serve, postgres_programs
):
    with Postgres(postgres_programs) as postgres:
        server = serve("--workers", "2", database_url=postgres.new_database())
        async with connect(server) as http:
            alice = await guest(http)
            survivor = connected_worker(server)
        victim = await serving_worker(server, other_than=survivor)
        postgres.stop()
        victim.kill()
        wait_until(lambda: "ended with status 3" in server.log.read_text())
        async with connect(server) as http:
            assert refusal(await alice.through(http).get("/v1/me")) == (503, "unavailable")

        postgres.start()
        await serving_worker(server, other_than=survivor)

        postgres.stop()
        for worker in server.workers():
            worker.kill()
        assert server.process.wait(60) == 1
        assert server.log.read_text().splitlines()[-1].startswith("dicehall: a worker failed")


async def test_the_gauge_forgets_a_dead_worker_and_workers_end_with_their_parent(serve):
    server = serve("--workers", "2")
    async with connect(server) as http:
        alice = await guest(http)
        async with alice.stream(await alice.create(race())) as stream:
            await stream.burst()
            holder = connected_worker(server)
            assert await open_streams(server) == 1
            holder.kill()
            wait_until(lambda: f"Worker {holder.pid} ended" in server.log.read_text())
            assert await open_streams(server) == 0

    wait_until(lambda: len(server.workers()) == 2)
    workers = server.workers()
    server.process.kill()
    try:
        wait_until(lambda: is_free(server.port))
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
