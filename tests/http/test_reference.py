import pytest

from api.http.metrics import exposition
from tests.support.client import THREE_DICE, faulty_fields, ok, online, race, refusal
from tests.support.server import METRICS_TOKEN
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def test_rulesets_need_no_token_and_describe_every_option(site, alice):
    rulesets = ok(await site.http.get("/v1/rulesets"))["items"]
    assert [ruleset["kind"] for ruleset in rulesets][:2] == ["three_dice", "race"]
    for ruleset in rulesets:
        against_a_bot = {"bots": 1} if ruleset["has_secrets"] else {}
        game = await alice.create({"kind": ruleset["kind"], **against_a_bot})
        assert ruleset["options_schema"]["properties"].keys() == game["rules"].keys()


async def test_odds_follow_a_game_until_it_ends(site, alice):
    game = await alice.create(THREE_DICE | {"practice": True})
    before = ok(await alice.post("/v1/odds", THREE_DICE))
    assert (before["expected_score"], before["best_action"]) == ("35/8", {"type": "roll", "die": 2})
    assert ok(await alice.look(game, "/odds")) == before
    await site.roll(alice, game, 1, 6)
    await site.roll(alice, game, 2, 2)
    assert ok(await alice.look(game, "/odds")) == {
        "expected_score": "2",
        "distribution": [{"score": 0, "probability": "5/6"}, {"score": 12, "probability": "1/6"}],
        "best_action": {"type": "roll", "die": 3},
        "win_probability": "1/6",
        "best_action_to_win": {"type": "roll", "die": 3},
    }
    await site.roll(alice, game, 3, 1)
    for inactive in (game, await alice.create(online())):
        assert refusal(await alice.look(inactive, "/odds")) == (409, "game_not_active")


async def test_race_odds_before_a_game_are_in_turn_order(alice):
    before = [
        each["win_probability"] for each in ok(await alice.post("/v1/odds", race(200, 8)))["seats"]
    ]
    assert (before, sum(before)) == (sorted(before, reverse=True), pytest.approx(1, abs=1e-9))
    game = await alice.create(race(200, 8))
    during = ok(await alice.look(game, "/odds"))["seats"]
    assert [during[seat - 1]["win_probability"] for seat in game["order"]] == pytest.approx(before)


async def test_the_largest_rules_have_no_odds_and_impossible_ones_are_refused(alice):
    for largest in (
        THREE_DICE | {"rules": {"dice": 6, "sides": 20, "max_rolls": 12}},
        race(20_000, 1, rules={"dice": 6, "sides": 20, "max_rolls": 10_000, "penalty_streak": 5}),
    ):
        assert refusal(await alice.post("/v1/odds", largest)) == (422, "odds_unavailable")
    assert faulty_fields(await alice.post("/v1/odds", race(20_000))) == ["rules.target"]


async def test_health_and_metrics_by_route_template(site, alice):
    assert (
        ok(await site.http.get("/healthz"))
        == ok(await site.http.get("/readyz"))
        == {"status": "ok"}
    )
    game = await alice.create(race())
    ok(await alice.act(game, "turn"))
    metrics = exposition().decode()
    assert 'count{method="POST",route="/v1/games/{game_id}/turn",status="200"}' in metrics
    assert game["id"] not in metrics


async def test_metrics_are_off_until_they_have_a_token(site):
    reply = await site.http.get("/metrics", headers={"Authorization": "Bearer None"})
    assert refusal(reply) == (404, "not_found")
    assert "DICEHALL_METRICS_TOKEN" in reply.json()["detail"]


async def test_metrics_take_their_own_token_and_no_other(tmp_path):
    async with open_site(f"sqlite:///{tmp_path}/db", metrics_token=METRICS_TOKEN) as site:
        wrong = [b"Bearer", b"Bearer \xe9", f"Bearer {METRICS_TOKEN[:-1]}"]
        for headers in {}, (await site.guest()).headers, *({"Authorization": w} for w in wrong):
            reply = await site.http.get("/metrics", headers=headers)
            assert refusal(reply) == (401, "unauthenticated")
        right = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        assert "dicehall_open_streams" in (await site.http.get("/metrics", headers=right)).text


async def test_a_request_id_is_kept_if_it_is_safe(site):
    for sent, kept in ("trace-42", True), ('x"\t<y>', False):
        reply = await site.http.get("/healthz", headers={"X-Request-ID": sent})
        assert (reply.headers["x-request-id"] == sent) == kept
