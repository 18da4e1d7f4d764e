// The blocks of a game's `display`: text, dice and tables.

import { h, refiller } from "../lib/dom.js";
import { diceOf } from "../lib/draft-move.js";
import { isMyTurn, mySeats } from "../lib/seats.js";
import { sentenceCase } from "../lib/words.js";
import { die } from "./dice.js";

function textView() {
  const element = h("div.lines");
  const refill = refiller(element);
  const line = ({ text, strong }) => h(strong ? "p.strong" : "p", text);
  return { element, show: (blocks) => refill(blocks, () => blocks.map(line)) };
}

/** Each die is redrawn on its own, so that only those which change are seen to land. */
function dieView(draft, number, pick) {
  const [picture, caption] = [h("span.picture"), h("small", { "aria-hidden": "true" })];
  const refill = refiller(picture);
  const onclick = () => draft.press(number);
  const element = pick
    ? h(
        "button.pickable",
        { type: "button", "aria-keyshortcuts": number, onclick },
        picture,
        caption,
      )
    : h("span", { role: "img" }, picture);

  function show({ faces, sides, marked, keep, small, below }) {
    const [face, { game, live }] = [faces[number - 1], draft];
    const owner = pick ? game.seats[game.current_seat - 1] : mySeats(game)[0];
    const skin = small ? undefined : owner?.dice_skin;
    // A face that no die has, such as 0, is shown as a number.
    const look = { skin, sides: face >= 1 && face <= sides ? sides : Infinity };
    refill([face, look], () => die(face, look));
    const named = live.moving && pick && diceOf(live.moving).length > 0;
    const thrown = live.moving?.type.includes("roll") && !below;
    element.classList.toggle(
      "rolling",
      !!thrown && (!named || diceOf(live.moving).includes(number)),
    );
    element.classList.toggle("marked", marked.includes(number));
    element.ariaLabel = `${pick ? `Die ${number}: ` : ""}${face ?? "unknown"}`;
    if (!pick) return;
    const pressed = draft.pressed.has(number);
    element.ariaPressed = draft.direct ? null : String(pressed);
    element.ariaDisabled = String(!draft.mayPress(number));
    caption.textContent = pressed ? (keep ? "Kept" : "Chosen") : "";
  }
  return { element, show };
}

function diceView(draft) {
  const [label, row] = [h("h3"), h("div.faces")];
  const element = h("div.dice-block", { role: "group" }, label, row);
  const refill = refiller(row);
  let dice = [];
  function show([block]) {
    const { faces, pick, small } = block;
    refill([faces.length, pick], () => {
      dice = faces.map((_, index) => dieView(draft, index + 1, pick));
      return dice.map((each) => each.element);
    });
    element.ariaLabel = block.label || "Dice";
    label.textContent = block.label;
    row.style.setProperty("--count", faces.length);
    element.classList.toggle("small", small);
    element.classList.toggle("single", faces.length === 1 && !block.label);
    for (const each of dice) each.show(block);
  }
  return { element, show };
}

function tableView(draft) {
  const element = h("div.sheet");
  const refill = refiller(element);

  /** Where the columns have headings, a row's first cell is its `heading`. */
  function cell(content, heading) {
    const { text, strong, action } = content;
    const tag = strong ? "strong" : "span";
    if (content === heading) return h("th", { scope: "row" }, h(tag, text));
    if (!action || !draft.isLegal(action)) return h("td", h(tag, text));
    if (!isMyTurn(draft.game)) return h("td.offered", text);
    const line = heading ? ` ${heading.text}` : "";
    const attributes = {
      type: "button",
      "aria-label": `${sentenceCase(action.type)}${line}: ${text}`,
      onclick: (event) => event.detail < 2 && draft.make(action),
    };
    return h("td.offered", h(strong ? "button.gold" : "button", attributes, text));
  }

  function table({ label, columns, rows }) {
    const heading = (text) => h("th", { scope: "col", title: text }, h("bdi", text));
    const line = (row) => {
      const first = columns.length > 0 && !row[0]?.action && row[0];
      return h(
        "tr",
        row.map((content) => cell(content, first)),
      );
    };
    return h(
      "table",
      { "--columns": Math.max(columns.length, ...rows.map((row) => row.length)) },
      label ? h("caption", label) : null,
      columns.length > 0 && h("thead", h("tr", columns.map(heading))),
      h("tbody", rows.map(line)),
    );
  }

  /** With many players the table scrolls sideways, and the column to play in must be in view. */
  function revealOffers() {
    const offer = element.querySelector(".offered");
    if (offer) element.scrollLeft = offer.offsetLeft + offer.offsetWidth - element.clientWidth;
  }

  function show([block]) {
    refill([block, draft.game.move, isMyTurn(draft.game)], () => {
      requestAnimationFrame(revealOffers);
      return table(block);
    });
  }
  return { element, show };
}

const VIEWS = { text: textView, dice: diceView, table: tableView };

/** Lines of text that follow one another make one paragraph, which can stand beside a die. */
function runs(blocks) {
  const found = [];
  for (const block of blocks) {
    if (block.type === "text" && found.at(-1)?.[0].type === "text") found.at(-1).push(block);
    else found.push([block]);
  }
  return found;
}

/** Shows those of the game's blocks that `belongs` picks. */
export function blockList(draft, belongs) {
  const element = h("div.blocks");
  const refill = refiller(element);
  let views = [];
  draft.watch(() => {
    const shown = runs(draft.game.display.filter(belongs));
    const types = shown.map(([{ type }]) => type);
    refill(types, () => {
      views = types.map((type) => VIEWS[type](draft));
      return views.map((view) => view.element);
    });
    for (const [index, view] of views.entries()) view.show(shown[index]);
  });
  return element;
}
