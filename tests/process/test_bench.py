"""The benchmark's own workings: its workloads run, and a dead peer does not end it."""

import re
from contextlib import ExitStack, contextmanager
from functools import partial

from bench import contenders
from bench.setup import Lab, Plan
from bench.throughput import Contender, compare
from bench.workloads import TITLES


def test_each_workload_gets_its_table_though_peers_die(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan = Plan(["SQLite"], list(TITLES), rounds=1, seconds=0.4, clients=4)

    @contextmanager
    def dying(lab):
        with contenders.dicehall(lab, "SQLite") as running:

            def prepare(workload, seconds):
                if workload == "board":
                    running.server.kill()
                return running.prepare(workload, seconds)

            yield running._replace(prepare=prepare)

    def missing():
        raise FileNotFoundError("node")

    with ExitStack() as stack:
        lab = Lab(stack, plan)
        ours = Contender("Ours", partial(contenders.dicehall, lab, "SQLite"))
        compare(
            [Contender("Missing", missing), ours, Contender("Dying", partial(dying, lab))], plan
        )
    tables = capsys.readouterr().out
    assert len(re.findall(r"^\| Ours \| [1-9].* \| 0 \|$", tables, re.MULTILINE)) == len(TITLES)
    assert tables.count("| Missing | died at start |") == len(TITLES)
    assert tables.count("| Dying | died in round 0 |") == len(TITLES)
    assert ours.rounds["online"][0].games >= 2
    assert ours.rounds["socket"][0].games >= 2
