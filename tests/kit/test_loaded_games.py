"""Games that come and go, or break, on a site that goes on."""

import pytest
from sqlmodel import update

from dicehall.engine.errors import SetupError
from domain.games.lobby import opening
from domain.kinds import catalog
from domain.storage.tables.live import NodeRow
from tests.kit.table import move, play_to_the_end
from tests.support.client import ok, online, race, refusal, seated, to_move
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

COIN = '''
import dicehall

class Toss(dicehall.Action):
    fault: str

class Tossed(dicehall.Event):
    def sentence(self, name):
        return f"{name} tossed the coin."

class Odds(dicehall.Model):
    tosses_left: int

class Coin(dicehall.Game):
    """Toss a coin four times."""

    version = VERSION
    achievements = [
        dicehall.Achievement("top", "Top", "Outscore.", 5, lambda game, seat: seat not in game.out)
    ]
    tosses: int = 0
    fault: str = ""

    def actions(self):
        return [Toss(fault=fault) for fault in ("play", "display", "for spectators", "")]

    def throw(self, action):
        return dicehall.Throw(1, sides=2)

    def play(self, action, faces):
        assert action.fault != "play"
        after = self.changed(tosses=self.tosses + 1, fault=action.fault).add_score(faces[0])
        return after.end_game() if after.tosses == 4 else after.end_turn(), [Tossed(seat=self.seat)]

    def display(self, seat, name_of):
        assert self.fault != "display"
        assert seat or self.fault != "for spectators"
        return []

    def odds(self) -> Odds:
        return Odds(tosses_left=4 - self.tosses)
'''
ONLINE = {"kind": "coin", "seating": "online", "visibility": "public"}


@pytest.fixture
def write(tmp_path):
    def write_file(name, source):
        (tmp_path / name).write_text(source)
        return str(tmp_path / name)

    yield write_file
    catalog.install()


@pytest.fixture
def coin(write):
    return write("coin.py", COIN.replace("VERSION", "1"))


@pytest.fixture
async def site(database_url, coin):
    async with open_site(database_url, games=["race", coin]) as running:
        yield running


@pytest.fixture(params=["no longer loaded", "of another version"])
def take_away(request, write):
    later = [write("later.py", COIN.replace("VERSION", "2"))]
    return lambda: catalog.install(["race", *(later if "version" in request.param else ())])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import dicehall\n\ndef broken(:\n", "SyntaxError: .*line 3"),
        ("import dicehall\nimport nothing\n", r"No module named 'nothing' \(bad.py, line 2\)"),
        ("raise SystemExit('two\\nlines')", "two lines"),
        ("import dicehall\n", "defines no subclass of dicehall.Game"),
        (COIN.replace("tosses: int = 0", "tosses: int"), "Coin.tosses needs a default"),
        (COIN.replace("def play", "def plays"), "needs the method play"),
        (COIN.replace(" -> Odds", ""), "odds must be annotated"),
        (COIN.replace("Event):", "Event):\n    faces: int"), "Tossed.faces is a field that"),
        (COIN + "    def seenby(self, seat): ...", "Coin.seenby hides nothing"),
        (COIN + "    score: int = 0", "every game has `score` already"),
        (COIN + "class Mine(dicehall.Options): ...", "needs the field `options: Mine`"),
        (COIN.replace("class Coin", "class Race"), "the name race is taken"),
        (COIN.replace("class Coin", "class CoinRating"), "the name coin_rating is taken"),
        (COIN.replace("class Coin", "class Pig"), "the name pig is taken"),
    ],
    ids=range(14),
)
@pytest.mark.filterwarnings("ignore:Field name")
def test_a_file_that_does_not_load_is_one_line_with_the_file_and_the_cause(write, source, cause):
    with pytest.raises(SetupError, match=f"^.*bad.py: .*{cause}.*$"):
        catalog.install(["pig", write("bad.py", source.replace("VERSION", "1"))])


