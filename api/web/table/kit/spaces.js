// A display's board: spaces on a grid, with pieces and dice, of which one or two make a move.

import { artImage } from "../../shared/dice.js";
import { h, refiller } from "../../shared/dom.js";
import { spaceNames } from "./button-words.js";
import { moveFollower } from "./last-move.js";
import { picksOf } from "./offers.js";
import { followPointer } from "./pointing.js";
import { slide } from "./sliding.js";
import { contents, description, isPoint, POINT_LENGTH } from "./space-contents.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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

function legalPresses(draft, board) {
  return draft.mine ? board.moves.filter(({ action }) => draft.offerOf(action)) : [];
}

function isPicker(draft, board) {
  return board.pick && board.pick === draft.picker?.pick;
}

/** What pressing each space would do now, by its id. */
function rolesOf(draft, board) {
  const presses = legalPresses(draft, board);
  const found = new Map(presses.map(({ spaces }) => [spaces[0], "start"]));
  for (const { id } of isPicker(draft, board) ? board.spaces : []) {
    if (draft.pressed.has(id)) found.set(id, "chosen");
    else if (draft.mayPress(id)) found.set(id, draft.goesWithPressed(id) ? "start" : "instead");
  }
  if (!found.has(draft.space)) return found;
  found.set(draft.space, "chosen");
  for (const { spaces } of presses) {
    if (spaces[0] === draft.space && spaces.length > 1) found.set(spaces[1], "end");
  }
  return found;
}

/** The ids of the spaces that a hint, or a replay's better move, would have pressed. */
function advisedSpaces(draft, board) {
  const { advice } = draft.live;
  const press = board.moves.find(({ action }) => draft.isAdvised(action));
  return press?.spaces ?? (advice && board.pick ? picksOf(advice, board) : []);
}

/** `place` tells a game's boards apart. */
export function boardView(draft, place) {
  const { live } = draft;
  const site = live.viewer.hall.url;
  const [caption, backdrop, cells] = [h("h3"), h("div.backdrop"), h("div.contents")];
  const grid = h("div.spaces", { role: "group", onkeydown }, backdrop, cells);
  const element = h("div.board-block", caption, grid);
  const [refill, refillBackdrop] = [refiller(cells), refiller(backdrop)];
  const follow = moveFollower(live, place);
  let [board, views] = [null, new Map()];

  const startingAt = (id) => legalPresses(draft, board).filter(({ spaces }) => spaces[0] === id);
  const pairOf = (from, to) => startingAt(from).find(({ spaces }) => spaces[1] === to);
  const singleAt = (id) => startingAt(id).find(({ spaces }) => spaces.length === 1);
  const endsOf = (id) => startingAt(id).flatMap(({ spaces }) => spaces.slice(1));

  /** Neither two presses nor a drag can be one double click, so the next move need not wait. */
  function makeAtOnce({ action }) {
    return draft.make(action, draft.offerOf(action).tumbles ? undefined : 0);
  }

  function press(space, event) {
    if (!draft.mayMove) return;
    const id = space?.dataset.id;
    const [pair, single, ends] = [pairOf(draft.space, id), singleAt(id), endsOf(id)];
    if (pair) return makeAtOnce(pair);
    if (single && (!ends.length || draft.space === id)) {
      return event.detail < 2 && draft.make(single.action);
    }
    if (isPicker(draft, board) && draft.mayPress(id)) return draft.press(id);
    draft.chooseSpace(ends.length && draft.space !== id ? id : null);
    if (draft.space) live.viewer.announce(`It can go to ${spaceNames(board, ends).join(", or ")}.`);
  }

  function lift(space) {
    const { id } = space.dataset;
    const piece = [...space.querySelectorAll(".piece")].at(-1);
    if (!draft.mayMove || !piece || !startingAt(id).length) return null;
    if (endsOf(id).length) draft.chooseSpace(id);
    return piece;
  }

  /** A piece whose move is a single press has only one way to go, wherever it is let go. */
  function drop({ dataset: { id } }, to) {
    const move = to && (endsOf(id).length ? pairOf(id, to.dataset.id) : singleAt(id));
    return move ? makeAtOnce(move) : draft.chooseSpace(null);
  }

  function onkeydown(event) {
    if (event.key === "Escape") draft.chooseSpace(null);
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = board.spaces.find(({ id }) => views.get(id).button === event.target);
    views.get(neighbour(board.spaces, from, ARROWS[event.key])?.id)?.button.focus();
  }

  function spaceView({ id }) {
    const button = h("button.space", { type: "button", "data-id": id });
    return [id, { button, refill: refiller(button) }];
  }

  function draw(marked) {
    const { columns, rows, spaces, label, art } = board;
    refill(
      spaces.map(({ id }) => id),
      () => {
        views = new Map(spaces.map(spaceView));
        return [...views.values()].map(({ button }) => button);
      },
    );
    refillBackdrop(art, () => art && artImage(art, site));
    const points = spaces.filter(isPoint).map(({ height }) => POINT_LENGTH / height);
    const tallness = Math.max(1, ...points);
    element.style.setProperty("--columns", columns);
    element.style.setProperty("--rows", rows);
    element.style.setProperty("--tallness", tallness);
    caption.textContent = label;
    grid.ariaLabel = `${label || "Board"}. The arrow keys go from space to space.`;
    const [roles, hinted] = [rolesOf(draft, board), advisedSpaces(draft, board)];
    const [choosing, picker] = [roles.has(draft.space), isPicker(draft, board)];
    // Tab stops at the spaces that lead on to a move, or else at the first.
    const isStop = (role, index) => (roles.size ? role && !(choosing && role === "start") : !index);
    for (const [index, space] of spaces.entries()) {
      const { id, row, column, width, height, shape, crossed } = space;
      const [{ button, refill }, role] = [views.get(id), roles.get(id)];
      const changes = marked.filter((change) => change.id === id);
      const last = changes.some(({ by }) => by > 0) ? "to" : changes.length ? "from" : "";
      const advised = hinted.includes(id);
      refill([space, tallness, changes], () => contents(space, { tallness, changes, site }));
      button.style.gridArea = `${row} / ${column} / span ${height} / span ${width}`;
      Object.assign(button.dataset, { shape, role: role ?? "", last });
      button.toggleAttribute("data-crossed", crossed);
      button.classList.toggle("lower", centre(space)[1] > rows / 2 + 1);
      button.classList.toggle("rolling", draft.tumbling);
      button.classList.toggle("hinted", advised);
      button.ariaLabel = description(space, { role, last, advised });
      button.ariaDisabled = String(!role);
      button.tabIndex = isStop(role, index) ? 0 : -1;
    }
    grid.classList.toggle("choosing", choosing);
    grid.classList.toggle("picker", Boolean(picker));
  }

  function show([block]) {
    board = block;
    const { fresh, marked } = follow(board, draft.game);
    slide(
      fresh,
      (id) => views.get(id)?.button,
      () => draw(marked),
    );
  }

  followPointer(grid, { press, lift, drop });
  return { element, show };
}
