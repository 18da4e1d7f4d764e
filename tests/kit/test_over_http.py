import pytest

from dicehall.engine.record import Fault, Record
from domain.games import store
from tests.kit.table import move, play_to_the_end
from tests.support.client import THREE_DICE, faulty_fields, ok, race, refusal, seated, to_move
from tests.support.records import verify

pytestmark = pytest.mark.anyio

SHORT = {"pig": {"target": 5}, "yacht": {}, "liars_dice": {"dice": 1}}
YACHT_ALONE = {"kind": "yacht", "players": 1}


@pytest.mark.parametrize("kind", SHORT)
async def test_a_kit_game_is_played_online_and_its_record_verifies(alice, bob, kind):
    game = await seated({"kind": kind, "seating": "online", "rules": SHORT[kind]}, alice, bob)
    game = await play_to_the_end(game, alice, bob)
    record = await bob.verified_record(game)
    assert all("arguments" in each for each in record["moves"])
    assert (await alice.events(game))[-1]["message"].startswith("Game over")
    rolled = next(each for each in record["moves"] if each["faces"])
    rolled["faces"][0] = rolled["faces"][0] % 6 + 1
    with pytest.raises(Fault, match="the faces are"):
        verify(Record.model_validate(record))


@pytest.mark.parametrize("settings", [THREE_DICE, race()])
async def test_the_classics_take_the_same_route_and_their_records_do_not_change(alice, settings):
    record = await alice.verified_record(await play_to_the_end(await alice.create(settings), alice))
    assert "version" not in record
    fields = {field for each in record["moves"] for field in each}
    assert fields == {"move", "seat", "action", "die", "client_seed", "faces", "by"}


async def test_a_key_repeats_a_move_whichever_route_brought_it(alice):
    game = await alice.create(THREE_DICE)
    first = ok(await alice.act(game, "dice/2/roll", key="k"))
    assert ok(await move(alice, game, "roll", "k", die=2)) == first
    assert refusal(await move(alice, game, "roll", "k", die=1)) == (422, "idempotency_key_reused")


async def test_a_retry_never_rolls_twice_and_a_key_covers_the_arguments(alice):
    game = await alice.create(YACHT_ALONE)
    ok(await move(alice, game, "roll", dice=[1, 2, 3, 4, 5]))
    first = ok(await move(alice, game, "roll", "k", dice=[3, 1]))
    assert first["events"][0]["arguments"] == {"dice": [1, 3]}
    assert ok(await move(alice, game, "roll", "k", dice=[3, 1])) == first
    assert refusal(await move(alice, game, "roll", "k", dice=[2])) == (
        422,
        "idempotency_key_reused",
    )
    stale = await alice.act(game, "moves", action=game["actions"][0], expected_move=0)
    assert refusal(stale) == (409, "stale_move")


async def test_an_action_is_refused_for_what_is_wrong_with_it(alice):
    game = await alice.create(YACHT_ALONE)
    assert refusal(await move(alice, game, "score", category="ones")) == (409, "illegal_action")
    assert refusal(await move(alice, game, "roll", dice=[1, 9])) == (409, "illegal_action")
    assert refusal(await move(alice, game, "hold")) == (409, "wrong_game_kind")
    for path in ("turn", "stand", "dice/1/roll"):
        assert refusal(await alice.act(game, path)) == (409, "wrong_game_kind")
    assert faulty_fields(await move(alice, game, "dance")) == ["action"]
    assert faulty_fields(await move(alice, game, ["roll"])) == ["action"]
    assert faulty_fields(await move(alice, game, "score", category="x")) == ["action.category"]
    assert faulty_fields(await move(alice, game, "roll", dice=[True])) == ["action.dice.0"]
    assert faulty_fields(await move(alice, game, "resign", why="x")) == ["action.why"]
    assert await alice.fresh(game) == game


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"kind": "pig", "players": 1}, "players"),
        ({"kind": "pig", "rules": {"target": 1001}}, "rules.target"),
        ({"kind": "yacht", "rules": {"target": 5}}, "rules.target"),
        ({"kind": "liars_dice", "rules": {"wild_face": 7}}, "rules.wild_face"),
        ({"kind": "liars_dice", "players": 3, "bots": 1}, "bots"),
    ],
)
async def test_a_table_that_the_game_does_not_allow_is_refused(alice, settings, field):
    assert faulty_fields(await alice.post("/v1/games", settings)) == [field]


async def test_a_kind_with_no_odds_says_so(alice):
    game = await alice.create({"kind": "pig"})
    for reply in (await alice.look(game, "/odds"), await alice.post("/v1/odds", {"kind": "pig"})):
        assert refusal(reply) == (422, "odds_unavailable")
        assert reply.json()["errors"] == [{"field": "kind", "message": "has no odds"}]


async def test_yacht_alone_is_ranked_by_its_best_score(alice):
    game = await play_to_the_end(await alice.create(YACHT_ALONE), alice)
    score, over = game["seats"][0]["score"], (await alice.events(game))[-1]
    assert (game["winner_seat"], over["score"], over["personal_best"]) == (None, score, True)
    resigned = ok(await move(alice, await alice.create(YACHT_ALONE), "resign"))["game"]
    assert (resigned["status"], resigned["seats"][0]["score"]) == ("finished", 0)
    assert [entry["value"] for entry in await alice.every("/v1/leaderboards/yacht")] == [score]
    assert (await alice.me())["stats"]["yacht"]["played"] == 2


async def test_a_ranked_win_at_pig_is_on_its_own_board_and_is_not_a_race_won(alice, bob):
    game = await seated({"kind": "pig", "seating": "online"}, alice, bob)
    ok(await move(bob, game, "resign"))
    [first, _] = await alice.every("/v1/leaderboards/pig")
    assert (first["user_id"], first["value"]) == (alice.id, 1)
    assert await alice.every("/v1/leaderboards/race") == []
    earned = [each["id"] for each in await alice.every("/v1/achievements") if each["earned_at"]]
    assert earned == ["first_game"]


async def test_bots_decide_and_so_they_score(site, alice):
    game = await alice.create({"kind": "yacht", "players": 2, "bots": 1})
    while game["seats"][1]["score"] == 0:
        if game["current_seat"] == 1:
            ok(await alice.act(game, "moves", action=game["actions"][-1]))
        await site.wait(seconds=1)
        game = await alice.fresh(game)
    assert any(game["view"]["cards"][1].values())


async def test_a_timeout_makes_the_move_that_the_game_chooses(site, alice, bob):
    game = await seated({"kind": "pig", "seating": "online"}, alice, bob)
    dice = (await site.db.read(store.read, game["id"])).dice
    seed = next(str(n) for n in range(999) if dice.throw(1, str(n), [6]) == [5])
    player = to_move(game, alice, bob)
    ok(await player.act(game, "moves", action={"type": "roll"}, client_seed=seed))
    await site.wait(seconds=61)
    last = (await alice.events(game))[-1]
    assert (last["type"], last["by"], last["points"]) == ("pig.banked", "timeout", 5)
