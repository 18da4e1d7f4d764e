import json

import pytest

from domain.kinds import catalog
from tests.kit.table import play_to_the_end
from tests.reviews.test_values import SECOND_TRY
from tests.support.client import connect, guest, ok
from tests.support.releases import RELEASES

pytestmark = pytest.mark.anyio


async def test_review_prints_what_the_route_gives(serve, run):
    # Replies are checked against the schemas of this process's kinds.
    catalog.install([SECOND_TRY])
    async with connect(serve("--game", SECOND_TRY)) as http:
        ada = await guest(http)
        game = await play_to_the_end(await ada.create({"kind": "second_try"}), ada)
        record, review = (await ada.look(game, "/record")).content, await ada.look(game, "/review")
    status, printed, _ = run("review", "-", "--game", SECOND_TRY, stdin=record)
    assert (status, json.loads(printed)) == (0, ok(review))


async def test_review_says_why_a_record_has_none(run):
    status, _, complaint = run("review", RELEASES / "1.1.0" / "record-liars_dice.json")
    assert (status, "has no values" in complaint) == (2, True)
    record = json.loads((RELEASES / "1.0.0" / "record-race.json").read_text())
    record["rankings"][0]["score"] += 1
    status, printed, complaint = run("review", "-", stdin=json.dumps(record).encode())
    assert (status, printed, complaint[:9]) == (1, "", "Not sound")
