"""One run of training: solve the game if there is time, or else learn it and test the result."""

from collections.abc import Callable
from typing import NamedTuple

from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules
from dicehall.kit.tree import Tree
from dicehall.skill.trained.file import Solution, Trained, made_for
from dicehall.skill.trained.network import player_of
from dicehall.training.contest import Chooser, Contest, contest, own_bot
from dicehall.training.learning import learn
from dicehall.training.solving import TooLarge, solve
from dicehall.training.survey import CannotTrain, Survey, survey

_SOLVING_SECONDS = 50
_CONTEST_SHARE = 0.1
_HURRIED_CONTEST_SECONDS = 10
_FEWEST_GAMES, _MOST_GAMES = 20, 2000


class Outcome(NamedTuple):
    trained: Trained
    # Whether it is better than the game's own bot, and than any earlier file.
    is_better: bool


class Trainer:
    """It says what it finds as it goes. With a `clock` that counts its calls, it is repeatable."""

    def __init__(
        self, seconds: float, clock: Callable[[], float], say: Callable[[str], None]
    ) -> None:
        self._seconds, self._clock, self._say = seconds, clock, say
        self._began = clock()
        self._hurried = False

    def hurry(self) -> None:
        """Stop learning, and test the result. A run that has not begun to learn is interrupted."""
        self._hurried = True

    def elapsed(self) -> float:
        return self._clock() - self._began

    def train(
        self, kind: Kind, rules: Rules, players: int, earlier: Trained | None = None
    ) -> Outcome:
        """Raises CannotTrain, or whatever the game's code does."""
        _check_table(kind, rules, players)
        surveyed = survey(Tree.of(kind), rules, players)
        try:
            return Outcome(self._solve(kind, surveyed), is_better=True)
        except TooLarge as reason:
            if self._hurried:
                raise KeyboardInterrupt from None
            if earlier and isinstance(earlier.header.contents, Solution):
                self._say("There was not time to solve it again.")
                return Outcome(earlier, is_better=False)
            self._say(f"Too large to solve: {reason}.")
            if not surveyed.tree.display_only:
                self._say("If a field serves only the display, marking it DisplayOnly may help.")
        self._say("Learning it instead.")
        learnt = learn(surveyed, self._until(self._seconds * (1 - _CONTEST_SHARE)))
        self._say(f"Learnt from {learnt.games:,} games against itself.")
        trained = made_for(kind, rules, players, learnt.contents, learnt.numbers)
        holders = {"the game's own bot": own_bot(kind)}
        if earlier:
            holders["the earlier file"] = player_of(kind, earlier).choose
        return Outcome(trained, self._beats(surveyed, player_of(kind, trained).choose, holders))

    def _until(self, end: float) -> Callable[[], float]:
        """Return what gives the share that is used of the time from now to then."""
        start = self.elapsed()
        length = max(end - start, end / 10)
        return lambda: 1.0 if self._hurried else (self.elapsed() - start) / length

    def _solve(self, kind: Kind, surveyed: Survey) -> Trained:
        solved = solve(surveyed, self._until(min(_SOLVING_SECONDS, self._seconds * 0.75)))
        if surveyed.tree.plays_for_points(surveyed.endings[0]):
            worth = f"scores {solved.value:.6f} on average"
        else:
            worth = f"gives the first player a chance of {solved.value:.6f}"
        self._say(f"Solved: {solved.positions:,} positions. Best play {worth}.")
        return made_for(kind, surveyed.rules, surveyed.players, solved.contents, solved.numbers)

    def _beats(self, surveyed: Survey, challenger: Chooser, holders: dict[str, Chooser]) -> bool:
        allowed = self._seconds * _CONTEST_SHARE

        def goes_on(games: int) -> bool:
            limit = min(allowed, _HURRIED_CONTEST_SECONDS) if self._hurried else allowed
            has_time = self.elapsed() - start < limit / len(holders)
            return games < _FEWEST_GAMES or (has_time and games < _MOST_GAMES)

        for name, holder in holders.items():
            start = self.elapsed()
            result = contest(surveyed, challenger, holder, goes_on)
            self._say(_told(surveyed, result, name))
            if not result.is_won:
                return False
        return True


def _check_table(kind: Kind, rules: Rules, players: int) -> None:
    if kind.has_secrets:
        raise CannotTrain("it has secrets, and training would see them; write it a `bot`")
    if kind.simultaneous:
        raise CannotTrain("it is a SimultaneousGame, and training needs seats to take turns")
    if players > 2:
        raise CannotTrain(f"training is for one or two seats, not {players}")
    if kind.solver_for(kind.position.start(rules, range(1, players + 1))):
        raise CannotTrain("it has values of its own for these rules and seats")


def _told(surveyed: Survey, result: Contest, holder: str) -> str:
    games, own, others, margin = result
    if surveyed.tree.plays_for_points(surveyed.endings[0]):
        figures = f"scores {own:,.2f} ± {margin:,.2f}, and {holder} {others:,.2f}"
    else:
        figures = f"wins {own:.1%} ± {100 * margin:.1f}, and {holder} {others:.1%}"
    return f"In {games:,} games it {figures}."
