import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.engine.record import Fault
from domain.classics.race.rules import RaceRules
from tests.rules.strategies import games, play_at_random
from tests.support.records import verify

seeds = st.integers(0, 2**32).map(random.Random)


@settings(max_examples=400)
@given(games, seeds)
def test_every_game_ends_and_its_record_verifies(game, chance):
    record = play_at_random(*game, chance)
    verify(record, record.commitment.upper())
    assert sorted(ranking.seat for ranking in record.rankings) == sorted(record.order)


@given(games, seeds)
def test_an_altered_face_rank_or_length_is_a_fault(game, chance):
    record = play_at_random(*game, chance)
    face, rank, short, long = (record.model_copy(deep=True) for _ in range(4))
    move = chance.choice(face.moves)
    move.faces = [move.faces[0] % record.rules["sides"] + 1, *move.faces[1:]] if move.faces else [1]
    chance.choice(rank.rankings).rank += 1
    short.moves.pop()
    long.moves.append(long.moves[-1].model_copy(update={"move": len(long.moves) + 1}))
    for altered, fault in (face, "faces"), (rank, "rank"), (short, "not over"), (long, "already"):
        with pytest.raises(Fault, match=fault):
            verify(altered)


@pytest.fixture
def record():
    return play_at_random("race", RaceRules(target=20), 3, random.Random(1))


@pytest.mark.parametrize(
    ("alter", "fault"),
    [
        (lambda r: setattr(r, "server_seed", "0" * 64), "does not hash"),
        (lambda r: r.order.reverse(), "the order is"),
        (lambda r: r.rules.update(target=500), "could not turn"),
        (lambda r: r.rules.update(sides=1), "'sides' is not valid"),
        (lambda r: setattr(r.moves[0], "seat", r.order[1]), "move 1: .*not_your_turn"),
        (lambda r: setattr(r.moves[0], "seat", 0), "no seat 0"),
        (lambda r: setattr(r.moves[0], "die", 1), "illegal_action"),
        (lambda r: setattr(r.moves[0], "action", "stand"), "wrong_game_kind"),
        (lambda r: setattr(r.moves[1], "move", 7), "move 2: it is numbered 7"),
        (lambda r: setattr(r.moves[0], "by", "timeout"), "cannot send a client seed"),
        (lambda r: setattr(r.rankings[0], "score", 999), "score 999"),
        (lambda r: r.rankings.pop(), "list 2 seats"),
    ],
)
def test_a_fault_is_named(record, alter, fault):
    alter(record)
    with pytest.raises(Fault, match=fault):
        verify(record)


def test_a_record_must_have_the_commitment_that_was_noted(record):
    with pytest.raises(Fault, match="not the one you noted"):
        verify(record, "0" * 64)
