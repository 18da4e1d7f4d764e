import { fill, h } from "./dom.js";

// The cells of a three-by-three grid that hold a pip, for each face.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
// The numbers of sides that have an outline of their own.
const SHAPED = [4, 8, 10, 12, 20];

/** A picture of a die. `face` is null before it is rolled; over six sides it shows a number. */
export function die(face, { skin = "classic", sides = 6 } = {}) {
  const attributes = { "data-skin": skin, "aria-hidden": "true" };
  if (face === null) return h("span.die.blank", attributes, h("b", "?"));
  if (sides > PIPS.length) return h("span.die", attributes, h("b", face));
  const pip = (cell) => h("i", { "--row": Math.floor(cell / 3) + 1, "--column": (cell % 3) + 1 });
  return h("span.die", attributes, PIPS[face - 1].map(pip));
}

/** Die `index` of a display's row of dice: what to draw, and its `name` in words. */
export function lookOf({ faces, looks, spent = [], sides: usual }, index) {
  const { colour, symbol, word, sides, art } = looks[index] ?? {};
  const look = { face: faces[index], colour, symbol, word, art, sides: sides ?? usual };
  look.spent = spent.includes(index + 1);
  const kind = [colour, look.sides !== 6 && (colour || sides) && `d${look.sides}`];
  const shows = look.face === null ? "unknown" : word || symbol || look.face;
  const caption = ((symbol || art) && look.face !== null && word) || kind.filter(Boolean).join(" ");
  return {
    ...look,
    caption,
    name: [...kind, `${shows}`, look.spent && "(used)"].filter(Boolean).join(" "),
  };
}

/** One of a game's own images. What holds it has the words for a screen reader. */
export function artImage(address, site) {
  return h("img.art", {
    src: new URL(address, site),
    alt: "",
    draggable: "false",
  });
}

/** A die with a look. Its colour wins over its owner's skin. */
export function dieWith({ face, colour, symbol, word, sides, art, spent }, { skin, site }) {
  const shaped = SHAPED.includes(sides);
  // A face that no die has, such as 0, is shown as a number.
  const pips = !shaped && face >= 1 && face <= sides;
  const element = die(face, { skin, sides: pips ? sides : Infinity });
  element.classList.toggle("spent", spent);
  if (face !== null && art) fill(element, artImage(art, site));
  else if (face !== null && (symbol || word)) {
    const letters = [...new Intl.Segmenter().segment(symbol || word)].length;
    fill(element, h(letters > 1 ? "b.word" : "b.symbol", { "--letters": letters }, symbol || word));
  }
  if (colour) element.dataset.colour = colour;
  if (shaped && (colour || face !== null)) element.dataset.sides = sides;
  return element;
}

export function diceRow(faces, options) {
  return h(
    "span.dice-row",
    faces.map((face) => die(face, options)),
  );
}
