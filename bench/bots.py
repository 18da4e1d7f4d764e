"""How well, and how quickly, the shipped games' bots play."""

import gc
import random
import statistics
import time

from dicehall._simulation import Plan, simulate
from domain import catalog
from domain.rules.bots import bot_action
from domain.rules.fair_dice import SEED_BYTES, FairDice
from domain.rules.kind import Kind
from domain.rules.match import Match
from domain.rules.position import AnyAction

GAMES = 300


def _play(kind: Kind, players: int, chance: random.Random, times: list[float]) -> int:
    """Returns the first seat's score."""
    dice = FairDice("bench", chance.randbytes(SEED_BYTES))
    match = Match(kind, kind.rules.model_validate({}), players, dice)

    def timed(seat: int) -> AnyAction | None:
        started = time.thread_time()
        action = bot_action(match.position, seat)
        times.append(time.thread_time() - started)
        return action

    while not match.position.is_over:
        match.play(*match.next_choice(timed), "bot")
    return match.position.standings()[0].score


def _simulated_moves_a_second() -> float:
    """For each second of CPU, so that a busy machine gives much the same figure."""
    started = time.process_time()
    results = simulate(Plan("pig", {}, ("normal", "normal")), games=1000)
    return results.games * results.mean_moves / (time.process_time() - started)


def main() -> None:
    catalog.install()
    # As the server does, or a collection that walks the imported modules is charged to a bot.
    gc.freeze()
    print("| Bot | Seats | Decisions | Median ms | Slowest ms | Mean score |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, players, games in (("pig", 2, GAMES), ("yacht", 1, GAMES), ("liars_dice", 6, 30)):
        [kind], chance = catalog.load(name), random.Random(0)
        times: list[float] = []
        scores = [_play(kind, players, chance, times) for _ in range(games)]
        error = statistics.stdev(scores) / games**0.5
        mean = f"{statistics.mean(scores):.1f} ± {error:.1f}" if players == 1 else ""
        speed = f"{statistics.median(times) * 1000:.2f} | {max(times) * 1000:.2f}"
        print(f"| {kind.title} | {players} | {len(times):,} | {speed} | {mean} |")
    print(f"\n`simulate pig` makes {_simulated_moves_a_second():,.0f} moves a second on one core.")


if __name__ == "__main__":
    main()
