"""A throwaway PgBouncer in front of a throwaway PostgreSQL."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.server import free_port, wait_until


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pgbouncer(postgres, **settings):
    """Yields its port. All but `settings` and what it needs to start are its defaults."""
    port = free_port()
    users, config = (postgres.folder / f"pgbouncer-{port}.{end}" for end in ("txt", "ini"))
    users.write_text('"hall" ""\n')
    needed = {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
    settings = needed | {"auth_type": "trust", "auth_file": users} | settings
    lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
    config.write_text("\n".join([*lines, *(f"{key} = {value}" for key, value in settings.items())]))
    # It refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with subprocess.Popen([find_pgbouncer(), "--quiet", config], user=user) as process:
        try:
            wait_until(lambda: _is_listening(process, port))
            yield port
        finally:
            process.kill()


def _is_listening(process, port):
    assert process.poll() is None, "PgBouncer exited"
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
