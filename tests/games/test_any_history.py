"""Whatever people do, each game is credited by its terms and attendance, and all accounts agree.

The rules are written out again here from the logs, and share no code with the server's.
"""

import random
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from domain.games.lobby import opening
from domain.games.results import verdict
from domain.live import presence
from domain.standings import ratings
from domain.tournaments import organising
from tests.games.history import History
from tests.support.client import ok
from tests.support.clubs import at_tournament, matches
from tests.support.site import open_site

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

CROWN = Path(__file__).parents[2] / "examples/crown_and_anchor.py"
DOUBLES = """
from dicehall import Teams
from dicehall.games.pig import Pig

class Doubles(Pig, Teams):
    pass
"""
# So that short histories have both newcomers and established players.
ESTABLISHED = 2


def own_moves(facts, seat):
    moves = (each for each in facts.log if "move" in each and each["seat"] == seat["seat"])
    return [each for each in moves if each["by"] == "player" and each["type"] != "resigned"]


def stayed_away(facts, seat):
    unseen = seat["user_id"] not in facts.came | facts.online
    return not own_moves(facts, seat) and (seat["timeouts"] > 0 or unseen)


def was_abandoned(facts):
    seats = facts.game["seats"]
    last = [each for each in facts.log if each.get("by") in ("player", "timeout")][-1]
    third = last["type"] == "resigned" and last["by"] == "timeout"
    third = third and seats[last["seat"] - 1]["timeouts"] == 2
    leaders = [seat for seat in seats if seat["rank"] == 1]
    return third and all(it["timeouts"] and it["user_id"] not in facts.online for it in leaders)


def credited_winners(facts):
    if facts.game["status"] != "finished" or was_abandoned(facts):
        return set()
    winners = (facts.game["seats"][seat - 1] for seat in facts.game["winner_seats"])
    return {seat["user_id"] for seat in winners if not stayed_away(facts, seat)}


def sides_of(game):
    if game["kind"] != "doubles":
        return [[seat] for seat in game["seats"]]
    return [[game["seats"][seat - 1] for seat in game["order"][first::2]] for first in (0, 1)]


def counted_duels(facts, seat, rated_games, at_start):
    """Each as +1 for a win, 0 for a tie and -1 for a loss."""
    if was_abandoned(facts) or seat["user_id"] not in facts.came:
        return []

    def established(*seats):
        return all(rated_games[facts.game["kind"], it["user_id"]] >= ESTABLISHED for it in seats)

    [own] = (side for side in sides_of(facts.game) if seat in side)
    duels = []
    for other in (side for side in sides_of(facts.game) if side != own):
        lead = min(each["rank"] for each in other) - min(each["rank"] for each in own)
        contested = all(own_moves(facts, each) for each in own + other)
        began_new = at_start[facts.game["kind"], seat["user_id"]] < ESTABLISHED
        spared = established(seat) and not established(*other) and not (began_new and lead < 0)
        if (contested or lead < 0) and not spared:
            duels.append((lead > 0) - (lead < 0))
    return duels


def check_terms_and_absences(facts, seen):
    game = facts.game
    assert game["private_results"] is facts.private
    assert game["opened_by"] == facts.opened_by
    assert game["unrated_reason"] == facts.unrated_reason
    assert game["rated"] is (facts.unrated_reason is None)
    needs_everyone = len(game["seats"]) == 2 or game["kind"] == "doubles"
    for seat in (each for each in game["seats"] if each["user_id"] not in facts.came):
        timeouts = [e["type"] for e in facts.log if e.get("by") and e["seat"] == seat["seat"]]
        if facts.opened_by == "player":
            assert set(timeouts) <= (
                set() if needs_everyone else {"resigned", "crown_and_anchor.rolled"}
            )
            seen["dropped"] += "resigned" in timeouts
    if game["status"] == "cancelled":
        assert needs_everyone
        assert facts.opened_by == "player"
        assert facts.user_ids[facts.log[-1]["absent_seat"] - 1] not in facts.came
        seen["cancelled"] += 1


def check_ratings(history, seen):
    """Returns each account's number of rated games, and the sum of its changes."""
    rated_games, changes, moved = Counter(), Counter(), {}
    counts_so_far = []
    for what, facts in history.endings:
        counts_so_far.append(rated_games.copy())
        game, at_start = facts.game, counts_so_far[facts.endings_before]
        if what == "voided":
            for key, change in moved.pop(game["id"], {}).items():
                rated_games[key] -= 1
                changes[key] -= change
        elif game["status"] == "finished" and game["rated"]:
            moved[game["id"]] = {}
            # Once an opponent is deleted, only the server knows how many games they had.
            unknown = not history.deleted.isdisjoint(facts.user_ids)
            for seat in game["seats"]:
                duels = counted_duels(facts, seat, rated_games, at_start)
                change = seat["rating_change"]
                assert unknown or (change is None) == (duels == []), (seat, duels)
                if change is None:
                    seen[seat["unrated_reason"]] += 1
                    continue
                assert unknown or len(set(duels)) > 1 or duels[0] * change >= 0
                seen["gained"] += change > 0
                moved[game["id"]][game["kind"], seat["user_id"]] = change
            rated_games.update(moved[game["id"]].keys())
            changes.update(moved[game["id"]])
    return rated_games, changes


