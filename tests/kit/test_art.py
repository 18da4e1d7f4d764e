"""A game's own images: which files load, and how they are served."""

import shutil
import struct
from pathlib import Path

import pytest

import dicehall
from dicehall.engine.errors import BrokenGame, SetupError
from dicehall.kit import art, loading
from tests.support.client import ok
from tests.support.site import open_site

CROWN = Path(__file__).parents[2] / "examples" / "crown_and_anchor.py"
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def png(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "secret.svg").write_text(SVG)
    (tmp_path / "game" / "art").mkdir(parents=True)
    return tmp_path / "game"


def load(folder, *paths):
    """The images of a game's file that names these."""
    source = f"import dicehall\nART = [dicehall.art(path) for path in {list(map(str, paths))!r}]"
    with loading.explained("game.py"):
        module = loading.module_from(folder / "game.py", source.encode())
    return [art.IMAGES[address] for address in module.ART]


@pytest.mark.parametrize(
    ("content", "media_type"),
    [
        (png(4096, 1), "image/png"),
        (SVG.encode(), "image/svg+xml"),
        (f'<?xml version="1.0"?>\r\n<!-- drawn -->{SVG}'.encode("utf-8-sig"), "image/svg+xml"),
        (SVG.encode("utf-16"), "image/svg+xml"),
    ],
)
def test_an_image_is_known_by_its_content(folder, content, media_type):
    (folder / "art" / "My Pawn.PNG").write_bytes(content)
    assert load(folder, "art\\My Pawn.PNG") == [(content, media_type)]


@pytest.mark.parametrize(
    "path", ["../secret.svg", "{outside}/secret.svg", "link.svg", "up/secret.svg"]
)
def test_a_path_outside_the_folder_is_refused(folder, path):
    (folder / "link.svg").symlink_to(folder.parent / "secret.svg")
    (folder / "up").symlink_to(folder.parent)
    with pytest.raises(SetupError, match="outside the game's folder"):
        load(folder, path.format(outside=folder.parent))


UNUSABLE = {
    "neither a PNG nor": b"DICEHALL_SECRET_KEY=abc",
    "draws only an <svg xmlns": b"<html><script/></html>",
    "over 4096 pixels": png(1, 4097),
    "over 1 MB": png(1, 1) + bytes(art.MOST_BYTES),
}


@pytest.mark.parametrize("reason", UNUSABLE)
def test_a_file_that_is_no_usable_image_is_refused(folder, reason):
    (folder / "pawn.svg").write_bytes(UNUSABLE[reason])
    with pytest.raises(SetupError, match=f"'pawn.svg' cannot be used: .*{reason}"):
        load(folder, "pawn.svg")


@pytest.mark.parametrize("path", ["pawn.svg", "art"])
def test_a_missing_file_is_refused(folder, path):
    with pytest.raises(SetupError, match="no such file"):
        load(folder, path)


def test_a_games_art_is_bounded_as_a_whole(folder, monkeypatch):
    monkeypatch.setattr(art, "MOST_BYTES_IN_A_GAME", 2 * len(png(1, 1)))
    for size in (1, 2, 3):
        (folder / f"{size}.png").write_bytes(png(size, size))
    assert len(load(folder, "1.png", "2.png", "1.png")) == 3
    with pytest.raises(SetupError, match="its art comes to over"):
        load(folder, "3.png")


def test_art_cannot_first_be_named_during_play():
    with pytest.raises(BrokenGame, match="at the top of the game's file"):
        dicehall.art("pawn.svg")


def test_a_name_in_place_of_art_says_what_to_write():
    with pytest.raises(BrokenGame, match=r"dicehall\.art\('pawn\.svg'\)"):
        dicehall.Pieces(colour="red", art="pawn.svg")


@pytest.mark.anyio
async def test_anyone_gets_the_image_that_a_display_names_and_no_other_file(database_url):
    async with open_site(database_url, games=[str(CROWN)]) as site:
        game = await (await site.guest()).create({"kind": "crown_and_anchor", "bots": 1})
        [address] = [block["art"] for block in game["display"] if block["type"] == "board"]
        reply = await site.http.get(f"/{address}")
        assert reply.content == (CROWN.with_name("crown_and_anchor_art") / "cloth.svg").read_bytes()
        assert reply.headers["Content-Type"] == "image/svg+xml"
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        assert reply.headers["Cross-Origin-Resource-Policy"] == "cross-origin"
        for name in ("cloth.svg", "..%2Fcrown_and_anchor.py"):
            assert (await site.http.get(f"/art/{name}")).status_code == 404


@pytest.mark.anyio
async def test_hints_go_on_when_art_is_moved_under_a_running_server(database_url, tmp_path):
    images = shutil.copytree(
        CROWN.with_name("crown_and_anchor_art"), tmp_path / "crown_and_anchor_art"
    )
    async with open_site(database_url, games=[shutil.copy(str(CROWN), str(tmp_path))]) as site:
        shutil.rmtree(images)
        player = await site.guest()
        game = await player.create({"kind": "crown_and_anchor", "bots": 1})
        assert ok(await player.look(game, "/advice"))["choices"]
