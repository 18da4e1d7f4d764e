// A button for each type of action, under the choices that its arguments need.

import { h, refiller } from "../../shared/dom.js";
import { diceOf } from "./draft-move.js";
import { announce } from "../../shared/notices.js";
import { same } from "./offers.js";
import { isMyTurn } from "../../shared/seats.js";
import { sentenceCase } from "../../shared/words.js";
import { argumentChoice, inWords, isFace } from "./argument-choice.js";
import { die } from "../../shared/dice.js";
import { hintText } from "../hint.js";

/** What the button would do, after its verb: "3 dice", or "2 × ⚃". */
function details(action, names, picking) {
  const named = diceOf(action).length;
  const dice = picking && ` ${named} ${named === 1 ? "die" : "dice"}`;
  const shown = (name, index) =>
    isFace(name, action[name])
      ? [index ? " × " : " ", die(action[name]), h("span.unseen", action[name])]
      : `${index ? " · " : " "}${inWords(action[name])}`;
  return [dice, names.map(shown)];
}

function nameOf({ label, action }) {
  return label || sentenceCase(action.type);
}

function control(draft, key) {
  const names = draft.argumentsOf(key);
  // The last one is kept, for while it is dimmed.
  let offer = draft.offerAt(key);
  const make = () => draft.make(draft.action(key));
  const label = h("span");
  const refill = refiller(label);
  const onclick = (event) => event.detail < 2 && make();
  const button = h("button.big", { type: "button", onclick }, label);
  button.classList.toggle("long", offer.ranges.size > 0 && names.length > 1);
  const choices = names.map((name) => argumentChoice(draft, key, name));
  function onkeydown(event) {
    if (event.key !== "Enter" || event.repeat || !draft.action(key)) return;
    event.preventDefault();
    button.focus();
    make();
  }
  const panel =
    choices.length > 0 &&
    h(
      "div.choices",
      { role: "group", "aria-label": nameOf(offer), onkeydown },
      choices.map(({ element }) => element),
    );

  function show(usual) {
    offer = draft.offerAt(key) ?? offer;
    const action = draft.mine ? draft.action(key) : undefined;
    const [picking, emphasis] = [draft.picking.includes(key), offer.emphasis ?? usual];
    button.ariaDisabled = String(!action || !draft.mayMove);
    button.ariaDescription = emphasis === "risky" ? "Risky" : null;
    button.classList.toggle("gold", emphasis === "main");
    button.classList.toggle("risky", emphasis === "risky");
    button.classList.toggle("advised", draft.isAdvised(action));
    refill([nameOf(offer), action, picking], () => [
      nameOf(offer),
      action && details(action, names, picking),
    ]);
    for (const choice of choices) choice.show(draft.mine);
  }
  const aside = offer.emphasis === "minor" || offer.emphasis === "risky";
  return { names, button, panel, aside, show, isMain: () => offer.emphasis === "main" };
}

function instruction(draft) {
  const { game, picker, picking, offers, pressed, direct } = draft;
  if (!draft.mine) return "";
  if (direct) return `${nameOf(draft.offerAt(direct))}: choose a die.`;
  const presses = game.display.flatMap(({ moves = [] }) => moves);
  if (draft.space !== null) return "Choose where to.";
  const elsewhere = presses.length ? "Choose on the board." : "Choose in the table.";
  if (!picking.length && !offers.size) return elsewhere;
  if (!picking.length) return isMyTurn(game) ? "" : "You may do this out of turn.";
  if (pressed.size && !picking.some((key) => draft.candidates(key).length)) {
    const drawn = game.actions.length > [...offers.values()].flat().length;
    return drawn ? elsewhere : "Those dice make no move.";
  }
  const keys = matchMedia("(hover: hover)").matches ? " (keys 1, 2…)" : "";
  return `Choose ${picker.keep ? "dice to keep" : "the dice"}${keys}.`;
}

/** Nothing else tells a screen reader that a call out of turn has become possible. */
function announceCalls(draft) {
  let told = "";
  draft.watch(() => {
    const keys = draft.mine && !isMyTurn(draft.game) ? [...draft.offers.keys()] : [];
    const calls = keys.map((key) => nameOf(draft.offerAt(key))).join(", ");
    if (calls && calls !== told) announce(`You may call out of turn: ${calls}.`);
    told = calls;
  });
}

/**
 * Controls that were once legal together stay on show together, each in its place, and dimmed while
 * it is not legal. So Hold never slides under the finger that was pressing Roll. One that begins as
 * minor or risky never takes the first place from the others, even before they have been seen.
 */
export function actionControls(draft) {
  const controls = new Map();
  const [panels, buttons, advice] = [h("div.panels"), h("div.contents"), h("small")];
  const [refillPanels, refillButtons] = [refiller(panels), refiller(buttons)];
  let [groups, current] = [[], []];

  announceCalls(draft);
  draft.watch(() => {
    const types = draft.game.actions.map(({ type }) => type);
    const legal = [...new Set([...types, ...draft.offers.keys()])];
    if (legal.length) {
      const related = groups.filter((group) => group.some((key) => legal.includes(key)));
      current = [...new Set([...related.flat(), ...legal])];
      groups = [...groups.filter((group) => !related.includes(group)), current];
    }
    for (const key of draft.offers.keys()) {
      // Its arguments need other controls once the display has dice to press.
      const fits = same(controls.get(key)?.names, draft.argumentsOf(key));
      if (!fits && key !== draft.direct) controls.set(key, control(draft, key));
    }
    const keys = current.filter((key) => controls.has(key));
    const shown = keys.map((key) => controls.get(key)).sort((a, b) => a.aside - b.aside);
    const focused = document.activeElement;
    const layout = [keys, shown.map(({ names }) => names)];
    // The last choices stay, dimmed, rather than leave a hole above the buttons.
    if (shown.some(({ panel }) => panel))
      refillPanels(layout, () => shown.map(({ panel }) => panel));
    refillButtons(layout, () => shown.map(({ button }) => button));
    if (buttons.contains(focused) || panels.contains(focused))
      focused.focus({ preventScroll: true });
    buttons.classList.toggle("aside", shown.length === 1 && shown[0].aside);
    const first = shown.some(({ isMain }) => isMain()) ? null : shown[0];
    for (const each of controls.values()) each.show(each === first ? "main" : "minor");
    advice.textContent = hintText(draft.live) ?? instruction(draft);
    advice.classList.toggle("advice", Boolean(draft.live.advice));
  });
  return h("div.action-controls", panels, h("div.action-buttons", buttons, advice));
}
