import { h, refiller } from "./dom.js";

/** A menu between a button for less and one for more. `onChoice` gets the index that was chosen. */
export function stepper(label, onChoice, signs = ["−", "+"]) {
  const menu = h("select", { "aria-label": label, onchange: () => onChoice(menu.selectedIndex) });
  const refill = refiller(menu);
  function stepButton(step, sign, word) {
    const onclick = () => element.ariaDisabled === "true" || onChoice(menu.selectedIndex + step);
    // The menu has the arrow keys, so these need no stop of their own.
    const attributes = { type: "button", tabindex: -1, "aria-label": `${label}: ${word}`, onclick };
    const element = h("button", attributes, sign);
    return element;
  }
  const [down, up] = [stepButton(-1, signs[0], "previous"), stepButton(1, signs[1], "next")];

  function show(labels, index, enabled = true) {
    refill(labels, () => labels.map((text) => h("option", text)));
    menu.selectedIndex = index;
    menu.disabled = !enabled;
    down.ariaDisabled = String(!enabled || index <= 0);
    up.ariaDisabled = String(!enabled || index >= labels.length - 1);
  }
  return { element: h("div.stepper", down, menu, up), show };
}
