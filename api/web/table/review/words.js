// A review's numbers and people, in plain words.

import { listed } from "../../shared/words.js";

// Where scores are as small as this, a tenth of a point matters.
const SMALL_SCORE = 20;

/** Rounds and writes a review's values: chances as percentages, and points as they are. */
export function measureOf({ unit, start }) {
  const chance = unit === "chance";
  const [scale, sign] = chance ? [100, "%"] : [1, ""];
  const digits = !chance && Math.abs(start[0]) < SMALL_SCORE ? 1 : 0;
  const round = (value, places = digits) => Number((value * scale).toFixed(places)) / scale;
  const size = (value, places = digits) => Math.abs(Number((value * scale).toFixed(places)));
  const plain = (value) => `${round(value) < 0 ? "−" : ""}${size(value)}${sign}`;
  const withUnit = (number) =>
    chance ? `${number}%` : `${number}\u00a0point${number === 1 ? "" : "s"}`;
  return {
    chance,
    name: chance ? "chance to win" : "expected score",
    round,
    plain,
    signed: (value) => `${round(value) > 0 ? "+" : ""}${plain(value)}`,
    amount: (value) => withUnit(size(value)),
    /** For a single move, whose effect may be too small for a whole number. */
    change(value) {
      const number = size(value, size(value) < 10 ? 1 : 0);
      return number ? `${value < 0 ? "−" : "+"}${withUnit(number)}` : `under ${withUnit(0.1)}`;
    },
  };
}

/** How to speak of a seat: `Name` and `Whose` begin a sentence. */
export function personAt({ viewer, final: game }, seat) {
  if (viewer.isMe(game, seat)) return { Name: "You", name: "you", Whose: "Your", whose: "your" };
  const name = listed([game.seats[seat - 1].name]);
  return { Name: name, name, Whose: `${name}’s`, whose: `${name}’s` };
}
