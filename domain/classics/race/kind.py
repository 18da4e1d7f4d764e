from dicehall.engine.achievements import Achievement
from dicehall.engine.event_models import Rolled, by_type
from dicehall.engine.kind import Kind
from domain.classics.race import odds
from domain.classics.race.event_models import Completed, ExtraRoll, Out, Penalty, TurnSkipped
from domain.classics.race.rules import Race, RaceRules

RACE = Kind(
    name="race",
    title="Race",
    description="Roll in turn to a target. A 6 rolls again; two 1s in a row miss a turn.",
    rules=RaceRules,
    position=Race,
    solo=False,
    board="wins",
    odds=odds.odds,
    solver=odds.RaceSolver,
    same_for_all_seats=True,
    event_models=by_type(Rolled, ExtraRoll, Penalty, TurnSkipped, Out, Completed),
    achievements=(
        Achievement(
            "first_win",
            "First Win",
            "Win a ranked race.",
            xp=25,
            earned_by=lambda feat: feat.kind == "race" and feat.won,
            dice_skin="ocean",
        ),
        Achievement(
            "triple_six",
            "Triple Six",
            "Roll three 6s in a row in a ranked race.",
            xp=25,
            earned_by=lambda feat: feat.kind == "race" and feat.longest_run_of(6) >= 3,
        ),
    ),
)
