"""Replay, review and advice, over HTTP."""

import asyncio
import json
from pathlib import Path

import pytest
from sqlmodel import update

from api.schemas.replays import ReplayPage
from dicehall.engine import log_check
from dicehall.skill import review as review_rules
from domain.games.analysis import replays, reviews
from domain.storage.tables import EventRow
from tests.kit.table import move, play_to_the_end
from tests.reviews import second_try
from tests.support.client import (
    THREE_DICE,
    faulty_fields,
    ok,
    online,
    play_out,
    race,
    refusal,
    seated,
    to_move,
)
from tests.support.clubs import App
from tests.support.site import open_site
from tests.support.sqlite import migrated_sqlite

pytestmark = pytest.mark.anyio

SECOND_TRY = second_try.__file__

LIARS_DICE = {"kind": "liars_dice", "seating": "online", "visibility": "public"}
NO_ADVICE, NO_REVIEW = (409, "advice_unavailable"), (422, "odds_unavailable")
EXAMPLES = Path(__file__).parents[2] / "examples"


async def replay(player, game, **query):
    """Each Game, checked against the schema, which the server does not do."""
    steps = await player.every(f"/v1/games/{game['id']}/replay", **query)
    page = {"items": steps, "next_cursor": None}
    assert ReplayPage.model_validate(page).model_dump(mode="json") == page
    assert [step["move"] for step in steps] == [step["game"]["move"] for step in steps]
    return [step["game"] for step in steps]


async def test_a_replay_is_the_game_as_each_move_left_it(alice):
    seen = [await alice.create(race(20, 3))]
    while seen[-1]["status"] == "active":
        seen.append(ok(await alice.act(seen[-1], "turn"))["game"])
    game = seen[-1]
    for limit in (1, 4, len(seen), 100):
        assert await replay(alice, game, limit=limit) == seen
    assert await replay(alice, game, first=5, limit=3) == seen[5:]
    assert await replay(alice, game, first=game["move"]) == [game]
    assert await replay(alice, game, first=game["move"] + 1) == []
    for query in ({"seat": 4}, {"seat": 0}, {"first": -1}, {"cursor": "x"}):
        assert faulty_fields(await alice.look(game, "/replay", **query)) == [*query]


async def test_a_page_replays_few_moves_on_the_loop_wherever_it_starts(alice, monkeypatch):
    game = await play_out(await alice.create(race(40, rules={"sides": 2})), alice)
    whole, replayed, after = await replay(alice, game), [], log_check.positions_after
    monkeypatch.setattr(replays, "_SPACING", 3)
    monkeypatch.setattr(replays, "_MOVES_A_CALL", 12)
    monkeypatch.setattr(
        log_check, "positions_after", lambda *given: replayed.append(1) or after(*given)
    )
    for first in (35, 17, 36, 4):
        replayed.clear()
        [step] = ok(await alice.look(game, "/replay", first=first, limit=1))["items"]
        assert (step["game"], len(replayed) <= 6) == (whole[first], True)
    replayed.clear()
    assert await replay(alice, game, limit=3) == whole
    assert len(replayed) == game["move"]


async def test_secrets_are_replayed_only_after_the_end_and_as_one_seat_saw_them(alice, bob, carol):
    game = await seated(LIARS_DICE, alice, bob)
    ok(await move(to_move(game, alice, bob), game, "roll"))
    then = [(await player.fresh(game))["view"] for player in (alice, bob, carol)]
    assert then[0] != then[2] != then[1]
    for player in (alice, carol):
        for path, query in (("/replay", {}), ("/replay", {"seat": 2}), ("/review", {})):
            assert refusal(await player.look(game, path, **query)) == (409, "game_not_finished")
    ok(await bob.act(game, "resign"))
    assert [(await replay(player, game))[1]["view"] for player in (alice, bob, carol)] == then
    assert [(await replay(carol, game, seat=seat))[1]["view"] for seat in (1, 2)] == then[:2]
    assert {each["server_seed"] for each in (await replay(carol, game))[:-1]} == {None}
    assert refusal(await alice.look(game, "/review")) == NO_REVIEW


async def test_only_who_may_see_a_game_gets_any_of_the_three(alice, bob):
    game = await alice.create(race())
    assert refusal(await bob.look(game, "/advice")) == (404, "not_found")
    await play_out(game, alice)
    for path in ("/replay", "/review"):
        assert refusal(await bob.look(game, path)) == (404, "not_found")


async def test_a_key_and_a_play_token_get_all_three_for_their_clubs_game(carol):
    app = await App.of(carol)
    ann = await app.member("ann")
    game = await ann.create(race(visibility="public"))
    assert ok(await ann.look(game, "/advice")) == ok(await app.backend.look(game, "/advice"))
    await play_out(game, ann)
    for path in ("/replay", "/review"):
        assert ok(await ann.look(game, path)) == ok(await app.backend.look(game, path))


async def test_a_review_splits_a_score_into_luck_and_mistakes(site, alice):
    game = (await site.three_dice(alice, 6, 5, 4))["game"]
    found = ok(await alice.look(game, "/review"))
    [seat] = found["seats"]
    assert (found["unit"], found["start"]) == ("points", [35 / 8])
    assert 35 / 8 + seat["luck"] - seat["lost"] == pytest.approx(120)
    # With 6 and 5 showing, the last die scores 30, 60, 90, 120, 0 or 0.
    last = {"type": "roll", "die": 3}
    assert found["moves"][2] == {
        **{"move": 3, "seat": 1, "action": last, "best": last},
        **{"lost": 0, "luck": 70, "values": [120]},
    }


