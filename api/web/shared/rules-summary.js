import { count, duration, sentenceCase } from "./words.js";

function threeDice({ dice, sides, max_rolls, ascending, descending, winning_score }) {
  return [
    sides !== 6 && `The dice have ${sides} sides.`,
    ascending !== "none" && `Rising left to right scores the ${ascending}.`,
    descending !== "none" && `Falling scores the ${descending}.`,
    max_rolls > dice && `You have ${count(max_rolls - dice, "spare roll")}.`,
    winning_score > 1 && `${winning_score} or more wins.`,
  ];
}

/** A sentence if no rolls could win a race with these rules. */
export function unwinnable({ target, dice, sides, max_rolls }) {
  const most = max_rolls * dice * sides;
  const reason = `the most that ${count(max_rolls, "roll")} can score is ${most}`;
  return Boolean(max_rolls) && most < target && `Nobody can win: ${reason}.`;
}

function race(rules) {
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
    unwinnable(rules),
  ];
}

/** The kind's own description, and each option that is not at its default. */
function anyKind(rules, { description, options_schema }) {
  const changed = Object.entries(rules).filter(
    ([name, value]) => `${value}` !== `${options_schema.properties[name]?.default}`,
  );
  return [
    description,
    ...changed.map(([name, value]) => `${sentenceCase(name)}: ${value ?? "none"}.`),
  ];
}

export function rulesSummary({ rulesetOf }, { kind, rules, turn_seconds }) {
  const sentences = ({ three_dice: threeDice, race }[kind] ?? anyKind)(rules, rulesetOf(kind));
  const clock = turn_seconds && `You have ${duration(turn_seconds)} a move.`;
  return [...sentences, clock].filter(Boolean).join(" ");
}
