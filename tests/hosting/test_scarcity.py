"""A server whose log is not read, or whose connections run out."""

import asyncio
import json
import subprocess
import sys
from contextlib import AsyncExitStack

import pytest

from domain.live.feeds import MAX_POLLS
from tests.hosting.wire import head, wire_to
from tests.process.patience import eventually
from tests.support.server import Server, environment, wait_until

pytestmark = pytest.mark.anyio

SMALL_LOG = """
from api.cli.main import cli
from api.http import logs
logs._MOST_UNWRITTEN_LINES = 50
cli()
"""
FEW_FILES = """
import resource
from api.cli.main import cli
resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))
cli()
"""


class PipedServer(Server):
    def launch(self):
        self.process = subprocess.Popen(
            self._command,
            cwd=self._folder,
            env=self._env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )


@pytest.mark.parametrize("pipe", ["read late", "never read", "closed"])
async def test_a_log_that_nobody_reads_stops_no_request_and_no_clean_exit(tmp_path, pipe):
    command = [sys.executable, "-c", SMALL_LOG, "serve"]
    with PipedServer(command, tmp_path, environment()) as server, server.process.stderr as log:
        if pipe == "closed":
            log.close()
        async with wire_to(server) as wire:
            for _ in range(600):
                assert (await wire.ask(head("GET", "/healthz"))).status == 200
        if pipe == "read late":
            assert any("lines were dropped" in json.loads(line)["message"] for line in log)
        assert server.stop() == 0


async def test_when_descriptors_run_short_a_connection_gets_503_and_the_log_one_line(tmp_path):
    with Server([sys.executable, "-c", FEW_FILES, "serve"], tmp_path, environment()) as server:
        async with AsyncExitStack() as stack:
            wires = [await stack.enter_async_context(wire_to(server)) for _ in range(70)]
            assert (await wires[-1].reply()).refusal() == (503, "unavailable")
            for path in ("/", "/readyz"):
                assert (await wires[0].ask(head("GET", path))).status == 200
        wait_until(server.answers)
        server.stop()
        assert server.log.read_text().count("open files") == 1


async def test_a_closed_long_poll_frees_its_place(server, alice):
    game = await alice.create({"kind": "three_dice"})
    events = f"/v1/games/{game['id']}/events"

    async def another_gets(status):
        return (await alice.get(events)).status_code == status

    async with AsyncExitStack() as stack:
        for _ in range(MAX_POLLS):
            wire = await stack.enter_async_context(wire_to(server))
            wire.send(head("GET", f"{events}?after=99&wait=30", alice.headers))
        await eventually(lambda: another_gets(429))
    # Less than the polls would wait, had nobody noticed.
    async with asyncio.timeout(25):
        await eventually(lambda: another_gets(200))
