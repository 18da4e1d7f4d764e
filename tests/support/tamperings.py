"""What a proxy might change in a game, each with the words of the check that finds it.

A page that falls behind skips positions, so the words must not depend on which ones it saw.
"""

from tests.support.client import THREE_DICE, race

AGAINST_A_BOT = race(1, bots=1)
PIG = {"kind": "pig", "players": 2, "rules": {"target": 2}}
LIARS_DICE = {"kind": "liars_dice", "players": 2, "bots": 1, "rules": {"dice": 1}}


def where(field, change, **wanted):
    """Sets what `change` returns in each object that has `field` and the `wanted` values."""

    def alter(fields):
        if fields.get(field) is not None and wanted.items() <= fields.items():
            fields[field] = change(fields[field])

    return alter


def in_record(change):
    return lambda fields: "format" in fields and change(fields)


def in_events(alter):
    return lambda fields: "seq" in fields and alter(fields)


def in_games(alter):
    return lambda fields: "last_event" in fields and alter(fields)


def other_faces(faces):
    return [face and face % 6 + 1 for face in faces]


def other_seats_scores(seats):
    return [{**seat, "score": seat["score"] + 1} for seat in seats]


def claim(event_type):
    """Puts a claim about seat 1 in place of the event that starts the game."""
    return in_events(lambda e: e["type"] == "started" and e.update(type=event_type, seat=1))


def all_resigned(seats):
    return [{**seat, "state": "resigned"} for seat in seats]


def relabel_the_bot(fields):
    if fields.get("by") == "bot":
        fields["by"] = "timeout"


TAMPERINGS = {
    "seed": (
        THREE_DICE,
        in_record(lambda record: record.update(server_seed="0" * 64)),
        "not the one that it committed to",
    ),
    "null seed": (
        race(1),
        in_record(lambda record: record.update(server_seed=None)),
        "incomplete or damaged",
    ),
    "my seed": (
        THREE_DICE,
        in_record(lambda record: record["moves"][0].update(client_seed="theirs")),
        "not the one that you made",
    ),
    "extra move": (
        race(1),
        in_record(
            lambda record: record["moves"].append({**record["moves"][0], "move": 3, "faces": [7]})
        ),
        "do not follow from the seeds",
    ),
    "a face in game.dice, for one move": (
        THREE_DICE,
        in_games(where("dice", other_faces, move=1)),
        "The dice shown after move 1",
    ),
    "a face everywhere": (race(1), where("faces", other_faces), "do not follow from the seeds"),
    "a face in an event": (race(1), in_events(where("faces", other_faces)), "that you were shown"),
    "the final score": (
        THREE_DICE,
        in_games(where("score", lambda score: score + 1)),
        "not that of the record",
    ),
    "the seats' scores": (
        race(1),
        in_games(where("seats", other_seats_scores, status="finished")),
        "not those of the moves",
    ),
    "the winner": (
        race(1),
        in_games(where("winner_seat", lambda seat: 3 - seat)),
        "not that of the record",
    ),
    "no winner": (
        race(1),
        in_games(lambda game: game.update(winner_seat=None, winner_seats=[])),
        "not that of the record",
    ),
    "whether three dice won": (
        THREE_DICE,
        in_games(where("won", lambda won: not won)),
        "not that of the record",
    ),
    "a seat's state": (
        THREE_DICE,
        in_games(where("seats", all_resigned, status="finished")),
        "The standings shown",
    ),
    "a finisher's rank": (race(1), in_events(where("rank", lambda _: 7)), "does not bear out"),
    "the last roll as a resignation": (
        race(1),
        in_events(where("type", lambda _: "resigned", type="rolled", move=2)),
        "does not bear out what you were told of move 2",
    ),
    **{
        f"a made-up {event_type}": (race(1), claim(event_type), "does not bear out")
        for event_type in ("extra_roll", "penalty", "turn_skipped", "out", "cancelled")
    },
    "a move's seat": (
        race(1),
        in_record(lambda record: record["moves"][0].update(seat=3 - record["moves"][0]["seat"])),
        "Move 1 is not the one that you were shown",
    ),
    "a seed for the bot": (
        AGAINST_A_BOT,
        where("client_seed", lambda _: "chosen", by="bot"),
        "gave its own move",
    ),
    "the bot's move as a person's": (AGAINST_A_BOT, relabel_the_bot, "by the wrong player"),
    "a kit game's face": (PIG, in_events(where("faces", other_faces)), "that you were shown"),
    "a kit game's score": (
        PIG,
        in_games(where("seats", other_seats_scores, status="finished")),
        "not that of the record",
    ),
    "a hidden cup": (
        LIARS_DICE,
        in_record(lambda r: r["moves"][0].update(faces=other_faces(r["moves"][0]["faces"]))),
        "do not follow from the seeds",
    ),
}
