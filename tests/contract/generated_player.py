"""Plays both classic games, and one from the kit, with openapi-python-client's unedited output."""

import sys

from dicehall_client import AuthenticatedClient, Client
from dicehall_client.api.games import create_game, get_rankings, get_record, list_games
from dicehall_client.api.moves import make_move, roll_die, take_turn
from dicehall_client.api.sign_in import guest
from dicehall_client.models import (
    MoveOptions,
    NewMove,
    NewRace,
    NewThreeDice,
    NewYacht,
    RaceRulesInput,
)

url = sys.argv[1]
tokens = guest.sync(client=Client(url, raise_on_unexpected_status=True))
client = AuthenticatedClient(url, tokens.access_token, raise_on_unexpected_status=True)

solo = create_game.sync(client=client, body=NewThreeDice(kind="three_dice"))
while solo.status == "active":
    solo = roll_die.sync(solo.id, solo.actions[0].die, client=client).game

race = create_game.sync(client=client, body=NewRace(kind="race", rules=RaceRulesInput(target=10)))
while race.status == "active":
    options = MoveOptions(expected_move=race.move, client_seed="mine")
    race = take_turn.sync(race.id, client=client, body=options).game

yacht = create_game.sync(client=client, body=NewYacht(kind="yacht", players=1))
while yacht.status == "active":
    yacht = make_move.sync(yacht.id, client=client, body=NewMove(action=yacht.actions[-1])).game

assert take_turn.sync(race.id, client=client).code == "game_not_active"
for game in list_games.sync(client=client).items:
    assert get_record.sync(game.id, client=client).commitment == game.commitment
    print(game.kind, [each.rank for each in get_rankings.sync(game.id, client=client).items])
