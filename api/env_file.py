"""The .env file. Its values are literal, and no message quotes one, as it may be a secret."""

import io
import os
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import webencodings
from dotenv.parser import parse_stream

from dicehall.engine.errors import SetupError

_NAME = re.compile(r"[\w.-]+", re.ASCII)
_SETTING = re.compile(r"DICEHALL_\w+\s*=")
# `echo ... >> .env` does this to a file with no last line break, even if it ends in a comment.
_GLUED_SETTING = re.compile(r"[\w.]DICEHALL_\w+=")
# The parser is given this for a backslash, or it would find a line break in "C:\new".
_BACKSLASH = "\ue000"


class Line(NamedTuple):
    number: int
    name: str
    value: str

    def refusal(self, reason: str) -> SetupError:
        return SetupError(f".env line {self.number}: {self.name} {reason}")


@cache
def read(path: Path) -> list[Line]:
    """Return the lines that set a name, which is put in upper case."""
    # A folder of this name is somebody's virtual environment.
    if not os.path.lexists(path) or path.is_dir():
        return []
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")
    except OSError as error:
        raise SetupError(f"cannot read .env: {error.strerror}") from None
    lines = []
    for entry in parse_stream(io.StringIO(text.replace("\\", _BACKSLASH), newline=None)):
        source, number = entry.original
        # An entry begins with the blank lines before it.
        number += source.removesuffix(source.lstrip()).count("\n")
        if entry.error or (entry.key and (entry.value is None or not _NAME.fullmatch(entry.key))):
            raise SetupError(f".env line {number} is not NAME=value in UTF-8, with quotes closed")
        value = (entry.value or "").replace(_BACKSLASH, "\\")
        if _SETTING.search(value) or _GLUED_SETTING.search(source):
            raise SetupError(
                f".env line {number} hides a setting: a line break or a closing quote is missing"
            )
        if entry.key:
            lines.append(Line(number, entry.key.upper(), value))
    return lines
