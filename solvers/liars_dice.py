"""Trains the best bot of Liar's dice: `python -m solvers.liars_dice`.

A network of one hidden layer scores each move, and the bot draws one by those scores. It learns by
policy gradient from single rounds, most of them against itself. A reward for being unpredictable
draws such play towards an equilibrium, which is where its bluffs come from.
"""

import json
from collections.abc import Callable, Sequence
from math import comb
from typing import Any, NamedTuple

import numpy as np

from dicehall.games import _bidding
from dicehall.games._tables import path_of

Array = np.ndarray[Any, Any]
Network = dict[str, Array]

DEALS = 512
# Each deal is played this often, and a move is judged against that deal's other results.
REPLAYS = 4
HIDDEN = 32
SEATS = 6
ITSELF, NORMAL, ERRATIC = range(3)

FACES = np.arange(1, 7)
RAISED_FACES = np.tile(FACES, len(_bidding.STEPS))
RAISED_STEPS = np.repeat(_bidding.STEPS, len(FACES))
CHALLENGE = len(RAISED_FACES)
# By sixths, unseen dice and matches needed.
AT_LEAST = np.array(
    [
        [[comb(n, k) * (s / 6) ** k * (1 - s / 6) ** (n - k) for k in range(40)] for n in range(31)]
        for s in range(3)
    ]
)[..., ::-1].cumsum(-1)[..., ::-1]


class Stage(NamedTuple):
    updates: int
    # The shares of rounds against ITSELF, NORMAL and ERRATIC.
    opponents: tuple[float, float, float]
    # Each of these two falls to its first number from the sum of both.
    step: tuple[float, float]
    surprise: tuple[float, float]


# More of NORMAL wins more against it, but leaves more for a player who knows the network.
STAGES = (
    Stage(2500, (0.76, 0.18, 0.06), step=(0.002, 0.014), surprise=(0.012, 0.04)),
    Stage(1000, (0.55, 0.41, 0.04), step=(0.002, 0.008), surprise=(0.008, 0.004)),
)


class Turn(NamedTuple):
    """What the seat to move sees, with a row for each round. The wide ones go by face."""

    held: Array
    sixths: Array
    theirs: Array
    mine: Array
    own: Array
    unseen: Array
    players: Array
    wild: Array
    # Of the standing bid; 0 and 6 before the first.
    quantity: Array
    face: Array

    def only(self, rows: Array) -> "Turn":
        return Turn(*(field[rows] for field in self))

    def lowest_raises(self) -> Array:
        lowest: Array = self.quantity + (self.face >= FACES)
        return lowest

    def chance_of(self, quantity: Array, face: Array) -> Array:
        held, sixths = (np.take_along_axis(it, face - 1, 1) for it in (self.held, self.sixths))
        chance: Array = AT_LEAST[sixths, self.unseen, np.clip(quantity - held, 0, 39)]
        return chance


class Choice(NamedTuple):
    """The moves that are weighed, a challenge last, and all that the gradient needs."""

    quantity: Array
    face: Array
    moves: Array
    context: Array
    hidden: Array
    chances: Array


def weigh(network: Network, turn: Turn) -> Choice:
    dice = turn.own + turn.unseen
    lowest = np.maximum(turn.lowest_raises(), _bidding.lowest_worth_bidding(dice, turn.sixths))
    quantity = np.hstack([lowest[:, RAISED_FACES - 1] + RAISED_STEPS, turn.quantity])
    face = np.hstack([np.broadcast_to(RAISED_FACES, (len(dice), CHALLENGE)), turn.face])
    by_face = np.stack([turn.sixths, turn.held, turn.theirs, turn.mine]).astype(np.float32)
    sixths, held, theirs, mine = np.take_along_axis(by_face, face[None] - 1, 2)
    own, unseen, asked, named = (
        it.astype(np.float32) for it in (turn.own, turn.unseen, quantity, face)
    )
    inputs = _bidding.of_bid(asked, named, sixths, held, own, unseen, theirs, mine)
    moves = np.stack(inputs, -1, dtype=np.float32)
    bids = (turn.theirs + turn.mine).sum(1, keepdims=True)
    most = turn.held.max(1, keepdims=True)
    table = _bidding.of_table(own, unseen, turn.players, turn.wild, most, bids)
    standing = moves[:, CHALLENGE] * (turn.quantity > 0)
    context = np.hstack([standing, *table, np.ones_like(own)], dtype=np.float32)
    moves[:, CHALLENGE] = 0
    hidden = (moves.reshape(-1, len(inputs)) @ network["bid"]).reshape(*face.shape, HIDDEN)
    hidden += (context @ network["context"])[:, None]
    hidden[:, CHALLENGE] += network["challenge"]
    np.maximum(hidden, 0, out=hidden)
    scores = (hidden.reshape(-1, HIDDEN) @ network["score"]).reshape(face.shape)
    needed = turn.quantity - held[:, CHALLENGE:]
    allowed = (quantity <= dice) & (needed <= unseen)
    allowed[:, CHALLENGE] = (needed[:, 0] > 0) | ~allowed[:, :CHALLENGE].any(1)
    scores[~allowed] = -np.inf
    chances = np.exp(scores - scores.max(1, keepdims=True))
    return Choice(quantity, face, moves, context, hidden, chances / chances.sum(1, keepdims=True))


