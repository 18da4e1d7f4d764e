"""Which routes take a club's key or a `play` token. A route that is not named here takes neither.

Within these, the domain keeps both to the games and tournaments of their own club.
"""

from fastapi import Request

from api.http.routing import CheckedRoute
from domain.errors import OutOfScope
from domain.storage.transaction import ClubScope

_READING_THE_CLUB = {
    *("list_lobby", "get_leaderboard", "list_seasons"),
    *("get_game", "get_rankings", "get_record", "list_events", "stream_events"),
    *("get_replay", "get_review", "get_advice"),
}
KEY_ROUTES = {
    *_READING_THE_CLUB,
    *("list_club_members", "list_club_results", "list_club_games", "open_club_game"),
}
PLAY_ROUTES = {
    *_READING_THE_CLUB,
    *("get_me", "logout", "list_achievements", "get_my_rank", "get_club"),
    *("create_game", "find_quick_match", "list_games", "rematch"),
    *("preview_invite", "join_invite", "join_game", "leave_game", "decline_game"),
    *("kick_player", "start_game", "send_chat", "get_odds", "preview_odds"),
    *("make_move", "take_turn", "roll_die", "stand", "resign"),
    *("stream_account", "create_ticket", "create_my_ticket"),
    *("list_tournaments", "get_tournament", "join_tournament", "leave_tournament"),
    "remove_entrant",
}


def require_in_scope(request: Request, club_scope: ClubScope) -> None:
    route: CheckedRoute = request.scope["route"]
    if route.name not in (KEY_ROUTES if club_scope.key_id else PLAY_ROUTES):
        raise OutOfScope
    if "club_id" in request.path_params:
        club_scope.require(request.path_params["club_id"])
    elif "club_id" in route.query_names:
        if "club_id" not in request.query_params:
            raise OutOfScope("This reads only its own club: add `club_id`.")
        club_scope.require(request.query_params["club_id"])
