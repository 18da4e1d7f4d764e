"""The .env file. Its values are literal, and no message quotes one, as it may be a secret."""

import io
import os
import re
from functools import cache
from pathlib import Path

import webencodings
from dotenv.parser import Binding, parse_stream

from domain.errors import SetupError

_OUR_NAME = re.compile(r"\s*(?:export\s+)?(DICEHALL_\w+)", re.ASCII | re.IGNORECASE)
_QUOTED_VALUE = re.compile(r"""[^=]*=[ \t]*(["'])((?:\\.|[^\\])*?)\1""", re.DOTALL)


@cache
def read(path: Path) -> dict[str, str]:
    # A folder of this name is somebody's virtual environment.
    if not os.path.lexists(path) or path.is_dir():
        return {}
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")
    except OSError as error:
        raise SetupError(f"cannot read {path.name}: {error.strerror}") from None
    values = {}
    for entry in parse_stream(io.StringIO(text, newline=None)):
        source, line = entry.original
        if fault := _fault(entry):
            # An entry begins with the blank lines before it.
            line += source.removesuffix(source.lstrip()).count("\n")
            name = f" ({found[1]})" if (found := _OUR_NAME.match(source)) else ""
            raise SetupError(f"{path.name} line {line}{name} {fault}")
        if entry.key and entry.value is not None:
            # The parser's own value has its backslashes interpreted, which spoils a Windows path.
            quoted = _QUOTED_VALUE.match(source)
            values[entry.key] = quoted[2] if quoted else entry.value
    return values


def _fault(entry: Binding) -> str | None:
    source, value = entry.original.string, entry.value or ""
    if "\0" in source or (_OUR_NAME.match(source) and "\ufffd" in value):
        return "is not UTF-8 text; save the file as UTF-8"
    if entry.error or (entry.key and entry.value is None):
        return "is not NAME=value, or has an unclosed quote"
    if any(map(_OUR_NAME.match, value.split("\n")[1:])):
        return "has an unclosed quote, which hides a setting below it"
    return None