async def test_a_game_beyond_the_limits_is_refused_without_a_worker(alice, bob, monkeypatch):
    monkeypatch.setattr(reviews.REVIEW_POOL, "run", None)
    ok(await alice.act(huge := await seated(online(5000), alice, bob), "resign"))
    assert refusal(await alice.look(huge, "/review")) == NO_REVIEW
    long = await play_out(await alice.create(race(20)), alice)
    monkeypatch.setattr(review_rules, "MOST_VALUES", 2 * long["move"] - 1)
    assert refusal(await alice.look(long, "/review")) == NO_REVIEW


async def test_a_log_that_the_rules_no_longer_give_is_refused(site, alice):
    game = await play_out(await alice.create(race()), alice)

    def change(tx):
        [row] = tx.session.exec(EventRow.__table__.select().where(EventRow.seq == 3)).all()
        data = json.dumps(json.loads(row.data) | {"faces": [9]})
        tx.session.exec(update(EventRow).where(EventRow.seq == 3).values(data=data))

    await site.db.write(change)
    for path in ("/replay", "/review"):
        assert refusal(await alice.look(game, path)) == (409, "kind_unavailable")


async def test_advice_is_only_for_a_local_unranked_game_in_play(alice, bob):
    spares = await alice.create(THREE_DICE | {"rules": {"max_rolls": 4}})
    found, odds = ok(await alice.look(spares, "/advice")), ok(await alice.look(spares, "/odds"))
    values = [choice["value"] for choice in found["choices"]]
    assert (found["unit"], found["choices"][0]["action"]) == ("points", odds["best_action"])
    assert (len(values), values) == (3, sorted(values, reverse=True))
    ranked, unranked = await alice.create(THREE_DICE), await seated(online(5), alice, bob)
    assert (ranked["ranked"], unranked["ranked"]) == (True, False)
    ok(await alice.act(spares, "resign"))
    for game in (ranked, unranked, await alice.create(online()), spares):
        assert refusal(await alice.look(game, "/advice")) == NO_ADVICE


async def test_the_odds_of_a_ranked_game_give_its_chances_and_no_best_action(alice):
    practice = await alice.create(THREE_DICE | {"practice": True})
    advised = ok(await alice.look(practice, "/odds"))
    withheld = ok(await alice.look(await alice.create(THREE_DICE), "/odds"))
    assert withheld == advised | {"best_action": None, "best_action_to_win": None}
    assert ok(await alice.look(practice, "/odds"))["best_action"] == {"type": "roll", "die": 2}


async def test_advice_without_values_is_the_bots_move_and_tells_no_secret(site, alice, bob):
    game = await alice.create({"kind": "liars_dice", "bots": 1, "visibility": "public"})
    while game["current_seat"] != 1:
        await site.wait(seconds=5)
        game = await alice.fresh(game)
    found = ok(await alice.look(game, "/advice"))
    [choice] = found["choices"]
    assert (found["unit"], choice["value"]) == (None, None)
    assert refusal(await bob.look(game, "/advice")) == NO_ADVICE
    while game["current_seat"] == 1:
        [choice] = ok(await alice.look(game, "/advice"))["choices"]
        game = ok(await alice.act(game, "moves", action=choice["action"]))["game"]
    assert refusal(await alice.look(game, "/advice")) == NO_ADVICE


async def test_waiting_reviews_hold_up_no_advice_and_no_bot(site, alice, monkeypatch):
    finished, asked, gate = await play_out(await alice.create(race()), alice), [], asyncio.Event()
    run = reviews.REVIEW_POOL.run

    async def when_let(*call):
        asked.append(call)
        await gate.wait()
        return await run(*call)

    monkeypatch.setattr(reviews.REVIEW_POOL, "run", when_let)
    waiting = asyncio.gather(*(alice.look(finished, "/review") for _ in range(3)))
    game = await alice.create({"kind": "pig", "bots": 1})
    while game["current_seat"] == 1:
        game = ok(await alice.act(game, "moves", action=game["actions"][-1]))["game"]
    await site.wait(seconds=5)
    assert (await alice.fresh(game))["move"] > game["move"]
    ok(await alice.look(await alice.create(race()), "/advice"))
    assert len(asked) == 1
    gate.set()
    assert [reply.status_code for reply in await waiting] == [200] * 3


async def test_an_authors_games_have_their_values_and_their_steps_replay(tmp_path):
    games = f"{SECOND_TRY},{EXAMPLES / 'crown_and_anchor.py'}"
    async with open_site(migrated_sqlite(tmp_path / "site.db"), games=games) as site:
        ada, bob = await site.guest(), await site.guest()
        two, three = [await ada.create({"kind": "second_try", "players": n}) for n in (2, 3)]
        assert [ok(await ada.look(it, "/advice"))["unit"] for it in (two, three)] == [
            "points",
            None,
        ]
        two, three = await play_to_the_end(two, ada), await play_to_the_end(three, ada)
        assert [seat["lost"] >= 2 for seat in ok(await ada.look(two, "/review"))["seats"]] == [1, 1]
        assert refusal(await ada.look(three, "/review")) == NO_REVIEW
        crown = await seated({"kind": "crown_and_anchor", "seating": "online"}, ada, bob)
        while crown["status"] == "active":
            player = to_move(crown, ada, bob)
            action = (await player.fresh(crown))["actions"][-1]
            crown = ok(await player.act(crown, "moves", action=action))["game"]
        steps = await replay(ada, crown)
        moves = (await ada.verified_record(crown))["moves"]
        before_steps = [steps[each["move"] - 1] for each in moves if each["by"] == "rules"]
        assert {len(game["actions"]) for game in before_steps} == {0}
