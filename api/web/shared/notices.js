// Short messages that go away by themselves.

import { fill, h } from "./dom.js";
import { explain } from "./problems.js";

const SHOWN_MS = 5000;

export function briefly(text) {
  const line = h("p", text);
  setTimeout(() => line.remove(), SHOWN_MS);
  return line;
}

/**
 * Returns `(text) => void`, which shows one toast at a time, in the nearest `#toasts` around `node`.
 * That is looked up now, as a control may be gone by the time that its work fails.
 */
export function toasterNear(node) {
  const root = node.getRootNode();
  const area = root.getElementById?.("toasts");
  if (!area && root.host) return toasterNear(root.host);
  return (text) => area && fill(area, briefly(text));
}

/** Like `toasterNear`, for errors. */
export function reporterNear(node) {
  const toast = toasterNear(node);
  // What was being fetched for the last account is no concern of the next.
  return (error) => error.code === "account_changed" || toast(explain(error));
}