async def test_a_site_offers_only_its_chosen_games_with_their_schemas(site, alice):
    assert [each["kind"] for each in await alice.every("/v1/rulesets")] == ["race", "coin"]
    assert refusal(await alice.post("/v1/games", {"kind": "pig"})) == (422, "invalid_request")
    schemas = ok(await alice.get("/openapi.json"))["components"]["schemas"]
    assert {"NewCoin", "CoinGame", "CoinTossAction", "CoinTossedEvent", "CoinOdds"} <= set(schemas)
    assert "PigGame" not in schemas


async def test_a_game_may_bring_odds_and_achievements(alice, bob):
    game = await seated(ONLINE, alice, bob)
    assert ok(await alice.look(game, "/odds")) == {"tosses_left": 4}
    ok(await move(bob, game, "resign"))
    for player, earned in (alice, True), (bob, False):
        top = next(each for each in await player.every("/v1/achievements") if each["xp"] == 5)
        assert (top["id"], bool(top["earned_at"])) == ("coin.top", earned)


@pytest.mark.parametrize("fault", ["play", "display"])
async def test_code_that_raises_in_a_move_is_a_500_that_stores_nothing(alice, fault):
    game, other = await alice.create({"kind": "coin"}), await alice.create(race())
    assert refusal(await move(alice, game, "toss", "k", fault=fault)) == (500, "internal_error")
    assert await alice.fresh(game) == game
    ok(await alice.act(other, "turn"))
    assert ok(await move(alice, game, "toss", "k", fault=""))["game"]["move"] == 1


async def test_a_game_that_cannot_be_shown_does_not_break_the_list_of_others(alice, bob, carol):
    broken, sound = [await seated(ONLINE, alice, bob) for _ in range(2)]
    ok(await move(to_move(broken, alice, bob), broken, "toss", fault="for spectators"))
    watchable = await carol.every("/v1/lobby", kind="any", status="active")
    assert [game["id"] for game in watchable] == [sound["id"]]


async def test_games_of_a_kind_that_is_gone_are_left_out(alice, bob, carol, take_away, monkeypatch):
    game = await seated(ONLINE | {"visibility": "private"}, alice, bob)
    await alice.create(ONLINE)
    take_away()
    monkeypatch.setattr(opening, "MAX_UNFINISHED_GAMES", 1)
    other = await alice.create(online(visibility="public"))
    for listed in (await alice.every("/v1/games"), await carol.every("/v1/lobby", kind="any")):
        assert [each["id"] for each in listed] == [other["id"]]
    for path in ("", "/events", "/record", "/rankings", "/odds"):
        assert refusal(await alice.look(game, path)) == (409, "kind_unavailable")
    for type_ in ("toss", "resign"):
        assert refusal(await move(alice, game, type_)) == (409, "kind_unavailable")
    assert refusal(await carol.look(game)) == (404, "not_found")
    async with alice.own_stream() as stream:
        assert await stream.opening() == [other]


async def test_their_clocks_wait_and_they_play_on_when_it_is_back(database_url, coin):
    async with open_site(database_url, games=["race", coin]) as site:
        alice, bob = await site.guest(), await site.guest()
        game = await seated(ONLINE, alice, bob)
    async with open_site(database_url, at=site.clock.now, games=["race"]) as site:
        await site.wait(minutes=5)
    async with open_site(database_url, at=site.clock.now, games=["race", coin]) as site:
        await site.wait(seconds=45)
        alice, bob = alice.through(site.http), bob.through(site.http)
        game = await alice.fresh(game)
        assert game["move"] == 0
        await alice.verified_record(await play_to_the_end(game, alice, bob))


async def test_deleting_a_player_cancels_their_games_of_a_kind_that_is_gone(
    site, alice, bob, coin, take_away
):
    game = await seated(ONLINE, alice, bob)
    take_away()
    await site.db.write(lambda tx: tx.session.exec(update(NodeRow).values(editions="[]")))
    ok(await bob.request("DELETE", "/v1/me"), 204)
    catalog.install(["race", coin])
    assert (await alice.fresh(game))["status"] == "cancelled"
