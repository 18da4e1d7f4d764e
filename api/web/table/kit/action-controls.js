// A button for each type of action, under the choices that its arguments need.

import { die } from "../../shared/dice.js";
import { focusedNear, h, refiller } from "../../shared/dom.js";
import { sentenceCase } from "../../shared/words.js";
import { hintText } from "../hint.js";
import { argumentChoice } from "./argument-choice.js";
import { details, offerName, pickWords } from "./button-words.js";
import { same } from "./offers.js";

function drawFace(face) {
  return [die(face), h("span.unseen", face)];
}

function control(draft, key) {
  const names = draft.argumentsOf(key);
  // The last one is kept, so that an empty place stays as large as its button.
  let offer = draft.offerAt(key);
  const make = () => draft.make(draft.action(key));
  const label = h("span");
  const refill = refiller(label);
  const onclick = (event) => event.detail < 2 && make();
  const button = h("button.big", { type: "button", onclick }, label);
  const long = offer.ranges.size > 0 && (names.length > 1 || draft.picking.includes(key));
  button.classList.toggle("long", long);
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
      { role: "group", "aria-label": offerName(offer), onkeydown },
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
    // A label tells of its own pick, which may not be the one that is pressed.
    const unpicked = picking && !draft.candidates(key).length && draft.labelsOf(key).length > 1;
    const name = unpicked ? sentenceCase(offer.action.type) : offerName(offer);
    const pick = action && picking && !offer.label && pickWords(action, draft.picker);
    refill([name, action, pick], () => [name, action && details(action, pick, names, drawFace)]);
    for (const choice of choices) choice.show(draft.mine);
  }
  const aside = offer.emphasis === "minor" || offer.emphasis === "risky";
  return { names, button, panel, aside, long, show, isMain: () => offer.emphasis === "main" };
}

function instruction(draft) {
  const { game, picker, picking, offers, pressed, direct } = draft;
  if (!draft.mine) return "";
  if (picker?.type === "board" && picking.length)
    return picking.some((key) => draft.action(key)) ? "" : "Choose on the board.";
  if (direct) return `${offerName(draft.offerAt(direct))}: choose a die.`;
  const presses = game.display.flatMap(({ moves = [] }) => moves);
  if (draft.space !== null) return "Choose where to.";
  const elsewhere = presses.length ? "Choose on the board." : "Choose in the table.";
  const drawn = game.actions.length > [...offers.values()].flat().length;
  if (!picking.length && (!offers.size || (drawn && presses.length))) return elsewhere;
  if (!picking.length)
    return draft.live.viewer.isMyTurn(game) ? "" : "You may do this out of turn.";
  if (pressed.size && !picking.some((key) => draft.candidates(key).length)) {
    return drawn ? elsewhere : "Those dice make no move.";
  }
  const keys = matchMedia("(hover: hover)").matches ? " (keys 1, 2…)" : "";
  return `Choose ${picker.keep ? "dice to keep" : "the dice"}${keys}.`;
}

/** Nothing else tells a screen reader that a call out of turn has become possible. */
function announceCalls(draft) {
  let told = "";
  draft.watch(() => {
    const keys =
      draft.mine && !draft.live.viewer.isMyTurn(draft.game) ? [...draft.offers.keys()] : [];
    const calls = keys.map((key) => offerName(draft.offerAt(key))).join(", ");
    if (calls && calls !== told) draft.live.viewer.announce(`You may call out of turn: ${calls}.`);
    told = calls;
  });
}

/**
 * Shows only what can be done now. Controls that were once legal together keep their places, so Hold
 * never slides under the finger that was pressing Roll. One that begins as minor or risky never takes
 * the first place from the others, even before they have been seen.
 */
export function actionControls(draft) {
  const controls = new Map();
  const [panels, buttons, advice] = [h("div.panels"), h("div.contents"), h("small")];
  const [refillPanels, refillButtons] = [refiller(panels), refiller(buttons)];
  let [groups, current] = [[], []];

  announceCalls(draft);
  draft.watch(() => {
    const types = draft.game.actions.map(({ type }) => type);
    const offered = draft.mine ? [...draft.offers.keys()] : [];
    const legal = draft.mine ? [...new Set([...types, ...offered])] : [];
    if (legal.length) {
      const related = groups.filter((group) => group.some((key) => legal.includes(key)));
      current = [...new Set([...related.flat(), ...legal])];
      groups = [...groups.filter((group) => !related.includes(group)), current];
    }
    for (const key of offered) {
      // Its arguments need other controls once the display has dice to press.
      const fits = same(controls.get(key)?.names, draft.argumentsOf(key));
      if (!fits && key !== draft.direct) controls.set(key, control(draft, key));
    }
    const keys = current.filter((key) => controls.has(key));
    const shown = keys.map((key) => controls.get(key)).sort((a, b) => a.aside - b.aside);
    const focused = focusedNear(buttons);
    const usable = offered.filter((key) => key !== draft.direct).map((key) => controls.get(key));
    const layout = [keys, shown.map(({ names }) => names)];
    refillPanels([layout, offered], () => usable.map(({ panel }) => panel));
    refillButtons(layout, () => shown.map(({ button }) => button));
    for (const [index, each] of shown.entries()) {
      const holdsPlace = !each.long && shown.slice(index).some((later) => usable.includes(later));
      each.button.hidden = !usable.includes(each) && !holdsPlace;
      each.button.classList.toggle("gone", !usable.includes(each));
    }
    if (buttons.contains(focused) || panels.contains(focused))
      focused.focus({ preventScroll: true });
    buttons.classList.toggle("aside", shown.length === 1 && shown[0].aside);
    const inUse = shown.filter((each) => usable.includes(each));
    const first = inUse.some(({ isMain }) => isMain()) ? null : inUse[0];
    for (const each of controls.values()) each.show(each === first ? "main" : "minor");
    advice.textContent = hintText(draft.live) ?? instruction(draft);
    advice.classList.toggle("advice", Boolean(draft.live.advice));
  });

  /** Gives the focus to the button that makes the move of the pressed dice. */
  function focusPicked() {
    const key = draft.picking.find((each) => draft.action(each)) ?? draft.picking[0];
    if (!draft.direct) controls.get(key)?.button.focus({ preventScroll: true });
  }
  const element = h("div.action-controls", panels, h("div.action-buttons", buttons, advice));
  return { element, focusPicked };
}
