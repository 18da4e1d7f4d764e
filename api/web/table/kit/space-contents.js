// What one space of a board holds, drawn and in words.

import { artImage, dieWith, lookOf } from "../../shared/dice.js";
import { h } from "../../shared/dom.js";
import { sortOf } from "./last-move.js";

// A point is as long as this many pieces, and a taller stack shows its count.
export const POINT_LENGTH = 5;
const MOST_IN_A_TRAY = 15;
const ROLES = {
  start: "can be chosen",
  instead: "can be chosen instead",
  chosen: "chosen",
  end: "move here",
};
const LAST = { from: "last moved from", to: "last moved to" };

export function isPoint({ shape }) {
  return shape.startsWith("point");
}

function looksOf({ dice }) {
  return dice?.faces.map((_, index) => lookOf(dice, index)) ?? [];
}

export function spaceName(space) {
  return space.name || space.id;
}

export function description(space, { role, last, advised }) {
  const stacks = space.pieces.map(({ count, colour, symbol }) => `${count} ${colour} ${symbol}`);
  const held = [...stacks.map((stack) => stack.trim()), ...looksOf(space).map(({ name }) => name)];
  const facts = [
    !spaceName(space).includes(space.text) && space.text,
    // A point's colour only tells it from its neighbours.
    !isPoint(space) && space.colour,
    space.shape === "tile" ? (space.crossed ? "face down" : "face up") : !held.length && "empty",
    space.shape !== "tile" && space.crossed && "crossed out",
    ...held,
    LAST[last],
    advised && "hinted",
    ROLES[role],
  ];
  return `${spaceName(space)}: ${facts.filter(Boolean).join(", ")}`;
}

/** The top `arrived` of them came with the last move. */
function stack(pieces, room, arrived, site) {
  const { colour, count, symbol, art } = pieces;
  const drawn = Math.min(count, room);
  return Array.from({ length: drawn }, (_, index) => {
    const attributes = {
      "data-colour": colour,
      "data-sort": sortOf(pieces),
      "data-arrived": index >= drawn - arrived,
    };
    const counted = count > drawn && index === drawn - 1;
    return h("i.piece", attributes, art ? artImage(art, site) : symbol, counted && h("b", count));
  });
}

/** `changes` are those of the last move to this space. */
export function contents(space, { tallness, changes, site }) {
  const { shape, text, pieces, colour, height, art } = space;
  const long = isPoint(space) || shape === "bar";
  const fit = long ? Math.min(height * tallness, POINT_LENGTH) : 1;
  const room = Math.max(Math.floor((shape === "tray" ? MOST_IN_A_TRAY : fit) / pieces.length), 1);
  const arrived = (each) => changes.find(({ sort }) => sort === sortOf(each))?.by ?? 0;
  const things = [
    ...pieces.flatMap((each) => stack(each, room, arrived(each), site)),
    ...looksOf(space).map((look) => dieWith(look, { site })),
  ];
  const left = long && changes.length > 0 && changes.every(({ by }) => by < 0);
  return [
    h("span.ground", { "data-colour": colour }, art && artImage(art, site)),
    // Without the gap, its text and a count would read as one number.
    text && [h("span.mark", text), " "],
    h("span.things", { "--things": things.length }, things, left && h("i.trace")),
  ];
}
