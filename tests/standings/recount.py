"""Boards and statistics worked out from the games alone, sharing no code with the server's."""

from collections import Counter, defaultdict

from sqlmodel import col, select

from domain.games import store
from domain.storage.tables import GameRow, UserRow
from domain.storage.tables.clubs import ClubMemberRow
from domain.storage.tables.standings import SeasonRow


def recount(tx, voided, in_no_league):
    """By (board, club, period), each listed account's value and time; and every career."""
    users = {user.id: user for user in tx.session.exec(select(UserRow)) if not user.deleted}
    places = tx.session.exec(select(ClubMemberRow).filter_by(state="member"))
    members = {(place.user_id, place.club_id) for place in places}
    seasons = tx.session.exec(select(SeasonRow).order_by(SeasonRow.started_at)).all()
    ranked = select(GameRow.id).where(col(GameRow.ranked), col(GameRow.started_at).is_not(None))
    games = [store.read(tx, id_) for id_ in tx.session.exec(ranked).all() if id_ not in voided]

    starts, admitted = Counter(), set()
    for game in sorted(games, key=lambda game: game.started_at):
        for member in game.members if game.id not in in_no_league and not game.notice else ():
            starts[day := (member.user_id, game.setup.kind.name, game.started_at.date())] += 1
            if starts[day] <= 10:
                admitted.add((game.id, member.user_id))

    boards, careers = defaultdict(dict), defaultdict(list)
    finished = (game for game in games if game.status == "finished")
    for game in sorted(finished, key=lambda game: game.finished_at):
        kind, ended = game.setup.kind, game.finished_at
        by_score = kind.board == "best_score"
        clubs = {game.setup.club_id} if game.private_results else {game.setup.club_id, None}
        for member in (each for each in game.members if each.user_id in users):
            user, score = users[member.user_id], game.position.standings()[member.seat - 1].score
            won = game.position.winner_seat == member.seat and not game.withheld_seats
            careers[user.id, kind.name].append((won, score, game.private_results))
            points = max(score, 0) if by_score else int(won)
            counted = [(kind.name, ended, max if by_score else sum)]
            if (game.id, user.id) in admitted:
                counted.append((f"{kind.name}_league", game.started_at, sum))
            for club in clubs if user.ranked and not user.banned else ():
                open_then = [s.id for s in seasons if s.club_id == club and s.started_at < ended]
                for name, at, add in counted if club is None or (user.id, club) in members else ():
                    for period in (*periods_of(at.date()), *open_then[-1:]):
                        board = boards[name, club, period]
                        old = board[user.id][0] if user.id in board else None
                        if (value := add([old or 0, points])) != old:
                            board[user.id] = (value, ended)
    return boards, {key: _career(results) for key, results in careers.items()}


def periods_of(day):
    return "all", day.strftime("%G-W%V"), day.isoformat()


def _career(results):
    def stats(wins):
        runs = [len(run) for run in "".join("w" if won else " " for won in wins).split(" ")]
        return {"played": len(wins), "won": sum(wins), "streak": runs[-1], "best_streak": max(runs)}

    return {
        "overall": stats([won for won, _, _ in results]),
        "public": stats([won for won, _, private in results if not private]),
        "private_best": max((score for _, score, private in results if private), default=None),
    }
