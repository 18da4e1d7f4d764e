"""Random legal rules, and whole games played under them."""

import math

from hypothesis import strategies as st

from dicehall.engine.fair_dice import FairDice
from dicehall.engine.moves import Move, make_move
from dicehall.engine.position import RESIGN, Action
from dicehall.engine.record import Record
from domain.classics.race.rules import RaceRules
from domain.classics.three_dice.rules import ThreeDiceRules
from domain.kinds.registry import KINDS
from tests.support.seats import current_seat

SCORINGS = ["sum", "product", "none"]


@st.composite
def three_dice_rules(draw, most_dice=6, most_sides=20, most_spares=6):
    dice = draw(st.integers(2, most_dice))
    sides = draw(st.integers(dice, most_sides))
    ascending = draw(st.sampled_from(SCORINGS))
    descending = draw(st.sampled_from(SCORINGS[:2] if ascending == "none" else SCORINGS))
    top = range(sides - dice + 1, sides + 1)
    best = {"sum": sum(top), "product": math.prod(top), "none": 0}
    return ThreeDiceRules(
        dice=dice,
        sides=sides,
        max_rolls=dice + draw(st.integers(0, most_spares)),
        ascending=ascending,
        descending=descending,
        winning_score=draw(st.integers(1, max(best[ascending], best[descending]))),
    )


@st.composite
def race_rules(draw, most_target=60, most_dice=6, most_sides=20):
    dice = draw(st.just(1) | st.integers(1, most_dice))
    sides = draw(st.integers(2, most_sides))
    faces = [*range(1, sides + 1), None]
    bonus = draw(st.sampled_from(faces))
    return RaceRules(
        target=draw(st.integers(1, most_target)),
        dice=dice,
        sides=sides,
        bonus_face=bonus,
        penalty_face=draw(st.sampled_from([f for f in faces if f is None or f != bonus])),
        penalty_streak=draw(st.integers(1, 5)),
        max_rolls=draw(st.none() | st.integers(1, 12)),
        finish=draw(st.sampled_from(["at_least", "exact"] if dice == 1 else ["at_least"])),
        end=draw(st.sampled_from(["all_finish", "first_finish"])),
    )


games = st.one_of(
    st.tuples(st.just("three_dice"), st.just(ThreeDiceRules()) | three_dice_rules(), st.just(1)),
    st.tuples(st.just("race"), st.just(RaceRules()) | race_rules(), st.integers(1, 6)),
)


def play_at_random(kind, rules, players, chance):
    """A whole game, with the odd resignation and repeated die, as a record."""
    dice = FairDice("a-game", chance.randbytes(32))
    position = KINDS[kind].position.start(rules, dice.order(players))
    moves = []
    while current_seat(position) is not None:
        assert len(moves) < 10_000, "the game does not end"
        seat, action = (
            current_seat(position),
            chance.choice(position.actions(current_seat(position))),
        )
        if chance.random() < 0.02:
            playing = [n for n, s in enumerate(position.standings(), 1) if s.state == "playing"]
            seat, action = chance.choice(playing), RESIGN
        elif kind == "three_dice" and chance.random() < 0.05:
            action = Action("roll", 1)
        move = Move(len(moves) + 1, seat, action, str(chance.randrange(1000)))
        _, position, effects = make_move(position, move, dice)
        moves.append({"die": None, "faces": [], **effects[0].data})
    return Record(
        format=1,
        game_id=dice.game_id,
        kind=kind,
        rules=rules.model_dump(),
        players=players,
        commitment=dice.commitment,
        server_seed=dice.server_seed.hex(),
        order=list(position.turn_order),
        moves=moves,
        rankings=[
            {
                "rank": s.rank,
                "seat": n,
                "name": "",
                "score": s.score,
                "completed": s.state == "finished",
            }
            for n, s in position.ranked_seats()
        ],
    )
