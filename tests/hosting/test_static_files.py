import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from api.http import joined, minified

pytestmark = pytest.mark.anyio

ROOT = Path(__file__).parents[2]
# ESLint's parser gives the tokens of each script on its standard input.
TOKENS = """const tokens = (text) => require("espree").tokenize(text, { ecmaVersion: "latest" });
const scripts = JSON.parse(require("fs").readFileSync(0));
console.log(JSON.stringify(scripts.map((text) => tokens(text).map(({ value }) => value))));"""


async def files_of(site, page):
    return re.findall(r'"(static/[^"]+)"', (await site.http.get(page)).text)


@pytest.mark.parametrize("page", ["/", "/docs"])
async def test_a_page_is_asked_for_again_and_the_files_that_it_names_are_kept(site, page):
    first = await site.http.get(page)
    assert first.headers["cache-control"] == "no-cache"
    again = await site.http.get(page, headers={"If-None-Match": first.headers["etag"]})
    assert again.status_code == 304
    replies = [await site.http.get(f"/{path}") for path in await files_of(site, page)]
    assert {reply.headers["cache-control"] for reply in replies} == {"max-age=31536000, immutable"}


async def test_a_file_is_not_kept_under_another_versions_address_or_none(site):
    for path in ("/static/0123456789ab/web/main.js", "/static/web/main.js", "/client.js"):
        reply = await site.http.get(path)
        assert (reply.status_code, reply.headers["cache-control"]) == (200, "no-cache")


async def test_files_are_compressed_on_request_and_tokens_never(site):
    for path in ("/client.js", "/static/swagger/swagger-ui.css"):
        plain = await site.http.get(path, headers={"Accept-Encoding": "identity"})
        packed = await site.http.get(path, headers={"Accept-Encoding": "gzip"})
        assert packed.content == plain.content
        assert int(packed.headers["content-length"]) < int(plain.headers["content-length"]) / 2
    guest = await site.http.post("/v1/auth/guest", headers={"Accept-Encoding": "gzip"})
    assert "content-encoding" not in guest.headers


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [
        ("gzip;q=0", None),
        ("br, gzip ; Q=0.000, *", None),
        ("*;q=0, identity", None),
        ("", None),
        ("br, GZIP;q=0.001", "gzip"),
        ("*", "gzip"),
    ],
)
async def test_a_coding_with_no_weight_is_not_used(site, accepted, coding):
    reply = await site.http.get("/client.js", headers={"Accept-Encoding": accepted})
    assert reply.headers.get("content-encoding") == coding


async def test_a_star_or_any_listed_tag_spares_a_file_that_exists(site):
    async def status(path, tags):
        return (await site.http.get(path, headers={"If-None-Match": tags})).status_code

    tag = (await site.http.get("/client.js")).headers["etag"]
    assert await status("/client.js", "*") == 304
    assert await status("/client.js", f'"other", {tag.removeprefix("W/")}') == 304
    assert await status("/client.js", '"other"') == 200
    assert await status("/static/web/nothing.js", "*") == 404


async def test_the_page_has_all_its_code_after_one_script_and_one_style_sheet(site):
    (script,) = (path for path in await files_of(site, "/") if path.endswith(".js"))
    (sheet,) = (path for path in await files_of(site, "/") if path.endswith(".css"))
    code, styles = [(await site.http.get(f"/{path}")).text for path in (script, sheet)]
    assert "function adminScreen" in code
    assert "import{" not in code
    assert ".felt" in styles
    assert "@import" not in styles


async def test_the_element_is_one_script_for_any_origin_under_90_kb(site):
    reply = await site.http.get("/elements.js", headers={"Accept-Encoding": "gzip"})
    assert reply.headers["access-control-allow-origin"] == "*"
    assert int(reply.headers["content-length"]) < 90_000
    assert "import{" not in reply.text
    assert "function adminScreen" not in reply.text


def test_minifying_keeps_every_token_of_the_page_and_the_element():
    if not (node := shutil.which("node")) or not (ROOT / "node_modules").exists():
        pytest.skip("It needs Node, and `npm install`")
    whole = joined.script("web/main.js", lambda name: (ROOT / "api" / name).read_text())
    scripts = json.dumps([whole, minified.script(whole)])
    before, after = json.loads(
        subprocess.check_output([node, "-e", TOKENS], input=scripts, text=True, cwd=ROOT)
    )
    assert after == before
