"""Training with no clock, and playing by the result."""

from itertools import count
from pathlib import Path

from dicehall.engine.fair_dice import FairDice
from dicehall.engine.match import Match
from dicehall.games import pig
from dicehall.kit import loading
from dicehall.kit.tree import Tree
from dicehall.skill.bots import Bot
from dicehall.skill.trained import file, found
from dicehall.training.learning import learn
from dicehall.training.solving import solve
from dicehall.training.survey import survey

# Pig's own rules under another name, with a short game by default.
PIGLET = Path(pig.__file__).read_text().replace("class Pig(", "class Piglet(")
PIGLET = PIGLET.replace("default=100", "default=10")


def surveyed(kind, players=2, **options):
    return survey(Tree.of(kind), kind.rules.model_validate(options), players)


def after_ticks(ticks):
    """A measure of the time spent, which runs out when it has been read so often."""
    return (tick / ticks for tick in count()).__next__


def solved(kind, players=2, **options):
    seen = surveyed(kind, players, **options)
    result = solve(seen, lambda: 0)
    return file.made_for(kind, seen.rules, players, result.contents, result.numbers)


def learnt(kind, ticks, players=2, **options):
    seen = surveyed(kind, players, **options)
    result = learn(seen, after_ticks(ticks))
    return file.made_for(kind, seen.rules, players, result.contents, result.numbers)


def written(path, source):
    """The last game of a file with this source, as a new process would load it."""
    path.write_text(source)
    return loading.from_source(path, source.encode())[-1]


def saved(kind, trained):
    rules = kind.rules.model_validate(trained.header.options)
    path = found.path_for(kind, rules, trained.header.players)
    path.write_bytes(file.encoded(trained))
    return path


def new_match(kind, players=2, seed=0, **options):
    dice = FairDice("test", bytes([seed]) * 32)
    return Match(kind, kind.rules.model_validate(options), players, dice)


def played_by_bots(kind, level="normal", players=2, seed=0, **options):
    match = new_match(kind, players, seed, **options)
    while not match.position.is_over:
        assert len(match.played) < 500, "The bots go round in circles"
        choice = match.next_choice(lambda seat: Bot(level, b"").action(kind, match.position, seat))
        match.play(*choice, "bot")
    return match
