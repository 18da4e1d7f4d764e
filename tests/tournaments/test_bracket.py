import random
from collections import Counter

import pytest

from domain.tournaments import bracket
from domain.tournaments.bracket import Ending, Match


def opened(matches, name):
    return [
        match._replace(game_id=f"{name}-{number}") if match.needs_game else match
        for number, match in enumerate(matches)
    ]


def final_after(*endings, out=()):
    matches = bracket.draw("ab")
    for attempt, ending in enumerate(endings):
        matches = bracket.advance(opened(matches, attempt), {f"{attempt}-0": ending}, out)
    return matches[0]


def test_the_first_in_the_draw_get_the_byes():
    first, second, final = bracket.rounds(bracket.advance(bracket.draw("abcde"), {}, ()))
    assert [match.players for match in first] == [["a"], ["b"], ["c"], ["d", "e"]]
    assert second == [Match("a", "b"), Match("c", None)]
    assert final == [Match()]


def test_a_tie_is_played_again_and_the_third_goes_to_the_earlier_in_the_draw():
    tie = Ending(None)
    assert final_after(tie, tie).needs_game
    assert final_after(tie, tie, Ending("b")).winner_id == "b"
    assert final_after(tie, tie, tie).winner_id == "a"
    assert final_after(Ending(None, unplayed=True)).winner_id == "a"
    assert final_after(Ending(None, unplayed=True), out="a").winner_id == "b"


def test_a_win_in_play_stands_though_the_winner_has_forfeited():
    assert final_after(Ending("a"), out="a").winner_id == "a"
    assert final_after(Ending("a", forfeited="a"), out="a").winner_id == "a"
    assert final_after(Ending("a", unplayed=True, forfeited="a"), out="a").winner_id == "b"


def test_when_both_have_forfeited_the_next_opponent_gets_a_bye():
    matches = opened(bracket.advance(bracket.draw("abcd"), {}, "ab"), "game")
    *_, final = bracket.advance(matches, {"game-1": Ending("d")}, "ab")
    assert final == Match(None, "d", decided=True, winner_id="d")


@pytest.mark.parametrize("exits", [0, 0.05, 0.6])
def test_a_tournament_of_any_size_ends_and_nobody_is_in_two_games(exits):
    """Bans, deletions and leaving a club all come to the bracket as someone being out."""
    for size in range(2, bracket.MAX_ENTRANTS + 1):
        chance = random.Random(f"{size} {exits}")
        entrants = [f"player {number}" for number in range(size)]
        out, losers, games, endings = set(), set(), {}, {}
        matches = bracket.draw(entrants)
        assert [each for match in matches for each in match.players] == entrants
        for step in range(1000):
            out |= {chance.choice(entrants) for _ in range(size) if chance.random() < exits / 4}
            matches = bracket.advance(matches, endings, out)
            assert all(out.isdisjoint(match.players) for match in matches if match.needs_game)
            matches = opened(matches, step)
            games |= {match.game_id: match.players for match in matches if match.in_play}
            playing = {id_: players for id_, players in games.items() if id_ not in endings}
            seats = Counter(each for players in playing.values() for each in players)
            assert set(seats.values()) <= {1}
            assert losers.isdisjoint(seats)
            if not playing:
                break
            for game_id, players in playing.items():
                if chance.random() < 0.8:
                    ending = endings[game_id] = some_ending(chance, players, out)
                    if ending.winner_id and not ending.forfeited:
                        losers |= set(players) - {ending.winner_id}
        assert all(match.decided for match in matches)
        champion = matches[-1].winner_id
        assert champion in set(entrants) - losers or (champion is None and out)
        assert all(match.winner_id == champion for match in matches if champion in match.players)
        if not exits:
            assert all(
                len(match.players) == 2 for each in bracket.rounds(matches)[1:] for match in each
            )


def some_ending(chance, players, out):
    """An absent player's game ends by timeouts, as any other: with a winner or a tie."""
    winner_id = chance.choice([*players, *players, None])
    return Ending(winner_id, winner_id is None and chance.random() < 0.2, out & set(players))
