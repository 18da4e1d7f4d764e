// Asking the player. A dialog belongs to the account and the screen that opened it.

import { fill, h } from "./dom.js";
import { session } from "../site/session.js";
import { site } from "../site/viewer.js";

// Longer than the gap within a slow double tap.
const BLOCKED_MS = 700;

function closeAll() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

addEventListener("hashchange", closeAll);
session.onChangeOfUser(closeAll);

function signature({ display_name, username }) {
  return h("small", "You are signed in as ", h("bdi", display_name), ` (@${username})`);
}

/** Shows `build(close)` under a heading, and resolves to what `close` was given. */
export function ask(title, build) {
  const dialog = h("dialog.card.stack", { "aria-label": title });
  const { userId } = session;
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
  document.body.append(
    fill(dialog, h("div", h("h2", title), site.me && signature(site.me)), build(close)),
  );
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(session.login?.userId === userId ? answer : undefined);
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
