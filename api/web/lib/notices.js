// Telling the player things: on screen, to screen readers, and by asking.

import { h } from "./dom.js";

const SHOWN_MS = 5000;
const troubles = new Set();

function showBriefly(containerId, text) {
  const line = h("p", text);
  document.getElementById(containerId).append(line);
  setTimeout(() => line.remove(), SHOWN_MS);
}

export function toast(text) {
  showBriefly("toasts", text);
}

export function announce(text) {
  showBriefly("announcer", text);
}

export function report(error) {
  toast(error.message);
}

/** The banner stays up while any `source` is cut off. */
export function setCutOff(source, cutOff) {
  if (cutOff) troubles.add(source);
  else troubles.delete(source);
  document.getElementById("offline").textContent = troubles.size ? "Reconnecting…" : "";
}

/** Resolves to whether the player agreed. Cancel has the focus, so a stray Enter is harmless. */
export function confirmed(question, consequence, agreeLabel) {
  const dialog = h(
    "dialog.card.stack",
    { "aria-label": question },
    h("h2", question),
    h("p", consequence),
    h(
      "div.row.end",
      h("button", { autofocus: true, onclick: () => dialog.close() }, "Cancel"),
      h("button.danger", { onclick: agree }, agreeLabel),
    ),
  );
  function agree(event) {
    // The second half of the double click that opened the dialog may land here.
    if (event.detail < 2) dialog.close("yes");
  }
  document.body.append(dialog);
  dialog.showModal();
  // The question is about the screen that it was asked on.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
