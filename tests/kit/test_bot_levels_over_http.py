import pytest

from dicehall.engine.fair_dice import FairDice
from dicehall.engine.match import Match
from dicehall.skill.bots import Bot
from domain.games import store
from tests.support.client import faulty_fields, ok, refusal

pytestmark = pytest.mark.anyio


async def test_a_ruleset_lists_the_levels_that_differ(alice):
    levels = {each["kind"]: each["bot_levels"] for each in await alice.every("/v1/rulesets")}
    assert levels["race"] == levels["three_dice"] == ["normal"]
    assert levels["pig"] == levels["yacht"] == levels["liars_dice"] == ["easy", "normal", "best"]


@pytest.mark.parametrize("kind", ["pig", "race"])
async def test_a_game_keeps_its_level_and_so_does_its_rematch(alice, kind):
    game = await alice.create({"kind": kind, "bots": 1, "bot_level": "easy"})
    ok(await alice.act(game, "resign"))
    again = (await alice.act(game, "rematch")).json()
    assert [(await alice.fresh(each))["bot_level"] for each in (game, again)] == ["easy", "easy"]


async def test_the_default_level_is_the_same_request_as_none_and_an_unknown_is_refused(alice):
    def create(**level):
        return alice.post("/v1/games", {"kind": "pig", "bots": 1, **level}, key="k")

    assert faulty_fields(await create(bot_level="hard")) == ["bot_level"]
    game = ok(await create(), 201)
    assert game["bot_level"] == "normal"
    assert ok(await create(bot_level="normal"), 201)["id"] == game["id"]
    assert refusal(await create(bot_level="best")) == (422, "idempotency_key_reused")


async def test_the_servers_bots_play_at_the_level_with_chance_from_the_seed(site, alice):
    settings = {"kind": "liars_dice", "players": 3, "bots": 2, "bot_level": "best"}
    game = await alice.create(settings)
    while game["move"] < 20 and game["status"] == "active":
        if game["current_seat"] == 1:
            ok(await alice.act(game, "moves", action=game["actions"][0]))
        await site.wait(seconds=1)
        game = await alice.fresh(game)
    stored = await site.db.read(store.read, game["id"])
    kind, dice = stored.setup.kind, FairDice(game["id"], stored.dice.server_seed)
    match = Match(kind, stored.setup.rules, 3, dice)
    for made in range(game["move"]):
        [seat] = (position := match.position).to_move
        bot = Bot("best", dice.bot_key(made, seat))
        match.play(seat, position.actions(1)[0] if seat == 1 else bot.action(kind, position, seat))
    assert match.position == stored.position
