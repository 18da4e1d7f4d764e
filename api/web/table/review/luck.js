// What a review says of one seat: how much was the dice, and how much was anyone's choices.

// Values are exact to this, so a smaller loss is a tie between two moves.
const EXACT_TO = 1e-6;

export function isMistake({ lost }) {
  return lost > EXACT_TO;
}

/** A seat's value at the start, and after each move. */
export function valuesOf({ start, moves }, seat) {
  return [start, ...moves.map(({ values }) => values)].map((values) => values[seat - 1]);
}

/** Each move's effect on `seat`: by the `dice`, its own choice (`lost`), or another's (`gift`). */
export function effectsOn(review, seat) {
  const values = valuesOf(review, seat);
  // Between two, the chance that one gives up is what the other gains.
  const duel = review.unit === "chance" && review.start.length === 2;
  return review.moves.map((made, index) => {
    if (made.seat === seat) return { made, dice: made.luck, lost: made.lost, gift: 0 };
    const change = values[index + 1] - values[index];
    let gift = 0;
    if (made.action.type === "resign") gift = change;
    else if (isMistake(made)) gift = duel ? made.lost : change;
    return { made, dice: change - gift, lost: 0, gift };
  });
}

/** `start + dice - lost + gift` is `end`. */
export function accountOf(review, seat) {
  const [values, effects] = [valuesOf(review, seat), effectsOn(review, seat)];
  const sum = (name) => effects.reduce((total, effect) => total + effect[name], 0);
  const [dice, lost, gift] = ["dice", "lost", "gift"].map(sum);
  return { seat, start: values[0], dice, lost, gift, end: values.at(-1) };
}

/** The seat's mistakes, the costliest first. */
export function mistakesOf({ moves }, seat) {
  return moves
    .filter((made) => made.seat === seat && isMistake(made))
    .sort((a, b) => b.lost - a.lost);
}

/** Anyone's rolls that changed the seat's value, the greatest change first. */
export function swingsOf(review, seat) {
  return effectsOn(review, seat)
    .filter(({ dice }) => Math.abs(dice) > EXACT_TO)
    .sort((a, b) => Math.abs(b.dice) - Math.abs(a.dice));
}