def normal_move(turn: Turn) -> tuple[Array, Array]:
    """As `LiarsDice.bot`. A quantity of 0 is a challenge."""
    dice = turn.own + turn.unseen
    quantity = np.where(turn.quantity > 0, turn.lowest_raises(), dice // 5 + 1)
    chance = turn.chance_of(quantity, np.broadcast_to(FACES, quantity.shape)) - (quantity > dice)
    best: Array = (chance - 1e-12 * quantity).argmax(1)
    doubts = 1 - turn.chance_of(turn.quantity, turn.face)[:, 0] > chance.max(1)
    return np.where(doubts, 0, quantity[np.arange(len(best)), best]), best + 1


def erratic_move(turn: Turn, random: np.random.Generator) -> tuple[Array, Array]:
    """Any face, and leaps, so that the network meets bids that it would never make."""
    face: Array = random.integers(1, 7, len(turn.face))[:, None]
    quantity = turn.quantity + (face <= turn.face) + random.integers(0, 4, face.shape)
    doubts = (turn.chance_of(turn.quantity, turn.face) < 0.4) & (turn.quantity > 0)
    dice = turn.own + turn.unseen
    doubts |= (quantity > dice) & (turn.quantity > 0)
    return np.where(doubts, 0, np.minimum(quantity, dice))[:, 0], face[:, 0]


def play_rounds(
    dice: Array,
    cups: Array,
    wild_face: Array,
    move: Callable[[Turn, Array, Array], tuple[Array, Array]],
) -> Array:
    """Each round's loser. Seat 0 opens, and `move` is also given the rounds and their seats."""
    players, is_wild = (dice > 0).sum(1), wild_face[:, None] == FACES
    wild = (cups * is_wild[:, None]).sum(2)
    sixths = 1 + ((wild_face[:, None] > 0) & ~is_wild)
    held = cups + wild[..., None] * (sixths[:, None] - 1)
    said = np.zeros_like(cups)
    losers, rows = np.zeros(len(dice), int), np.arange(len(dice))
    quantity, face = np.zeros_like(rows), np.full_like(rows, 6)
    made = 0
    while len(rows):
        seat = made % players[rows]
        own, mine = dice[rows, seat], said[rows, seat]
        narrow = (own, dice[rows].sum(1) - own, players[rows], wild[rows, seat], quantity, face)
        wide = (held[rows, seat], sixths[rows], said[rows].sum(1) - mine, mine)
        raised, named = move(Turn(*wide, *(it[:, None] for it in narrow)), rows, seat)
        is_true = held[rows, :, face - 1].sum(1) >= quantity
        losers[rows] = np.where(is_true, seat, (seat - 1) % players[rows])
        rows, seat, quantity, face = (it[raised > 0] for it in (rows, seat, raised, named))
        said[rows, seat, face - 1] += 1
        made += 1
    return losers


def draw(choice: Choice, random: np.random.Generator) -> tuple[Array, Array, Array]:
    """The index, quantity and face of a move for each round."""
    reach = choice.chances.cumsum(1)
    index = (reach > random.random((len(reach), 1)) * reach[:, -1:]).argmax(1)
    rows = np.arange(len(index))
    return index, choice.quantity[rows, index] * (index != CHALLENGE), choice.face[rows, index]


def gradient(
    network: Network, opponents: Sequence[float], surprise: float, random: np.random.Generator
) -> Network:
    players = np.where(random.random(DEALS) < 0.8, 2, random.integers(3, SEATS + 1, DEALS))
    dice = random.integers(1, 6, (DEALS, SEATS)) * (np.arange(SEATS) < players[:, None])
    wild_face = random.choice(7, DEALS, p=[0.1, 0.8, *[0.02] * 5])
    opponent = random.choice(len(opponents), (DEALS, 1), p=opponents)
    styles = opponent * (np.arange(SEATS) != random.integers(players)[:, None])
    dealt = (players, dice, random.multinomial(dice, [1 / 6] * 6), wild_face, styles)
    players, dice, cups, wild_face, styles = (it.repeat(REPLAYS, 0) for it in dealt)
    made: list[tuple[Choice, Array, Array, Array]] = []

    def move(turn: Turn, rows: Array, seat: Array) -> tuple[Array, Array]:
        style = styles[rows, seat]
        quantity, face = np.where(style == NORMAL, normal_move(turn), erratic_move(turn, random))
        if (ours := style == ITSELF).any():
            choice = weigh(network, turn.only(ours))
            index, quantity[ours], face[ours] = draw(choice, random)
            made.append((choice, index, rows[ours], seat[ours]))
        return quantity, face

    lost = play_rounds(dice, cups, wild_face, move)[:, None] == np.arange(SEATS)
    by_deal = lost.reshape(DEALS, REPLAYS, SEATS)
    gains = (by_deal.mean(1, keepdims=True) - by_deal).reshape(-1, SEATS).astype(np.float32)
    total = {name: np.zeros_like(weights) for name, weights in network.items()}
    for choice, index, rows, seat in made:
        chances, logs = choice.chances, np.log(choice.chances + 1e-20)
        by_score = (np.eye(CHALLENGE + 1, dtype=np.float32)[index] - chances) * gains[
            rows, seat, None
        ] - surprise * chances * (logs - (chances * logs).sum(1, keepdims=True))
        total["score"] += by_score.ravel() @ choice.hidden.reshape(-1, HIDDEN)
        by_unit = (choice.hidden > 0) * by_score[..., None]
        moves = choice.moves.reshape(by_score.size, -1)
        total["bid"] += moves.T @ by_unit.reshape(-1, HIDDEN) * network["score"]
        total["context"] += choice.context.T @ by_unit.sum(1) * network["score"]
        total["challenge"] += by_unit[:, CHALLENGE].sum(0) * network["score"]
    return total


def untrained(random: np.random.Generator) -> Network:
    shapes = {
        "bid": (_bidding.BID_INPUTS, HIDDEN),
        "context": (_bidding.BID_INPUTS + _bidding.TABLE_INPUTS + 1, HIDDEN),
        "challenge": (HIDDEN,),
        "score": (HIDDEN,),
    }
    return {name: random.normal(0, 0.25, shape) for name, shape in shapes.items()}


def train(start: Network, stage: Stage, random: np.random.Generator) -> Network:
    """By Adam. Self-play circles an equilibrium, so the result is a mean of the last networks."""
    network = {name: it.astype(np.float32) for name, it in start.items()}
    mean, square, kept = ({name: 0 * it for name, it in network.items()} for _ in range(3))
    for update in range(stage.updates):
        left = 1 - update / stage.updates
        step = stage.step[0] + stage.step[1] * left
        surprise = stage.surprise[0] + stage.surprise[1] * left**2
        for name, slope in gradient(network, stage.opponents, surprise, random).items():
            mean[name] += 0.3 * (slope - mean[name])
            square[name] += max(0.01, 1 / (update + 1)) * (slope**2 - square[name])
            network[name] += step * mean[name] / (square[name] ** 0.5 + 1e-6)
            kept[name] += 0.005 * (network[name] - kept[name])
    return {name: it.astype(float).round(4) for name, it in kept.items()}


def save(network: Network) -> None:
    by_unit = {name: it.T.tolist() for name, it in network.items()}
    path_of("liars_dice").write_text(json.dumps(by_unit) + "\n")


if __name__ == "__main__":
    trained: Network = {}
    for number, each in enumerate(STAGES):
        generator = np.random.default_rng(number)
        trained = train(trained or untrained(generator), each, generator)
    save(trained)
