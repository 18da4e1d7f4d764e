// Telling the player things: on screen, to screen readers, and by asking.

import { fill, h, setText } from "./dom.js";

const SHOWN_MS = 5000;
// Longer than the gap within a slow double tap.
const DEAF_MS = 700;
const troubles = new Set();

function briefly(text) {
  const line = h("p", text);
  setTimeout(() => line.remove(), SHOWN_MS);
  return line;
}

/** One at a time, over the header, where it hides nothing of a game. */
export function toast(text) {
  fill(document.getElementById("toasts"), briefly(text));
}

export function announce(text) {
  document.getElementById("announcer").append(briefly(text));
}

/** The banner stays up while any `source` is cut off. */
export function setCutOff(source, cutOff) {
  if (cutOff) troubles.add(source);
  else troubles.delete(source);
  setText(document.getElementById("offline"), troubles.size ? "Reconnecting…" : "");
}

/** Shows `build(close)` under a heading, and resolves to what `close` was given. */
export function ask(title, build) {
  const dialog = h("dialog.card.stack", { "aria-label": title });
  let [answer, deaf] = [undefined, true];
  function close(value) {
    answer = value;
    dialog.close();
  }
  // The second half of the double tap that opened the dialog may land on it. Keys have no detail.
  function ignoreEarlyTap(event) {
    if (!deaf || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }
  dialog.addEventListener("click", ignoreEarlyTap, { capture: true });
  dialog.ariaDisabled = "true";
  setTimeout(() => ([deaf, dialog.ariaDisabled] = [false, null]), DEAF_MS);
  document.body.append(fill(dialog, h("h2", title), build(close)));
  dialog.showModal();
  // The question is about the screen that it was asked on.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answer);
    });
  });
}

/** Resolves to whether the player agreed. Cancel has the focus, so a stray Enter is harmless. */
export async function confirmed(question, consequence, agreeLabel) {
  const answer = await ask(question, (close) => [
    h("p", consequence),
    h(
      "div.row.end",
      h("button", { autofocus: true, onclick: () => close() }, "Cancel"),
      h("button.danger", { onclick: () => close(true) }, agreeLabel),
    ),
  ]);
  return Boolean(answer);
}
