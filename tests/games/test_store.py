from dataclasses import fields

from domain.games.game import Game
from domain.storage.tables import GameRow

IN_OTHER_COLUMNS = {"setup", "dice", "members"}
NOT_STORED = {"stored", "stored_invitations", "playable", "rendered", "external_ids"}


def test_every_field_of_a_game_has_a_column():
    lacking = {each.name for each in fields(Game)} - GameRow.model_fields.keys()
    assert lacking == IN_OTHER_COLUMNS | NOT_STORED, "Add it to GameRow, with a migration"
