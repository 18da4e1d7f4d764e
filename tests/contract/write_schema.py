"""Write docs/openapi.json from the code; `make schema` runs this."""

import json
from functools import cache
from pathlib import Path

from api.app import create_app
from api.settings import Settings

SCHEMA_FILE = Path(__file__).parents[2] / "docs" / "openapi.json"


@cache
def current_schema():
    return create_app(Settings()).openapi()


if __name__ == "__main__":
    SCHEMA_FILE.write_text(json.dumps(current_schema(), indent=1) + "\n")
