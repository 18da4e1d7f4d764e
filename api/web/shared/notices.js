// Telling the player things: on screen, and to screen readers.

import { fill, h, setText } from "./dom.js";

const SHOWN_MS = 5000;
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
