// The control for one argument of an action. Its form follows from the values that are legal.

import { h, refiller } from "../lib/dom.js";
import { distinct, same } from "../lib/draft-move.js";
import { sentenceCase } from "../lib/words.js";
import { die } from "./dice.js";
import { stepper } from "./stepper.js";

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_NUMBERS = 3;
const MOST_CHIPS = 16;

export function inWords(value) {
  if (value === null || value === "" || value.length === 0) return "None";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "object") return Object.values(value).map(inWords).join(", ");
  return sentenceCase(`${value}`);
}

export function isFace(name, value) {
  return name === "face" && FACES.includes(value);
}

function chips(label, group, onChoice) {
  const element = h("div.chips", { role: "radiogroup", "aria-label": label });
  const refill = refiller(element);
  function chip(value, picture) {
    const attributes = { type: "radio", name: group, "aria-label": inWords(value) };
    const input = h("input", { ...attributes, onchange: () => onChoice(value) });
    return h("label", input, picture ? die(value) : h("span", inWords(value)));
  }
  function show(values, { legal, chosen, pictures }) {
    refill([values, pictures], () => values.map((value) => chip(value, pictures)));
    for (const [index, input] of element.querySelectorAll("input").entries()) {
      input.checked = same(values[index], chosen);
      input.disabled = !legal.some((value) => same(value, values[index]));
    }
  }
  return { element, show };
}

export function argumentChoice(draft, type, name) {
  const label = sentenceCase(name);
  const choose = (value) => draft.choose(type, name, value);
  const few = chips(label, `${type}.${name}`, choose);
  const many = stepper(label, (index) => choose(values[index]));
  const element = h("div.choice", h("small", label), few.element, many.element);
  // It keeps its form as the choice narrows, so that the hand finds it again.
  let [values, stepping, pictures] = [[], false, true];

  function show(enabled) {
    const valuesIn = (actions = []) => distinct(actions.map((action) => action[name]));
    const legal = valuesIn(draft.candidates(type));
    const offered = legal.length ? legal : valuesIn(draft.offers.get(type));
    if (offered.length) values = offered;
    const numbers = values.every((value) => typeof value === "number");
    if (numbers) values.sort((a, b) => a - b);
    pictures &&= values.every((value) => isFace(name, value));
    stepping ||= !pictures && values.length > (numbers ? MOST_NUMBERS : MOST_CHIPS);
    [few.element.hidden, many.element.hidden] = [stepping, !stepping];
    const chosen = draft.action(type)?.[name];
    if (stepping) {
      const index = values.findIndex((value) => same(value, chosen));
      many.show(values.map(inWords), Math.max(index, 0), enabled && legal.length > 0);
    } else {
      const state = enabled ? { legal, chosen } : { legal: [] };
      few.show(pictures ? FACES : values, { ...state, pictures });
    }
  }
  return { element, show };
}
