// The blocks of a game's `display`: text, dice, tables and boards.

import { dieWith, lookOf } from "../../shared/dice.js";
import { focusedNear, h, refiller } from "../../shared/dom.js";
import { sentenceCase } from "../../shared/words.js";
import { diceOf } from "./offers.js";
import { boardView } from "./spaces.js";

function textView() {
  const element = h("div.lines");
  const refill = refiller(element);
  const line = ({ text, strong }) => h(strong ? "p.strong" : "p", text);
  return {
    element,
    show: (blocks) => refill(blocks, () => blocks.filter(({ text }) => text).map(line)),
  };
}

/** Each die is redrawn on its own, so that only those which change are seen to land. */
function dieView(draft, number, pick) {
  // The style draws the caption, as it only repeats the die's name or state.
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
    : h("span.shown", { role: "img" }, picture, caption);

  function show(block) {
    const { marked, keep, small, below } = block;
    const [look, { game, live }] = [lookOf(block, number - 1), draft];
    const owner = pick ? game.seats[game.current_seat - 1] : live.viewer.mySeats(game)[0];
    const skin = small ? undefined : owner?.dice_skin;
    refill([look, skin], () => dieWith(look, { skin, site: live.viewer.hall.url }));
    const named = live.moving && pick && diceOf(live.moving).length > 0;
    const thrown = draft.tumbling && !below;
    element.classList.toggle("rolling", thrown && (!named || diceOf(live.moving).includes(number)));
    element.classList.toggle("marked", marked.includes(number));
    element.ariaLabel = `${pick ? `Die ${number}: ` : ""}${look.name}`;
    element.ariaDescription = marked.includes(number) ? "Marked" : null;
    caption.dataset.words = small ? "" : look.caption;
    if (!pick) return;
    const pressed = draft.pressed.has(number);
    element.ariaPressed = draft.direct ? null : String(pressed);
    element.ariaDisabled = String(!draft.mayPress(number));
    const advised = pressed && Boolean(live.advice) && (live.isReplay || Boolean(draft.direct));
    element.classList.toggle("advised", advised);
    if (advised) caption.dataset.words = keep ? "Keep" : "Choose";
    else if (pressed) caption.dataset.words = keep ? "Kept" : "Chosen";
  }
  return { element, show };
}

function diceView(draft) {
  const [label, row] = [h("h3"), h("div.faces")];
  const element = h("div.dice-block", { role: "group" }, label, row);
  const refill = refiller(row);
  let [dice, told] = [[], null];

  /** In a game with secrets, no sentence of the log gives the dice that only this player sees. */
  function tellSecret(block) {
    const names = block.faces.map((_, index) => lookOf(block, index).name).join(", ");
    const own =
      draft.live.viewer.rulesetOf(draft.game.kind).has_secrets &&
      !block.small &&
      !block.faces.includes(null);
    if (own && names !== told) draft.live.viewer.announce(`${block.label || "Dice"}: ${names}.`);
    told = names;
  }

  function show([block]) {
    const { faces, pick, small } = block;
    tellSecret(block);
    refill([faces.length, pick], () => {
      dice = faces.map((_, index) => dieView(draft, index + 1, pick));
      return dice.map((each) => each.element);
    });
    element.ariaLabel = block.label || "Dice";
    label.textContent = block.label;
    element.style.setProperty("--count", faces.length);
    element.classList.toggle("small", small);
    element.classList.toggle("with-looks", block.looks.length > 0);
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
    const { text, strong, action, colour, crossed } = content;
    const look = { "data-colour": colour, "data-crossed": crossed };
    const cues = [colour, crossed && "crossed out"].filter(Boolean).map((cue) => `, ${cue}`);
    const words = [h(strong ? "strong" : "span", text), cues.length > 0 && h("span.unseen", cues)];
    if (content === heading) return h("th", { ...look, scope: "row" }, words);
    const offer = action && draft.offerOf(action);
    if (!offer) return h("td", look, words);
    const offered = draft.isAdvised(action) ? "td.offered.advised" : "td.offered";
    if (!draft.mine) return h(offered, look, words);
    const name = offer.label || `${sentenceCase(action.type)}${heading ? ` ${heading.text}` : ""}`;
    const attributes = {
      type: "button",
      "aria-label": `${name}: ${text}${cues.join("")}`,
      onclick: (event) => event.detail < 2 && draft.make(action),
    };
    return h(offered, look, h(strong ? "button.gold" : "button", attributes, text));
  }

  function table({ label, columns, rows }) {
    // A narrow "Player-2" must break after its hyphen, or it would read as minus 2.
    const breakable = (text) => text.split(/(?<=-)/).map((part) => [part, h("wbr")]);
    const heading = (text) => h("th", { scope: "col" }, h("bdi", breakable(text)));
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
    const legal = block.rows.flat().map(({ action }) => Boolean(action && draft.offerOf(action)));
    const cells = () => [...element.querySelectorAll("td")];
    const focused = cells().indexOf(focusedNear(element)?.parentNode);
    refill([block, legal, draft.mine, draft.live.advice], () => {
      requestAnimationFrame(revealOffers);
      return table(block);
    });
    // Another seat's mark redraws the table, and must not take the keyboard's place in it.
    cells()[focused]?.querySelector("button")?.focus({ preventScroll: true });
  }
  return { element, show };
}

const VIEWS = { text: textView, dice: diceView, table: tableView, board: boardView };

/** Lines of text that follow one another make one paragraph, which can stand beside a die. */
function runs(blocks) {
  const found = [];
  for (const block of blocks) {
    if (block.type === "text" && found.at(-1)?.[0].type === "text") found.at(-1).push(block);
    else found.push([block]);
  }
  return found;
}

/** A table that ends the display may be long, so the controls come before it. */
function isBelow(block, index, display) {
  return block.below || display.slice(index).every(({ type, below }) => type === "table" || below);
}

/** A seat's block is on neither side, as it is shown with the seat's name. */
export function blocksOn(side, { display }) {
  const placed = display.filter(({ type }) => type in VIEWS);
  return placed.filter((...place) => Boolean(isBelow(...place)) === (side === "below"));
}

/** Shows the game's blocks that are on that side of the controls, "above" or "below". */
export function blockList(draft, side) {
  const element = h("div.blocks");
  const refill = refiller(element);
  // A view outlasts the coming and going of other types' blocks, and so does the focus in it.
  const kept = new Map();
  draft.watch(() => {
    const shown = runs(blocksOn(side, draft.game));
    const types = shown.map(([{ type }]) => type);
    const views = types.map((type, index) => {
      const key = `${type} ${types.slice(0, index).filter((other) => other === type).length}`;
      if (!kept.has(key)) kept.set(key, VIEWS[type](draft, `${side} ${key}`));
      return kept.get(key);
    });
    const focused = focusedNear(element);
    refill(types, () => views.map((view) => view.element));
    if (element.contains(focused)) focused.focus({ preventScroll: true });
    for (const [index, view] of views.entries()) view.show(shown[index]);
  });
  return element;
}
