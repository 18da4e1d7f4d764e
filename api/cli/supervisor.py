"""Several processes on one port, and the parent that replaces those that die."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile

import uvicorn
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from dicehall.engine.errors import SetupError

log = logging.getLogger(__name__)


class _Supervisor(Multiprocess):
    """Uvicorn's own stops the node, as if all were well, when one worker cannot start."""

    failed = False

    def keep_subprocess_alive(self) -> None:
        for place, worker in enumerate(self.processes):
            # While we hold its end of the pipe, a worker that dies during a ping seems only slow.
            worker.child_conn.close()
            if self.should_exit.is_set() or worker.is_alive(self.config.timeout_worker_healthcheck):
                continue
            worker.kill()
            worker.join()
            mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
            log.warning("Worker %s ended with status %s", worker.pid, worker.exitcode)
            # A negative status is a signal's, which says nothing of how the next will fare.
            if (worker.exitcode or 0) > 0 and not any(each.is_ready() for each in self.processes):
                self.failed = True
                self.should_exit.set()
            else:
                self.processes[place] = Process(self.config, self.sockets)
                self.processes[place].start()


async def _stop_if_orphaned() -> None:
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)


def run_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    # Each worker calls this once a second.
    config.callback_notify, config.timeout_notify = _stop_if_orphaned, 0
    with tempfile.TemporaryDirectory(prefix="dicehall-metrics-") as shared:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
        supervisor = _Supervisor(config, sockets=[listener])
        supervisor.run()
    if supervisor.failed:
        raise SetupError("a worker failed and no other was serving; the log above has the reason")
