// The control for one argument of an action. Its form follows from the values that are legal.

import { die } from "../../shared/dice.js";
import { h, refiller, setText } from "../../shared/dom.js";
import { stepper } from "../../shared/stepper.js";
import { sentenceCase } from "../../shared/words.js";
import { distinct, isWithin, same } from "./offers.js";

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

/** For any whole number of a range. `onText` gets the field's text, legal or not. */
function numberField(label, onText) {
  const attributes = { type: "number", inputmode: "numeric", "aria-label": label };
  const input = h("input", { ...attributes, oninput: () => onText(input.value) });
  const bounds = h("small.bounds", { "aria-live": "polite" });
  let range;
  function stepButton(step, sign, word) {
    const next = () => Math.round(Number(input.value)) + step;
    const onclick = () => onText(`${Math.min(Math.max(next(), range.min), range.max)}`);
    // The field has the arrow keys, so these need no stop of their own.
    const attributes = { type: "button", tabindex: -1, "aria-label": `${label}: ${word}`, onclick };
    return h("button", attributes, sign);
  }
  const parts = [stepButton(-1, "−", "less"), input, stepButton(1, "+", "more")];

  function show(given, text) {
    for (const part of parts) part.disabled = !given;
    if (!given) return;
    range = given;
    Object.assign(input, range);
    if (input.value !== text) input.value = text;
    const legal = isWithin(range, parseFloat(text));
    const span = `${range.min} to ${range.max}`;
    input.ariaInvalid = legal ? null : "true";
    bounds.classList.toggle("problem", !legal);
    setText(bounds, legal ? span : `Give a whole number, ${span}`);
  }
  return { element: h("div.stepper", parts), bounds, show };
}

export function argumentChoice(draft, key, name) {
  const label = sentenceCase(name);
  const choose = (value) => draft.choose(key, name, value);
  const few = chips(label, `${key}.${name}`, choose);
  const many = stepper(label, (index) => choose(values[index]));
  const any = numberField(label, (text) => draft.type(key, name, text));
  const forms = [few, many, any];
  const caption = h("div.caption", h("small", label), any.bounds);
  const element = h(
    "div.choice",
    caption,
    forms.map((form) => form.element),
  );
  let ranged = false;
  // It keeps its form as the choice narrows, so that the hand finds it again.
  let [values, stepping, pictures] = [[], false, true];

  function only(shown) {
    for (const form of forms) form.element.hidden = form !== shown;
    any.bounds.hidden = shown !== any;
  }

  function show(enabled) {
    const offer = draft.offerAt(key);
    if (offer) ranged = offer.ranges.has(name);
    if (ranged) {
      only(any);
      return any.show(enabled && offer?.ranges.get(name), offer && draft.typed(key, name));
    }
    const valuesIn = (actions = []) => distinct(actions.map((action) => action[name]));
    const legal = valuesIn(draft.candidates(key));
    const offered = legal.length ? legal : valuesIn(draft.offers.get(key));
    if (offered.length) values = offered;
    const numbers = values.every((value) => typeof value === "number");
    if (numbers) values.sort((a, b) => a - b);
    pictures &&= values.every((value) => isFace(name, value));
    stepping ||= !pictures && values.length > (numbers ? MOST_NUMBERS : MOST_CHIPS);
    only(stepping ? many : few);
    const chosen = legal.length ? offer.action[name] : undefined;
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
