"""The numbers that the scripts in solvers/ work out."""

import json
from functools import cache
from pathlib import Path
from typing import Any


def path_of(kind: str) -> Path:
    return Path(__file__).with_name("data") / f"{kind}.json"


@cache
def table_of(kind: str) -> Any:
    return json.loads(path_of(kind).read_bytes())
