// The colour and the figures that a game gives a seat.

import { h } from "../../shared/dom.js";

function blocksOf({ display }, number) {
  return display.filter(({ type, seat }) => type === "seat" && seat === number);
}

export function seatColour(game, number) {
  const { colour } = blocksOf(game, number).findLast((block) => block.colour) ?? {};
  return colour && h("i.seat-colour", { "data-colour": colour, role: "img", "aria-label": colour });
}

export function seatFigures(game, number) {
  const figures = blocksOf(game, number).flatMap((block) => block.figures);
  const figure = ({ label, value }) => h("div", h("dt", label), h("dd", value));
  return figures.length > 0 && h("dl.seat-figures", figures.map(figure));
}
