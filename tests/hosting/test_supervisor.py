import signal
import socket
import threading

import psutil
import uvicorn

from api.cli.supervisor import _Supervisor
from tests.support.server import wait_until


def test_a_worker_that_dies_during_a_ping_is_replaced_without_waiting_for_the_answer(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    config = uvicorn.Config(
        "starlette.routing:Router", factory=True, timeout_worker_healthcheck=3600
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        supervisor = _Supervisor(config, sockets=[listener])
        supervisor.init_processes()
        [first] = supervisor.processes
        (process := psutil.Process(first.pid)).suspend()
        send = first.parent_conn.send
        monkeypatch.setattr(first.parent_conn, "send", lambda ping: (send(ping), process.kill()))
        checking = threading.Thread(target=supervisor.keep_subprocess_alive, daemon=True)
        checking.start()
        try:
            wait_until(lambda: not checking.is_alive())
            assert supervisor.processes[0].process.is_alive()
        finally:
            supervisor.processes[0].kill()
