"""three_dice: roll the dice in any order, and score if they ascend or descend."""
