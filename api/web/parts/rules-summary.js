import { count, duration } from "../lib/words.js";

function threeDice({ dice, sides, max_rolls, ascending, descending, winning_score }) {
  return [
    sides !== 6 && `The dice have ${sides} sides.`,
    ascending !== "none" && `Rising left to right scores the ${ascending}.`,
    descending !== "none" && `Falling scores the ${descending}.`,
    max_rolls > dice && `You have ${count(max_rolls - dice, "spare roll")}.`,
    winning_score > 1 && `${winning_score} or more wins.`,
  ];
}

function race(rules, { turn_seconds }) {
  const showing = (face) => (rules.dice > 1 ? `all ${face}s` : face);
  const times = ["", "", " twice", " three times", " four times", " five times"][
    rules.penalty_streak
  ];
  return [
    (rules.dice > 1 || rules.sides !== 6) && `Each roll is ${rules.dice}d${rules.sides}.`,
    rules.bonus_face && `Roll ${showing(rules.bonus_face)} to go again.`,
    rules.penalty_face &&
      `Roll ${showing(rules.penalty_face)}${times && `${times} in a row`} and you miss a turn.`,
    rules.finish === "exact" && "You must land exactly on the target.",
    rules.max_rolls && `Each player has ${count(rules.max_rolls, "roll")}.`,
    rules.end === "first_finish" && "The first to finish ends the race.",
    turn_seconds && `You have ${duration(turn_seconds)} a roll.`,
  ];
}

export function rulesSummary(game) {
  const sentences = { three_dice: threeDice, race }[game.kind]?.(game.rules, game) ?? [];
  return sentences.filter(Boolean).join(" ");
}
