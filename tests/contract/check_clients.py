"""Install both client packages outside the checkout, and play examples/your_app with them.

The JavaScript package is built into a Vite page and a Next.js one.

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
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import find_chromium
from tests.support.server import Server, environment, wait_until

ROOT = Path(__file__).parents[2]
ENV = {name: value for name, value in environment().items() if name != "PYTHONPATH"}
ENV |= {"NEXT_TELEMETRY_DISABLED": "1", "NO_COLOR": "1"}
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


def pack_javascript(repository):
    (package,) = json.loads(run(repository, "npm", "pack", "-s", "--json", "./clients/js"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert package["version"] == project["version"], "clients/js/package.json has another version"
    return repository / package["filename"]


def install_and_build(page, package, **settings):
    """Each page's build checks its types, under `strict`."""
    run(page, "npm", "install", "--no-audit", "--no-fund", "--no-save", package)
    built = run(page, "npm", "run", "-s", "build", env=ENV | settings)
    assert "warning" not in built.lower(), built


def play(browser, origin, hall, app):
    faults = []
    ann, bob = tabs = [browser.new_page(), browser.new_page()]
    for tab, user in ((ann, "ann"), (bob, "bob")):
        tab.on("pageerror", faults.append)
        tab.goto(f"{origin}/?user={user}")
        expect(tab.get_by_role("button", name="Play now")).to_be_visible()

    def roll():
        """Whoever is due rolls. True once both have checked the dice."""
        for tab in tabs:
            tab.locator("button.big").evaluate_all("(found) => found[0]?.click()")
        return all(tab.get_by_text("Dice verified").count() for tab in tabs)

    def start(tab):
        tab.get_by_role("button", name="for 10 points").click()
        for each in tabs:
            expect(each.get_by_role("timer").first).to_be_visible()

    def points():
        found = [re.search(r"-?\d+", tab.locator("#points").inner_text()) for tab in tabs]
        return all(found) and sum(int(each[0]) for each in found)

    start(ann)
    hall.kill()
    expect(ann.get_by_text("Reconnecting…")).to_be_visible()
    hall.start()
    wait_until(roll)
    wait_until(lambda: points() == 10)

    # This race ends while the app is down.
    start(bob)
    app.kill()
    wait_until(roll)
    app.start()
    wait_until(lambda: points() >= 20)
    assert sum(httpx.get(f"{app.url}/points?user={user}").json() for user in ("ann", "bob")) == 20
    assert faults == []


def open_plain_page(browser, app):
    tab = browser.new_page()
    tab.goto(app.url)
    tab.get_by_role("button", name="Play a bot").click()
    expect(tab.get_by_text("sealed its seed")).to_be_visible()


def open_next_page(browser, next_app, hall, token):
    """The element's event and the store both reach React."""
    tab, headers = browser.new_page(), {"Authorization": f"Bearer {token}"}
    httpx.post(f"{hall.url}/v1/games", json={"kind": "race"}, headers=headers).raise_for_status()
    tab.goto(next_app.url)
    expect(tab.locator("#games")).to_have_text("race")
    expect(tab.locator("#turn")).to_have_text("race")


def check(folder):
    repository = repository_in(folder / "repository")
    package = pack_javascript(repository)
    example = Path(shutil.copytree(ROOT / "examples" / "your_app", folder / "app", ignore=BUILT))
    next_folder = Path(shutil.copytree(Path(__file__).with_name("next_app"), folder / "next"))

    app_env, next_env = dict(ENV), dict(ENV)
    python = example / "venv" / "bin" / "python"
    app = Server([str(python), "-m", "uvicorn", "app:app"], example, app_env)
    vite = ["node_modules/.bin/vite", "preview", "--host=127.0.0.1"]
    pages = Server(vite, example / "page", ENV | {"APP_URL": app.url})
    start_next = ["node_modules/.bin/next", "start", "--hostname=127.0.0.1"]
    next_app = Server(start_next, next_folder, next_env)
    origins = ",".join(each.url for each in (app, pages, next_app))

    with ExitStack() as stack:
        hall = stack.enter_context(Server.dicehall(folder, cors_origins=origins, rate_limits="on"))
        token = httpx.post(f"{hall.url}/v1/auth/guest").json()["access_token"]
        next_env["TOKEN"] = token
        pool = stack.enter_context(ThreadPoolExecutor())
        next_build = pool.submit(
            install_and_build, next_folder, package, NEXT_PUBLIC_HALL_URL=hall.url
        )
        install_python(repository, example)
        install_and_build(example / "page", package, VITE_HALL_URL=hall.url)
        next_build.result()

        made = run(example, python, "make_club.py", hall.url, "owner", stdin="correct horse\n")
        app_env.update(re.findall(r"(\w+)=(\S+)", made))
        plain = example / "plain.html"
        plain.write_text(plain.read_text().replace("http://127.0.0.1:8000", hall.url))
        for server in (app, pages, next_app):
            stack.enter_context(server)
        chromium = stack.enter_context(sync_playwright()).chromium
        with chromium.launch(executable_path=find_chromium()) as browser:
            open_next_page(browser, next_app, hall, token)
            play(browser, pages.url, hall, app)
            open_plain_page(browser, app)
    print("The package builds and runs in Vite and in Next.js.")
    print("The example paid for each of two races once, through a restart of each side.")


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch))
