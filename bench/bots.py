"""How quickly the shipped games' bots play."""

import gc
import random
import statistics
import time

from dicehall.engine.fair_dice import SEED_BYTES, FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.match import Match
from dicehall.engine.position import AnyAction
from dicehall.skill.bots import Bot, BotLevel, distinct_bot_levels
from domain.kinds import catalog
from domain.kinds.simulation import Plan, simulate

GAMES = 30


def _play(
    kind: Kind, level: BotLevel, players: int, chance: random.Random, times: list[float]
) -> None:
    dice = FairDice("bench", chance.randbytes(SEED_BYTES))
    match = Match(kind, kind.rules.model_validate({}), players, dice)

    def timed(seat: int) -> AnyAction | None:
        started = time.thread_time()
        action = Bot(level, dice.bot_key(len(match.played), seat)).action(
            kind, match.position, seat
        )
        times.append(time.thread_time() - started)
        return action

    while not match.position.is_over:
        match.play(*match.next_choice(timed), "bot")


def _simulated_moves_a_second() -> float:
    """For each second of CPU, so that a busy machine gives much the same figure."""
    started = time.process_time()
    results = simulate(Plan("pig", {}, ("normal", "normal")), games=1000)
    return results.games * results.mean_moves / (time.process_time() - started)


def main() -> None:
    catalog.install()
    # As the server does, or a collection that walks the imported modules is charged to a bot.
    gc.freeze()
    print("| Bot | Seats | Decisions | Median ms | Slowest ms |")
    print("| --- | --- | --- | --- | --- |")
    for name, players in (("pig", 2), ("yacht", 1), ("liars_dice", 6)):
        [kind], chance = catalog.load(name), random.Random(0)
        for level in distinct_bot_levels(kind):
            times: list[float] = []
            for _ in range(GAMES):
                _play(kind, level, players, chance, times)
            speed = f"{statistics.median(times) * 1000:.2f} | {max(times) * 1000:.2f}"
            print(f"| {kind.title}, {level} | {players} | {len(times):,} | {speed} |")
    print(f"\n`simulate pig` makes {_simulated_moves_a_second():,.0f} moves a second on one core.")


if __name__ == "__main__":
    main()
