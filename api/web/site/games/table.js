// A game and its review, in the same <dicehall-game> that apps use.

import { addAlert } from "../alerts.js";
import { nextGameCard } from "../tournaments/progress.js";
import { viewer } from "../viewer.js";

// Browsers refuse a page that rewrites its address at every step of a drag.
const ADDRESS_PAUSE_MS = 150;

/** Returns `(path) => void`, which keeps the address at the review's move. */
function addressKeeper(id, signal) {
  const here = () => !signal.aborted && location.hash.startsWith(`#/review/${id}`);
  let pause;
  return (path) => {
    clearTimeout(pause);
    const rewrite = () => here() && history.replaceState(null, "", `#/${path}`);
    pause = setTimeout(rewrite, ADDRESS_PAUSE_MS);
  };
}

function tableScreen(name) {
  return async ({ parts, signal }) => {
    const element = document.createElement("dicehall-game");
    const extras = {
      cardAbove: nextGameCard,
      addAlert,
      onStart: () => scrollTo(0, 0),
      onStep: addressKeeper(parts[0], signal),
    };
    await element.showTo(viewer, { name, parts, signal, extras });
    return element;
  };
}

export const gamePage = tableScreen("game");
export const reviewPage = tableScreen("review");
