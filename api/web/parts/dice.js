import { h } from "../lib/dom.js";

// The cells of a three-by-three grid that hold a pip, for each face.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A picture of a die. `face` is null before it is rolled; over six sides it shows a number. */
export function die(face, { skin = "classic", sides = 6 } = {}) {
  const attributes = { "data-skin": skin, "aria-hidden": "true" };
  if (face === null) return h("span.die.blank", attributes, h("b", "?"));
  if (sides > PIPS.length) return h("span.die", attributes, h("b", face));
  const pip = (cell) => h("i", { "--row": Math.floor(cell / 3) + 1, "--column": (cell % 3) + 1 });
  return h("span.die", attributes, PIPS[face - 1].map(pip));
}

export function diceRow(faces, options) {
  return h(
    "span.dice-row",
    faces.map((face) => die(face, options)),
  );
}
