"""A game's own images: read as its file loads, and known from then on by their content."""

import hashlib
import inspect
import re
import struct
from pathlib import Path
from types import FrameType
from typing import Annotated, NamedTuple
from xml.etree import ElementTree

from pydantic import AfterValidator, Field

from dicehall.engine.errors import BrokenGame

MOST_BYTES = 1024**2
MOST_BYTES_IN_A_GAME = 8 * MOST_BYTES
# A small PNG can unpack to gigabytes in a player's browser.
MOST_PIXELS_A_SIDE = 4096

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_SVG_ROOT = "{http://www.w3.org/2000/svg}svg"
_ADDRESS = re.compile(r"art/[0-9a-f]{32}\.(svg|png)")


class Image(NamedTuple):
    content: bytes
    media_type: str


# By address. Nothing else is served, so a request never names a file.
IMAGES: dict[str, Image] = {}
_SIZES: dict[Path, dict[str, int]] = {}

# Each path that a game's file names, with its address.
Addresses = tuple[tuple[str, str], ...]
_NAMED: dict[Path, dict[str, str]] = {}
_GIVEN: dict[Path, dict[str, str]] = {}


def art(path: str | Path) -> str:
    """Load an SVG or PNG file from the folder of the game's file, and return its address.

    Call it at the top of the file, and give the result to a Board, Space, Pieces or Look.

    Example:
        PAWN = art("art/pawn.svg")
        Pieces(colour="red", art=PAWN)
    """
    game_file = _file_being_loaded(inspect.stack(0)[1].frame)
    if given := _GIVEN.get(game_file, {}).get(str(path)):
        return given
    try:
        content = _read(game_file.parent, str(path))
        extension, media_type = _format_of(content)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise BrokenGame(f"the art {str(path)!a} cannot be used: {reason}") from None
    address = f"art/{hashlib.sha256(content).hexdigest()[:32]}.{extension}"
    sizes = _SIZES.setdefault(game_file, {})
    sizes[address] = len(content)
    if sum(sizes.values()) > MOST_BYTES_IN_A_GAME:
        raise BrokenGame(f"its art comes to over {MOST_BYTES_IN_A_GAME // 1024**2} MB")
    IMAGES[address] = Image(content, media_type)
    _NAMED.setdefault(game_file, {})[str(path)] = address
    return address


def addresses_in(game_file: Path) -> Addresses:
    return tuple(_NAMED.get(game_file, {}).items())


def use_addresses(game_file: Path, addresses: Addresses) -> None:
    """Take the server's word for a file's art, which may since have been edited or moved."""
    _GIVEN[game_file] = dict(addresses)


def _file_being_loaded(caller: FrameType) -> Path:
    """Art that was first named in play would be missing from the server's other processes."""
    frame: FrameType | None = caller
    while frame:
        if frame.f_code.co_name == "<module>" and frame.f_globals is caller.f_globals:
            return Path(frame.f_code.co_filename).resolve()
        frame = frame.f_back
    raise BrokenGame("call dicehall.art at the top of the game's file, not during play")


def _read(folder: Path, path: str) -> bytes:
    file = (folder / path.replace("\\", "/")).resolve()
    if not file.is_relative_to(folder):
        raise ValueError("it is outside the game's folder")
    if not file.is_file():
        raise ValueError(f"there is no such file in {folder}")
    if file.stat().st_size > MOST_BYTES:
        raise ValueError(f"it is over {MOST_BYTES // 1024**2} MB")
    return file.read_bytes()


def _format_of(content: bytes) -> tuple[str, str]:
    """Return the extension and the media type. The content decides, whatever the file's name."""
    size = content[len(_PNG_START) :][:8]
    if content.startswith(_PNG_START) and len(size) == 8:
        if max(struct.unpack(">II", size)) > MOST_PIXELS_A_SIDE:
            raise ValueError(f"it is over {MOST_PIXELS_A_SIDE} pixels wide or high")
        return "png", "image/png"
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"it is neither a PNG nor a well-formed SVG ({error})") from None
    if root.tag != _SVG_ROOT:
        raise ValueError('a browser draws only an <svg xmlns="http://www.w3.org/2000/svg">')
    return "svg", "image/svg+xml"


def _loaded(address: str) -> str:
    if not _ADDRESS.fullmatch(address):
        raise BrokenGame(f"art takes what dicehall.art({address!a}) returns, not a file's name")
    return address


Art = Annotated[
    Annotated[str, AfterValidator(_loaded)] | None,
    Field(description="The address of an image, relative to the site's root."),
]
