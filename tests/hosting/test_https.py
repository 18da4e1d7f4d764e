"""The manual's nginx for several nodes, and Compose's Caddy, each real and on loopback."""

import json
import os
import shutil
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.support.client import guest
from tests.support.forking import ForkedServer
from tests.support.nginx import nginx_examples, nginx_with, proxy_at
from tests.support.server import free_port
from tests.support.sockets import real_connection

pytestmark = pytest.mark.anyio

CADDYFILE = Path(__file__).parents[2] / "Caddyfile"
ANY_CERTIFICATE = ssl.create_default_context()
ANY_CERTIFICATE.check_hostname, ANY_CERTIFICATE.verify_mode = False, ssl.CERT_NONE


@pytest.fixture
def node(tmp_path):
    with ForkedServer.dicehall(tmp_path, trusted_proxies="*") as running:
        yield running


def replaced(text, replacements):
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


def nginx(node, folder):
    """Its first node is never up."""
    make_certificate = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    files = "-subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{make_certificate} {files}".split(), cwd=folder, check=True)
    port = free_port()
    on_loopback = {
        "10.0.0.1:8000": f"127.0.0.1:{free_port()}",
        "10.0.0.2:8000": f"127.0.0.1:{node.port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/dicehall": str(folder),
    }
    example = replaced(nginx_examples()[1], on_loopback)
    return nginx_with(example, folder, f"https://127.0.0.1:{port}")


def caddy(node, folder):
    """For an address such as this, it makes a certificate of its own."""
    program = shutil.which("caddy") or pytest.skip("Caddy is not installed")
    on_loopback = {
        "dicehall:8000": f"127.0.0.1:{node.port}",
        "admin off": "admin off\nskip_install_trust\nauto_https disable_redirects",
        "{$SITE_ADDRESS} {": "{$SITE_ADDRESS} {\nbind 127.0.0.1",
        "10s": "1s",
    }
    (folder / "Caddyfile").write_text(replaced(CADDYFILE.read_text(), on_loopback))
    url = f"https://127.0.0.1:{free_port()}"
    env = {"SITE_ADDRESS": url, "HOME": str(folder), "PATH": os.environ["PATH"]}
    return proxy_at(url, [program, "run"], cwd=folder, env=env)


@pytest.mark.parametrize("proxy_before", [nginx, caddy])
async def test_a_proxy_gives_http_2_and_the_socket_and_follows_a_restart(
    node, tmp_path, capfd, proxy_before
):
    with proxy_before(node, tmp_path) as proxy:
        ask_version = ["curl", "-sk", "--noproxy", "*", "-o", os.devnull, "-w", "%{http_version}"]
        assert subprocess.check_output([*ask_version, f"{proxy.url}/healthz"]) == b"2"
        async with httpx.AsyncClient(base_url=proxy.url, verify=False, timeout=60) as http:
            ada = await guest(http)
            as_a_page = {"origin": proxy.url, "ssl": ANY_CERTIFICATE}
            async with real_connection(proxy.url, ada, **as_a_page) as socket:
                assert json.loads(await socket.recv())["type"] == "ready"

            node.kill()
            assert (await http.get("/v1/me/stream?ticket=s3cret")).status_code == 502
            node.start()
            assert [(await http.get("/readyz")).status_code for _ in range(4)] == [200] * 4
    assert "s3cret" not in capfd.readouterr().err
