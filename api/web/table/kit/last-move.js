// Which pieces have moved, found by comparing a board with those before it.

import { inTab } from "../../shared/storage.js";

/** Pieces of one sort cannot be told apart. */
export function sortOf({ colour, symbol, art }) {
  return [colour, symbol, art].join(" ");
}

function placesOf({ spaces }) {
  return spaces.flatMap(({ id, pieces }) =>
    pieces.map((each) => ({ id, sort: sortOf(each), count: each.count })),
  );
}

/** Each is `{ id, sort, by }`: that space has gained so many pieces of that sort, or lost them. */
function changesBetween(before, after) {
  const changes = new Map();
  const add = (sign) => (place) => {
    const [{ id, sort, count }, key] = [place, JSON.stringify([place.id, place.sort])];
    changes.set(key, { id, sort, by: (changes.get(key)?.by ?? 0) + sign * count });
  };
  before.forEach(add(-1));
  after.forEach(add(1));
  return [...changes.values()].filter(({ by }) => by);
}

/**
 * Returns a function that is given each board in turn, and answers `{ fresh, marked }`: what has
 * changed since the board before, and in the last move. That is all that one seat did with one
 * throw, so both halves of a backgammon roll stay marked, and a move that is taken back does not.
 */
export function moveFollower(live, place) {
  const key = `dicehall.board.${live.game.id}.${place}`;
  // It outlasts a reload, and so shows what was moved while the player was elsewhere.
  let seen = live.isReplay ? null : inTab.read(key);

  return (board, { move, current_seat: seat, status }) => {
    const places = placesOf(board);
    if (!seen || move < seen.move) seen = { places, start: places, move, seat };
    const fresh = changesBetween(seen.places, places);
    if (fresh.length) {
      const lastThrow = live.events.findLast(({ sides }) => sides)?.seq;
      const turn = live.isReplay ? move : `${seen.seat} ${lastThrow}`;
      if (turn !== seen.turn) seen = { ...seen, start: seen.places, turn };
    }
    seen = { ...seen, places, move, seat };
    if (!live.isReplay) inTab.write(key, status === "active" ? seen : null);
    return { fresh, marked: changesBetween(seen.start, places) };
  };
}