async def values_on(history, board, **params):
    entries = await history.admin.every(f"/v1/leaderboards/{board}", **params)
    return {entry["user_id"]: entry["value"] for entry in entries}


async def check_boards_and_profiles(history, rated_games, changes):
    for kind in ("pig", "doubles", "crown_and_anchor"):
        games = [each for each in history.facts.values() if each.game["kind"] == kind]
        games = [it for it in games if it.game["status"] == "finished" and not it.game["voided"]]

        def wins(chosen):
            living = {id_ for each in chosen for id_ in each.user_ids} - history.deleted
            return {id_: sum(id_ in credited_winners(each) for each in chosen) for id_ in living}

        assert await values_on(history, kind) == wins([it for it in games if not it.private])
        in_club = [each for each in games if each.game["club_id"]]
        assert await values_on(history, kind, club_id=history.club["id"]) == wins(in_club)
        listed = {}
        for user_id, player in history.players.items():
            me = await player.me()
            rating = me["ratings"][kind]
            assert me["stats"][kind]["won"] == wins(games).get(user_id, 0)
            assert rating["games"] == rated_games[kind, user_id]
            # Each void may round the other way.
            voids = sum(each.game["voided"] for each in history.facts.values())
            assert abs(rating["rating"] - 1500 - changes[kind, user_id]) <= voids
            listed |= {user_id: rating["rating"]} if rating["games"] >= ESTABLISHED else {}
        assert await values_on(history, f"{kind}_rating") == listed


async def check_feed(history):
    items, after = [], ""
    while (page := ok(await history.admin.get("/v1/admin/results", after=after)))["items"]:
        items, after = items + page["items"], page["next_cursor"]
    reported = {
        (item["game_id"], item["type"]): {it["user_id"] for it in item["seats"] if it["won"]}
        for item in items
    }
    assert len(reported) == len(items)
    assert reported == {
        (facts.game["id"], what if what == "voided" else facts.game["status"]): (
            credited_winners(facts)
        )
        for what, facts in history.endings
    }


async def check_brackets(history):
    for cup_id in history.cups:
        for match in matches(ok(await history.admin.get(at_tournament({"id": cup_id})))):
            facts = history.facts.get(match["game_id"])
            if not (facts and match["decided"] and history.deleted.isdisjoint(facts.user_ids)):
                continue
            moves = [
                (it["move"], seat) for seat in facts.game["seats"] for it in own_moves(facts, seat)
            ]
            never_late = [it for it in facts.game["seats"] if not it["timeouts"]]
            if winners := credited_winners(facts):
                assert {match["winner_id"]} == winners
            elif conceded_to := [it for it in never_late if it["state"] != "resigned"]:
                assert match["winner_id"] == conceded_to[0]["user_id"]
            elif moves:
                assert match["winner_id"] == max(moves, key=lambda it: it[0])[1]["user_id"]


@pytest.fixture
def chance(monkeypatch):
    """Dice and draws follow from ids and seeds, so those are seeded too."""
    source = random.Random(2)
    for module in (opening, organising):
        monkeypatch.setattr(module, "new_id", lambda _: source.randbytes(16).hex())
        monkeypatch.setattr(module, "secrets", SimpleNamespace(token_bytes=source.randbytes))
    return random.Random(1)


async def test_any_history_is_credited_by_the_rules(tmp_path, monkeypatch, chance):
    for module in (verdict, ratings):
        monkeypatch.setattr(module, "GAMES_TO_BE_ESTABLISHED", ESTABLISHED)
    monkeypatch.setattr(presence, "LINGER_SECONDS", 3600)
    (doubles := tmp_path / "doubles.py").write_text(DOUBLES)
    seen, games = Counter(), ["pig", str(doubles), str(CROWN)]
    async with open_site(f"sqlite:///{tmp_path}/site.db", games=games) as site:
        await (history := History(site, chance)).begin()
        for _ in range(300):
            await history.step()
        for facts in (facts for what, facts in history.endings if what == "ended"):
            check_terms_and_absences(facts, seen)
            winners = {facts.user_ids[seat - 1] for seat in facts.game["winner_seats"]}
            assert facts.game["win_withheld"] is (winners != credited_winners(facts))
        await check_boards_and_profiles(history, *check_ratings(history, seen))
        await check_feed(history)
        await check_brackets(history)
    cases = {"gained", "no_contest", "new_opponents", "abandoned", "cancelled", "dropped"}
    assert cases <= set(+seen), "The history is too tame to hold these rules"
