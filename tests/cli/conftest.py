import subprocess

import pytest

from tests.support.server import DICEHALL, environment


@pytest.fixture
def dicehall(tmp_path):
    def run(*arguments, stdin=b"", wrapper=(), **settings):
        command, env = [*wrapper, *DICEHALL, *map(str, arguments)], environment(**settings)
        done = subprocess.run(
            command, input=stdin, capture_output=True, cwd=tmp_path, env=env, timeout=120
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
