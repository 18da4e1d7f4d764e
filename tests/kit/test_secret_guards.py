"""An author's slips give away no secret and bend no result."""

import json

import pytest

import dicehall
from dicehall.engine.errors import BrokenGame, SetupError
from dicehall.engine.record import Record
from dicehall.kit import loading
from domain.kinds import catalog
from tests.kit.table import move, play_to_the_end
from tests.support.client import ok, refusal, seated, to_move
from tests.support.records import verify
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

# Hands are kept from the others only by `view`.
CARDS = '''
from typing import ClassVar
import dicehall

class Deal(dicehall.Action):
    pass

class Lay(dicehall.Action):
    card: int

class Dealt(dicehall.Event):
    card: int | None = None

    def sentence(self, name):
        return f"{name} deals."

class Laid(dicehall.Event):
    def sentence(self, name):
        return f"{name} lays a card face down."

class Hand(dicehall.Model):
    card: int | None

class Tip(dicehall.Model):
    action: Deal | Lay

class Odds(dicehall.Model):
    chance: float
    tips: tuple[Tip, ...]
    best_action: str

class Cards(dicehall.Game):
    """Lay the higher card."""

    min_players, max_players = 2, 2
    hands: tuple[tuple[int, ...] | None, ...] = ((), ())

    def actions(self):
        lay = [Lay(card=card) for card in self.hands[self.seat - 1]]
        each = [dicehall.Offer(it, f"Lay {it.card}", ranges={"card": (it.card,) * 2}) for it in lay]
        return each or [Deal()]

    def throw(self, action):
        return dicehall.Throw(2, 10**7) if action == Deal() else None

    def play(self, action, faces):
        if action == Deal():
            hands = [[10**7 + face] for face in faces]
            return self.changed(hands=hands), [Dealt(seat=self.seat)]
        after = self.add_score(action.card)
        return after.end_game() if all(after.scores) else after.end_turn(), [Laid(seat=self.seat)]

    def odds(self) -> Odds:
        return Odds(chance=0.5, tips=[Tip(action=Deal())], best_action="deal")

    def view(self, seat) -> Hand:
        return Hand(card=next(iter(self.hands[seat - 1]), None) if seat else None)
'''
BLANKING = """
    def seen_by(self, seat):
        return self.changed(hands=[it if n == seat else None for n, it in enumerate(self.hands, 1)])
"""
CARELESS = (
    CARDS.replace("Dealt(seat=self.seat)", "Dealt(seat=self.seat, card=hands[0][0])") + BLANKING
)
BLANKED = (CARDS + BLANKING).replace(
    "class Laid", "    def seen_by(self, seat):\n        return self\n\nclass Laid"
)
OPEN = CARDS.replace("next(iter(self.hands[seat - 1]), None) if seat else None", "None")
OPEN += "    same_for_all_seats: ClassVar[bool] = True\n"
ONLINE = {"kind": "cards", "seating": "online", "visibility": "public"}
LINE_TO_ADD = "add `def seen_by(self, seat): return self`"


def with_source(**sources):
    return pytest.mark.parametrize("source", sources.values(), ids=sources.keys())


@pytest.fixture
def file(tmp_path, source):
    (tmp_path / "cards.py").write_text(source, encoding="utf-8")
    return tmp_path / "cards.py"


@pytest.fixture
async def site(database_url, file):
    async with open_site(database_url, games=[str(file)]) as running:
        yield running


@with_source(view=CARDS, seen_by=BLANKED)
async def test_nobody_else_is_shown_the_movers_hand(alice, bob, carol):
    game = await seated(ONLINE, alice, bob)
    mover = to_move(game, alice, bob)
    other = bob if mover is alice else alice
    async with other.stream(game) as stream:
        await stream.burst()
        own = ok(await move(mover, game, "deal"))["game"]
        streamed = json.dumps(await stream.burst())
    card = own["view"]["card"]
    assert own["actions"] == [{"type": "lay", "card": card}]
    assert own["ranges"][0]["max"] == card
    assert own["controls"][0]["label"] == f"Lay {card}"
    assert str(card) not in streamed
    for each in (other, carol):
        theirs = await each.fresh(game)
        for field in ("actions", "ranges", "controls"):
            assert theirs[field] == []
        assert (await each.events(game))[-1]["faces"] is None
        for path in ("/v1/games", "/v1/me/export"):
            assert str(card) not in json.dumps(ok(await each.get(path)))
    ok(await move(mover, game, "lay", card=card))
    assert (await other.events(game))[-1]["arguments"] is None


