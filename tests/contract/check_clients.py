"""Install both client packages outside the checkout, and play examples/your_app with them.

Usage: python -m tests.contract.check_clients
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from contextlib import ExitStack
from pathlib import Path

import httpx
from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server, environment, wait_until

ROOT = Path(__file__).parents[2]
ENV = {name: value for name, value in environment().items() if name != "PYTHONPATH"}
OLDER_FASTAPI = ("fastapi==0.110.0", "uvicorn==0.29.0")
BUILT = shutil.ignore_patterns("__pycache__", "node_modules", "dist", "*.db", "*.tgz")
IMPORTS = """
import importlib.metadata as installed, importlib.util, dicehall_client, domain, fastapi
assert (domain.OWNER, fastapi.__version__) == ("the app", "0.110.0")
assert not any(map(importlib.util.find_spec, ["api", "dicehall"]))
assert [each[:5] for each in installed.requires("dicehall-client")] == ["httpx"]
"""


def run(folder, *command, env=ENV, stdin=None):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # With no terminal, a password is read from standard input.
    done = subprocess.run(
        command, cwd=folder, env=env, input=stdin, start_new_session=True, **pipes
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def repository_in(folder):
    """The clients' sources as they are on disk, whether or not they are committed."""
    for name in ("clients", "dicehall", "api/web"):
        shutil.copytree(ROOT / name, folder / name, ignore=BUILT)
    for name in ("pyproject.toml", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.com"
    for step in ("init", "add .", "commit --no-gpg-sign -m Clients"):
        run(folder, *git, *step.split())
    return folder


def install_python(repository, app):
    venv.create(app / "venv")
    python = app / "venv" / "bin" / "python"
    pip = sys.executable, "-m", "pip", "--python", python
    run(app, sys.executable, "-m", "pip", "wheel", "--no-deps", repository / "clients" / "python")
    (site_packages,) = app.glob("venv/lib/*/site-packages")
    (site_packages / "domain").mkdir()
    (site_packages / "domain" / "__init__.py").write_text('OWNER = "the app"')

    (wheel,) = app.glob("*.whl")
    for source in (wheel, f"git+{repository.as_uri()}#subdirectory=clients/python"):
        run(app, *pip, "uninstall", "-y", "dicehall-client")
        run(app, *pip, "install", "--no-compile", source, *OLDER_FASTAPI)
        run(app, python, "-c", IMPORTS)
    run(app, sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "app.py")
    return python


def install_javascript(repository, page):
    (package,) = json.loads(run(page, "npm", "pack", "-s", "--json", repository / "clients" / "js"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert package["version"] == project["version"], "clients/js/package.json has another version"
    run(page, "npm", "install", "--no-audit", "--no-fund", "--no-save", package["filename"])


def build(page, hall, app):
    env = ENV | {"VITE_HALL_URL": hall.url, "VITE_APP_URL": app.url, "NO_COLOR": "1"}
    built = subprocess.run(
        ["npm", "run", "-s", "build"], cwd=page, env=env, capture_output=True, text=True
    )
    assert (built.returncode, built.stderr) == (0, ""), built.stdout + built.stderr


def play(browser, origin, hall, app):
    faults = []
    ann, bob = tabs = [browser.new_page(), browser.new_page()]
    for tab, user in ((ann, "ann"), (bob, "bob")):
        tab.on("pageerror", faults.append)
        tab.goto(f"{origin}/?user={user}")

    def roll():
        """Whoever is due rolls. True once the race is over."""
        for tab in tabs:
            tab.evaluate("document.getElementById('roll').click()")
        return "finished" in ann.locator("#scores").inner_text()

    def start(tab):
        tab.get_by_role("button", name="Start a race").click()
        for each in tabs:
            expect(each.locator("#scores")).to_contain_text("active")

    def points():
        found = [re.search(r"-?\d+", tab.locator("#points").inner_text()) for tab in tabs]
        return all(found) and sum(int(each[0]) for each in found)

    start(ann)
    hall.kill()
    expect(ann.get_by_role("status")).to_have_text("Reconnecting…")
    hall.start()
    wait_until(roll)
    wait_until(lambda: points() == 10)

    # This race ends while the app is down.
    start(bob)
    app.kill()
    wait_until(roll)
    app.start()
    wait_until(lambda: points() >= 20)
    users = ({"X-User": user} for user in ("ann", "bob"))
    assert sum(httpx.get(f"{app.url}/points", headers=each).json() for each in users) == 20
    assert faults == []


def check(folder):
    repository = repository_in(folder / "repository")
    example = Path(shutil.copytree(ROOT / "examples" / "your_app", folder / "app", ignore=BUILT))
    python = install_python(repository, example)
    install_javascript(repository, example / "page")

    with ExitStack() as stack:
        pages = Server(
            ["npm", "exec", "--", "vite", "preview", "--host=127.0.0.1"], example / "page", ENV
        )
        hall = stack.enter_context(
            Server.dicehall(folder, cors_origins=pages.url, rate_limits="on")
        )
        made = run(example, python, "make_club.py", hall.url, "owner", stdin="correct horse\n")
        settings = dict(re.findall(r"(\w+)=(\S+)", made), PAGE_ORIGIN=pages.url)
        app = Server([str(python), "-m", "uvicorn", "app:app"], example, ENV | settings)
        build(example / "page", hall, app)
        stack.enter_context(app)
        stack.enter_context(pages)
        chromium = stack.enter_context(sync_playwright()).chromium
        with chromium.launch(executable_path=shutil.which("chromium")) as browser:
            play(browser, pages.url, hall, app)
    print("The example paid for each of two races once, through a restart of each side.")


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch))
