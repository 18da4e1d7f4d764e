// What the page says of an event.

/** The two games whose dice this page can read, and so check, in a Game. */
export function isClassic({ kind }) {
  return kind === "three_dice" || kind === "race";
}

/** A classic roll is worded here, from the fields that the dice check covers. */
export function sentenceOf(event, game) {
  if (event.type !== "rolled" || !isClassic(game)) return event.message;
  const { seat, die, faces, score, by } = event;
  const { name } = game.seats[seat - 1];
  if (!faces.length) return `${name} rolled die ${die} a second time.`;
  const rolled = by === "timeout" ? "ran out of time, so the server rolled" : "rolled";
  const result = die ? `with die ${die}` : `for a total of ${score}`;
  return `${name} ${rolled} ${faces.join(" + ")} ${result}.`;
}
