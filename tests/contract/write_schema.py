"""Write docs/openapi.json and the clients' types from the code; `make schema` runs this."""

import json
import subprocess
from functools import cache
from pathlib import Path

from api.app import create_app
from api.settings import Settings
from tests.contract import python_shapes

ROOT = Path(__file__).parents[2]
SCHEMA_FILE = ROOT / "docs" / "openapi.json"
SHAPES_FILE = ROOT / "dicehall" / "client" / "_shapes.py"


@cache
def current_schema():
    return create_app(Settings()).openapi()


if __name__ == "__main__":
    SCHEMA_FILE.write_text(json.dumps(current_schema(), indent=1) + "\n")
    SHAPES_FILE.write_text(python_shapes.source_of(current_schema()))
    subprocess.run(["node", ROOT / "clients" / "js" / "types.js"], check=True)
