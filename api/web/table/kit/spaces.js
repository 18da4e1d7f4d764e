// A display's board: spaces on a grid, with pieces and dice, of which one or two make a move.

import { dieWith, lookOf } from "../../shared/dice.js";
import { h, refiller } from "../../shared/dom.js";

// A point is as long as this many pieces, and a taller stack shows its count.
const POINT_LENGTH = 5;
const MOST_IN_A_TRAY = 15;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ROLES = { start: "can be chosen", chosen: "chosen", end: "move here" };

function isPoint({ shape }) {
  return shape.startsWith("point");
}

function looksOf({ dice }) {
  return dice?.faces.map((_, index) => lookOf(dice, index)) ?? [];
}

function nameOf(space) {
  return space.name || space.id;
}

function description(space, role) {
  const stacks = space.pieces.map(({ count, colour, symbol }) => `${count} ${colour} ${symbol}`);
  const held = [...stacks.map((stack) => stack.trim()), ...looksOf(space).map(({ name }) => name)];
  const text = !nameOf(space).includes(space.text) && space.text;
  // A point's colour only tells it from its neighbours.
  const facts = [text, !isPoint(space) && space.colour, ...(held.length ? held : ["empty"])];
  return `${nameOf(space)}: ${[...facts, ROLES[role]].filter(Boolean).join(", ")}`;
}

function stack({ colour, count, symbol }, room) {
  const drawn = Math.min(count, room);
  return Array.from({ length: drawn }, (_, index) => {
    const counted = count > drawn && index === drawn - 1;
    return h("i.piece", { "data-colour": colour }, symbol, counted && h("b", count));
  });
}

function contents(space, tallness) {
  const { shape, text, pieces, colour, height } = space;
  const long = isPoint(space) || shape === "bar";
  const fit = long ? Math.min(height * tallness, POINT_LENGTH) : 1;
  const room = Math.max(Math.floor((shape === "tray" ? MOST_IN_A_TRAY : fit) / pieces.length), 1);
  const things = [
    ...pieces.flatMap((each) => stack(each, room)),
    ...looksOf(space).map((look) => dieWith(look)),
  ];
  return [
    h("span.ground", { "data-colour": colour }),
    text && h("span.mark", text),
    h("span.things", { "--things": things.length }, things),
  ];
}

function centre({ column, row, width, height }) {
  return [column + width / 2, row + height / 2];
}

/** The nearest space that way, by preference one in line. */
function neighbour(spaces, from, [right, down]) {
  const [x, y] = centre(from);
  function distance(space) {
    const [dx, dy] = [centre(space)[0] - x, centre(space)[1] - y];
    const ahead = dx * right + dy * down;
    return ahead > 0 ? ahead + 100 * Math.max(Math.abs(dx * down + dy * right) - 0.5, 0) : Infinity;
  }
  return spaces.filter((s) => distance(s) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

export function boardView(draft) {
  const grid = h("div.spaces", { role: "group", onkeydown });
  const caption = h("h3");
  const element = h("div.board-block", caption, grid);
  const refill = refiller(grid);
  let [board, views] = [null, new Map()];

  function legalPresses() {
    return draft.mine ? board.moves.filter(({ action }) => draft.offerOf(action)) : [];
  }

  /** What pressing each space would do now, by its id. */
  function roles(presses) {
    const found = new Map(presses.map(({ spaces: [first] }) => [first, "start"]));
    if (!found.has(draft.space)) return found;
    found.set(draft.space, "chosen");
    for (const { spaces } of presses) {
      if (spaces[0] === draft.space && spaces.length > 1) found.set(spaces[1], "end");
    }
    return found;
  }

  function press(id, event) {
    if (!draft.mayMove) return;
    const presses = legalPresses();
    const pair = presses.find(({ spaces }) => spaces[0] === draft.space && spaces[1] === id);
    // Two presses cannot be one double click, so the next move need not wait.
    if (pair) return draft.make(pair.action, draft.offerOf(pair.action).tumbles ? undefined : 0);
    const from = presses.filter(({ spaces }) => spaces[0] === id);
    const ends = from.flatMap(({ spaces }) => spaces.slice(1));
    const single = from.find(({ spaces }) => spaces.length === 1);
    if (single && (!ends.length || draft.space === id)) {
      return event.detail < 2 && draft.make(single.action);
    }
    draft.chooseSpace(ends.length && draft.space !== id ? id : null);
    const names = board.spaces.filter((space) => ends.includes(space.id)).map(nameOf);
    if (draft.space) draft.live.viewer.announce(`It can go to ${names.join(", or ")}.`);
  }

  function onkeydown(event) {
    if (event.key === "Escape") draft.chooseSpace(null);
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = board.spaces.find(({ id }) => views.get(id).button === event.target);
    views.get(neighbour(board.spaces, from, ARROWS[event.key])?.id)?.button.focus();
  }

  function spaceView({ id }) {
    const button = h("button.space", { type: "button", onclick: (event) => press(id, event) });
    return [id, { button, refill: refiller(button) }];
  }

  function show([block]) {
    board = block;
    const { columns, rows, spaces, label } = board;
    refill(
      spaces.map(({ id }) => id),
      () => {
        views = new Map(spaces.map(spaceView));
        return [...views.values()].map(({ button }) => button);
      },
    );
    const points = spaces.filter(isPoint).map(({ height }) => POINT_LENGTH / height);
    const tallness = Math.max(1, ...points);
    element.style.setProperty("--columns", columns);
    element.style.setProperty("--rows", rows);
    element.style.setProperty("--tallness", tallness);
    caption.textContent = label;
    grid.ariaLabel = `${label || "Board"}. The arrow keys go from space to space.`;
    const now = roles(legalPresses());
    const choosing = now.has(draft.space);
    const advised = board.moves.find(({ action }) => draft.isAdvised(action))?.spaces ?? [];
    // Tab stops at the spaces that lead on to a move, or else at the first.
    const isStop = (role, index) => (now.size ? role && !(choosing && role === "start") : !index);
    for (const [index, space] of spaces.entries()) {
      const [{ button, refill }, role] = [views.get(space.id), now.get(space.id)];
      const { row, column, width, height, shape } = space;
      refill([space, tallness], () => contents(space, tallness));
      button.style.gridArea = `${row} / ${column} / span ${height} / span ${width}`;
      Object.assign(button.dataset, { shape, role: role ?? "" });
      button.classList.toggle("lower", centre(space)[1] > rows / 2 + 1);
      button.classList.toggle("rolling", draft.tumbling);
      button.classList.toggle("advised", advised.includes(space.id));
      button.ariaLabel = description(space, role);
      button.ariaDisabled = String(!role);
      button.tabIndex = isStop(role, index) ? 0 : -1;
    }
    grid.classList.toggle("choosing", choosing);
  }
  return { element, show };
}
