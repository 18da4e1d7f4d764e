import json
from pathlib import Path


def vector(name):
    return json.loads((Path(__file__).parents[1] / "vectors" / f"{name}.json").read_text())
