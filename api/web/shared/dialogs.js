// Asking the player. A dialog belongs to the account and the screen that opened it.

import { fill, h } from "./dom.js";
import { BLOCKED_MS } from "./presses.js";

export function closeDialogs(root) {
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
}

/** Shows `build(close)` under a heading, and resolves to what `close` was given. */
export function showDialog(viewer, title, build) {
  const dialog = h("dialog.card.stack", { "aria-label": title });
  const { userId, root } = viewer;
  let [answer, blocked] = [undefined, true];
  function close(value) {
    answer = value;
    dialog.close();
  }
  // The second half of the double tap that opened the dialog may land on it. Keys have no detail.
  function ignoreEarlyTap(event) {
    if (!blocked || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }
  dialog.addEventListener("click", ignoreEarlyTap, { capture: true });
  dialog.ariaDisabled = "true";
  setTimeout(() => ([blocked, dialog.ariaDisabled] = [false, null]), BLOCKED_MS);
  (root.body ?? root.firstElementChild).append(
    fill(dialog, h("div", h("h2", title), viewer.signature()), build(close)),
  );
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(viewer.hall.userId === userId ? answer : undefined);
    });
  });
}

/** Resolves to whether the player agreed. Cancel has the focus, so a stray Enter is harmless. */
export async function showConfirmation(viewer, question, consequence, agreeLabel) {
  const answer = await showDialog(viewer, question, (close) => [
    h("p", consequence),
    h(
      "div.row.end",
      h("button", { autofocus: true, onclick: () => close() }, "Cancel"),
      h("button.danger", { onclick: () => close(true) }, agreeLabel),
    ),
  ]);
  return Boolean(answer);
}
