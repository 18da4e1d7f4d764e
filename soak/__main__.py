"""`make soak`: exits with status 1 if anything that players were told is no longer true."""

import argparse
import asyncio
import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx

from domain.kinds import catalog
from soak.audit import Audit
from soak.crowd import Crowd
from soak.kills import kill_something
from soak.ledger import Ledger
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server, environment

_ROOT = Path(__file__).parents[1]
_NODE = (sys.executable, "-m", "soak.node", "serve")
# Beside the installed games: steps of the rules, seats that move at once, draws and teams.
_EXAMPLES = ("backgammon", "crown_and_anchor", "expedition")
_GAMES = [*catalog.installed_names(), *(str(_ROOT / f"examples/{name}.py") for name in _EXAMPLES)]
_DATABASES = ("sqlite", "postgres")
_CLOSING_SECONDS = 300
_MOST_FAULTS_SHOWN = 50


async def _soak(server: Server, postgres: Postgres | None, kills: int) -> Ledger:
    ledger = Ledger()
    # A new connection for each request, or all would stay with the older worker.
    limits = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=server.url, limits=limits, timeout=60) as http:
        crowd = Crowd(http, ledger)
        try:
            async with asyncio.timeout(None) as closing, asyncio.TaskGroup() as tasks:
                tasks.create_task(
                    crowd.play(lambda user_id: server.run("users", "promote", user_id))
                )
                for done in range(1, kills + 1):
                    await kill_something(server, postgres, ledger)
                    if done % 10 == 0:
                        print(f"{done} kills, {ledger.counts['acknowledged moves']} moves")
                crowd.close()
                closing.reschedule(asyncio.get_running_loop().time() + _CLOSING_SECONDS)
        except* TimeoutError:
            ledger.faults.append("play stalled: the node did not recover, or something never ended")
        audit = Audit(ledger, crowd.accounts)
        ledger.faults += await audit.faults()
    ledger.counts += audit.counts
    return ledger


def _logged_failures(server: Server) -> list[str]:
    lines = (line for line in server.log.read_text().splitlines() if '"traceback":' in line)
    return [f"the log has: {line['message']}: {line['error']}" for line in map(json.loads, lines)]


def _run(database: str, kills: int) -> bool:
    print(f"\n## {database}, {kills} kills\n")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="dicehall-soak-")))
        postgres, url = None, f"sqlite:///{folder / 'dicehall.db'}"
        if database == "postgres":
            programs = find_programs() or sys.exit("PostgreSQL is not installed (no pg_ctl)")
            postgres = stack.enter_context(Postgres(programs))
            url = postgres.new_database()
        env = environment(
            database_url=url, rate_limits="off", log_level="warning", games=",".join(_GAMES)
        )
        server = Server([*_NODE, "--workers", "2"], folder, env | {"PYTHONPATH": str(_ROOT)})
        ledger = asyncio.run(_soak(stack.enter_context(server), postgres, kills))
        faults = ledger.faults + _logged_failures(server)
    for name, count in sorted(ledger.counts.items()):
        print(f"{count:8} {name}")
    print(f"{len(faults):8} faults", *faults[:_MOST_FAULTS_SHOWN], sep="\n")
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="on each database (default: 200)")
    parser.add_argument("--database", choices=_DATABASES, help="default: both")
    options = parser.parse_args()
    catalog.install(_GAMES)
    databases = [options.database] if options.database else _DATABASES
    passed = [_run(database, options.kills) for database in databases]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
