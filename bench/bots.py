"""How well, and how quickly, the shipped games' bots play."""

import gc
import random
import statistics
import time

from domain import catalog
from domain.rules.kind import Kind

GAMES = 300


def _play(kind: Kind, players: int, chance: random.Random, times: list[float]) -> int:
    """Returns the first seat's score."""
    position = kind.position.start(kind.rules.model_validate({}), range(1, players + 1))
    while not position.is_over:
        [seat] = position.to_move
        started = time.thread_time()
        action = position.bot_action(seat)
        times.append(time.thread_time() - started)
        faces = [chance.randint(1, sides) for sides in position.check(seat, action).each]
        position, _ = position.apply(seat, action, faces)
    return position.standings()[0].score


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


if __name__ == "__main__":
    main()
