// A button for each type of action, under the choices that its arguments need.

import { h, refiller } from "../lib/dom.js";
import { diceOf, same } from "../lib/draft-move.js";
import { isMyTurn } from "../lib/seats.js";
import { sentenceCase } from "../lib/words.js";
import { argumentChoice, inWords, isFace } from "./argument-choice.js";
import { die } from "./dice.js";

/** What the button would do, after its verb: "3 dice", or "2 × ⚃". */
function details(draft, action, names) {
  const named = diceOf(action).length;
  const dice = draft.picking.includes(action.type) && ` ${named} ${named === 1 ? "die" : "dice"}`;
  const shown = (name, index) =>
    isFace(name, action[name])
      ? [index ? " × " : " ", die(action[name]), h("span.unseen", action[name])]
      : ` ${inWords(action[name])}`;
  return [dice, names.map(shown)];
}

function control(draft, type) {
  const names = draft.argumentsOf(type);
  const make = () => draft.make(draft.action(type));
  const label = h("span");
  const refill = refiller(label);
  const onclick = (event) => event.detail < 2 && make();
  const button = h("button.big", { type: "button", onclick }, label);
  const choices = names.map((name) => argumentChoice(draft, type, name));
  function onkeydown(event) {
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    button.focus();
    make();
  }
  const panel =
    choices.length > 0 &&
    h(
      "div.choices",
      { role: "group", "aria-label": sentenceCase(type), onkeydown },
      choices.map(({ element }) => element),
    );

  function show() {
    const mine = isMyTurn(draft.game);
    const action = mine ? draft.action(type) : undefined;
    button.ariaDisabled = String(!action || !draft.mayMove);
    refill([action, draft.picking], () => [
      sentenceCase(type),
      action && details(draft, action, names),
    ]);
    for (const choice of choices) choice.show(mine);
  }
  return { names, button, panel, show };
}

function hint(draft) {
  const { game, picker, picking, offers, pressed, direct } = draft;
  if (!isMyTurn(game)) return "";
  if (direct) return `${sentenceCase(direct)}: choose a die.`;
  if (!picking.length) return offers.size ? "" : "Choose in the table.";
  if (pressed.size && !picking.some((type) => draft.action(type))) {
    const inCells = game.actions.length > [...offers.values()].flat().length;
    return inCells ? "Choose in the table." : "Those dice make no move.";
  }
  const keys = matchMedia("(hover: hover)").matches ? " (keys 1, 2…)" : "";
  return `Choose ${picker.keep ? "dice to keep" : "the dice"}${keys}.`;
}

/**
 * Types that were once legal together stay on show together, each in its place, and dimmed while
 * it is not legal. So Hold never slides under the finger that was pressing Roll.
 */
export function actionControls(draft) {
  const controls = new Map();
  const [panels, buttons, advice] = [h("div.panels"), h("div.contents"), h("small")];
  const [refillPanels, refillButtons] = [refiller(panels), refiller(buttons)];
  let [groups, current] = [[], []];

  draft.watch(() => {
    const legal = [...new Set(draft.game.actions.map(({ type }) => type))];
    if (legal.length) {
      const related = groups.filter((group) => group.some((type) => legal.includes(type)));
      current = [...new Set([...related.flat(), ...legal])];
      groups = [...groups.filter((group) => !related.includes(group)), current];
    }
    for (const type of draft.offers.keys()) {
      // Its arguments need other controls once the display has dice to press.
      const fits = same(controls.get(type)?.names, draft.argumentsOf(type));
      if (!fits && type !== draft.direct) controls.set(type, control(draft, type));
    }
    const types = current.filter((type) => controls.has(type));
    const shown = types.map((type) => controls.get(type));
    const focused = document.activeElement;
    const key = [types, shown.map(({ names }) => names)];
    // The last choices stay, dimmed, rather than leave a hole above the buttons.
    if (shown.some(({ panel }) => panel)) refillPanels(key, () => shown.map(({ panel }) => panel));
    refillButtons(key, () => shown.map(({ button }) => button));
    if (buttons.contains(focused)) focused.focus({ preventScroll: true });
    for (const each of controls.values()) {
      each.button.classList.toggle("gold", each === shown[0]);
      each.show();
    }
    advice.textContent = hint(draft);
  });
  return h("div.action-controls", panels, h("div.action-buttons", buttons, advice));
}
