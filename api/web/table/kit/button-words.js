// What the button for an action says. A hint says the same.

import { sentenceCase } from "../../shared/words.js";
import { inWords, isFace } from "./argument-choice.js";
import { picksOf } from "./offers.js";
import { spaceName } from "./space-contents.js";

export function offerName({ label, action }) {
  return label || sentenceCase(action.type);
}

export function spaceNames(board, ids) {
  return ids.map((id) => spaceName(board.spaces.find((space) => space.id === id) ?? { id }));
}

/** "3 dice", or the names of the spaces. */
export function pickWords(action, picker) {
  const picks = picksOf(action, picker);
  if (picker.type === "board") return spaceNames(picker, picks).join(", ");
  return `${picks.length} ${picks.length === 1 ? "die" : "dice"}`;
}

/** What follows the verb: the pick if any, then these arguments. `drawFace` shows a die's face. */
export function details(action, pick, names, drawFace = String) {
  const parts = names.map((name) =>
    isFace(name, action[name]) ? [" × ", drawFace(action[name])] : [" · ", inWords(action[name])],
  );
  if (pick) parts.unshift([" ", pick]);
  return parts.flatMap(([joint, words], index) => [index ? joint : " ", words]);
}
