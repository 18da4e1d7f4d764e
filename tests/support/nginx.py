"""nginx, set up with the example in the docs."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.support.server import free_port, wait_until

MANUAL = Path(__file__).parents[2] / "docs" / "operations.md"
SETTINGS = {"root_path": "/dice", "trusted_proxies": "127.0.0.1"}
AROUND_THE_EXAMPLE = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    server {{
        listen 127.0.0.1:{port};
        {example}
    }}
}}
"""


def find_nginx():
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    return shutil.which("nginx", path=path) or pytest.skip("nginx is not installed")


@contextmanager
def nginx_before(server, folder, example=None):
    """Gives the `url` of the site as the public sees it."""
    example = example or re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    port, example = free_port(), example.replace(":8000", f":{server.port}")
    (folder / "nginx.conf").write_text(AROUND_THE_EXAMPLE.format(port=port, example=example))
    url = f"http://127.0.0.1:{port}/dice"

    def answers():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/healthz", verify=False).is_success

    command = [find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            wait_until(answers)
            yield SimpleNamespace(url=url)
        finally:
            process.kill()