@with_source(view=CARDS, seen_by=BLANKED)
async def test_a_replay_has_a_seats_actions_only_from_that_seat(alice, bob, carol):
    game = await play_to_the_end(await seated(ONLINE, alice, bob), alice, bob)
    path, first = f"/v1/games/{game['id']}/replay", game["order"][0]
    assert not any(step["game"]["actions"] for step in await carol.every(path))
    assert (await carol.every(path, seat=first))[1]["game"]["actions"][0]["type"] == "lay"


@with_source(view=CARDS, seen_by=BLANKED)
async def test_a_spectator_gets_no_advice_which_would_name_a_card(alice, bob):
    game = await alice.create({"kind": "cards", "bots": 1, "visibility": "public"})
    assert refusal(await bob.look(game, "/advice")) == (409, "advice_unavailable")


@with_source(open=OPEN)
async def test_a_game_that_is_the_same_for_all_shows_everyone_its_moves(alice, bob, carol):
    game = await seated(ONLINE, alice, bob)
    own = ok(await move(to_move(game, alice, bob), game, "deal"))["game"]
    assert (await carol.fresh(game))["actions"] == own["actions"]
    assert len((await carol.events(game))[-1]["faces"]) == 2


@with_source(view=CARDS)
async def test_a_games_own_odds_name_an_action_only_where_there_is_advice(alice, bob):
    local, online = await alice.create({"kind": "cards"}), await seated(ONLINE, alice, bob)
    assert ok(await alice.look(local, "/odds"))["best_action"] == "deal"
    withheld = ok(await to_move(online, alice, bob).look(online, "/odds"))
    assert withheld == {"chance": 0.5, "tips": None, "best_action": None}


@with_source(view=CARDS, seen_by=BLANKED, open=OPEN)
def test_those_games_are_sound(file):
    assert dicehall.check(file, games=5) is None


@with_source(careless=CARELESS)
async def test_a_throw_whose_event_has_no_seen_by_is_never_served(alice, bob, caplog):
    game = await seated(ONLINE, alice, bob)
    logged = await alice.events(game)
    assert (await move(to_move(game, alice, bob), game, "deal")).status_code == 500
    assert await alice.events(game) == logged
    assert LINE_TO_ADD in caplog.text


@with_source(careless=CARELESS)
def test_a_playtest_refuses_that_throw_too(file):
    game = loading.class_of(kind := catalog.load_one(str(file)))
    with pytest.raises(BrokenGame) as caught:
        dicehall.Playtest(game).play(kind.shapes.actions["deal"](), 1, 2)
    assert LINE_TO_ADD in str(caught.value)


@with_source(view=CARDS)
async def test_a_record_of_such_a_throw_still_verifies(alice, bob, tmp_path):
    game = await play_to_the_end(await seated(ONLINE, alice, bob), alice, bob)
    record = Record.model_validate(ok(await alice.look(game, "/record")))
    (tmp_path / "careless.py").write_text(CARELESS, encoding="utf-8")
    verify(record, kind=catalog.load_one(str(tmp_path / "careless.py")))


@with_source(
    choice=BLANKED.replace("[Deal()]\n", "[Deal(), Swap()]\n")
    .replace("class Lay(", "class Swap(Deal):\n    pass\n\nclass Lay(")
    .replace("action == Deal()", "isinstance(action, Deal)")
    .replace("in faces]", "in faces[:: -1 if action == Swap() else 1]]")
)
def test_check_finds_a_secret_choice_that_its_type_gives_away(file):
    with pytest.raises(dicehall.Unsound, match="Deal and Swap differ only in secret"):
        dicehall.check(file, games=1)


@pytest.mark.parametrize("name", ["order", "seat", "scores", "out", "resigned", "over"])
@pytest.mark.parametrize(
    "declaration",
    [
        "class Mine(Pig):\n    {}: tuple[int, ...] = ()",
        "class Part(dicehall.Model):\n    {}: tuple[int, ...] = ()\nclass Mine(Part, Pig): pass",
    ],
    ids=["own", "inherited"],
)
def test_a_built_in_field_cannot_be_declared(tmp_path, name, declaration):
    imports = "import dicehall\nfrom dicehall.games.pig import Pig\n"
    (tmp_path / "mine.py").write_text(imports + declaration.format(name), encoding="utf-8")
    with pytest.raises(SetupError, match=f"every game has `{name}` already; rename that field"):
        catalog.load(str(tmp_path / "mine.py"))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_in_another_encoding_is_to_be_saved_as_utf_8(tmp_path, encoding):
    (tmp_path / "cards.py").write_text(CARDS.replace("deals", "a donné"), encoding=encoding)
    with pytest.raises(SetupError, match="save it as UTF-8"):
        catalog.load(str(tmp_path / "cards.py"))
