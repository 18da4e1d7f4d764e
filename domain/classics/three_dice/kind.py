from dicehall.engine.achievements import Achievement
from dicehall.engine.event_models import Rolled, by_type
from dicehall.engine.kind import Kind
from domain.classics.three_dice import odds
from domain.classics.three_dice.rules import Stood, ThreeDice, ThreeDiceRules

THREE_DICE = Kind(
    name="three_dice",
    title="Three dice",
    description="Roll dice 1, 2 and 3 in any order. Score if they ascend or descend.",
    rules=ThreeDiceRules,
    position=ThreeDice,
    solo=True,
    player_counts=(1,),
    board="best_score",
    odds=odds.odds,
    advice_in_odds=("best_action", "best_action_to_win"),
    solver=odds.ThreeDiceSolver,
    same_for_all_seats=True,
    event_models=by_type(Rolled, Stood),
    achievements=(
        Achievement(
            "high_score",
            "High Score",
            "Score 60 or more in a ranked game of three dice.",
            xp=25,
            earned_by=lambda feat: feat.kind == "three_dice" and feat.score >= 60,
            dice_skin="ruby",
        ),
        Achievement(
            "perfect_roll",
            "Perfect Roll",
            "Roll 6, 5, 4 in a ranked game of three dice.",
            xp=100,
            earned_by=lambda feat: feat.shows(6, 5, 4),
            dice_skin="gold",
        ),
        Achievement(
            "staircase",
            "Staircase",
            "Roll 1, 2, 3 in a ranked game of three dice.",
            xp=25,
            earned_by=lambda feat: feat.shows(1, 2, 3),
        ),
    ),
)
