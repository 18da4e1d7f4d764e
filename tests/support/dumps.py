"""PostgreSQL's dumps: of a release, and of a new database that is lent to test after test."""

import subprocess

_EMPTY_EVERY_TABLE = """
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid();
SET session_replication_role = replica;
SELECT format('DELETE FROM %I', tablename) FROM pg_tables WHERE schemaname = 'public' \\gexec
"""


def psql(programs, url, script):
    """Runs `script` as one transaction."""
    command = [programs / "psql", url, "-qX1", "-v", "ON_ERROR_STOP=1", "-f", "-"]
    subprocess.run(command, input=script, encoding="utf-8", check=True, stdout=subprocess.DEVNULL)


def pg_dump(programs, url, *flags):
    command = [programs / "pg_dump", url, "--inserts", "--no-owner", *flags]
    return subprocess.check_output(command, encoding="utf-8")


class ReusedDatabase:
    """Emptying a database is quicker than copying a template and dropping the copy."""

    def __init__(self, programs, url):
        self._programs, self._url = programs, url
        self._reset = _EMPTY_EVERY_TABLE + pg_dump(programs, url, "--data-only")

    def as_new(self):
        psql(self._programs, self._url, self._reset)
        return self._url
