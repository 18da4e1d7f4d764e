"""nginx, set up with the examples in the docs."""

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
AROUND_AN_EXAMPLE = """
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
    {example}
}}
"""


def find_nginx():
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    return shutil.which("nginx", path=path) or pytest.skip("nginx is not installed")


def nginx_examples():
    return re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)


def nginx_before(server, folder):
    """Gives the `url` of the site as the public sees it."""
    port, location = free_port(), nginx_examples()[0].replace(":8000", f":{server.port}")
    example = f"server {{ listen 127.0.0.1:{port}; {location} }}"
    return nginx_with(example, folder, f"http://127.0.0.1:{port}/dice")


def nginx_with(example, folder, url):
    (folder / "nginx.conf").write_text(AROUND_AN_EXAMPLE.format(example=example))
    return proxy_at(url, [find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"])


@contextmanager
def proxy_at(url, command, **options):
    def answers():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/healthz", verify=False).is_success

    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(answers)
            yield SimpleNamespace(url=url)
        finally:
            process.kill()
