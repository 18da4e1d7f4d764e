// The odds of the position on screen.

import { fill, h } from "../shared/dom.js";
import { sleep } from "../shared/time.js";
import { listed, percent, sentenceCase } from "../shared/words.js";
import { inWords } from "./kit/argument-choice.js";

const CHANCE = /chance|probabilit/;
// An account may ask twice a second.
const PAUSE_MS = 600;
const AFTER_REFUSAL_MS = 3000;

/** One value of a game's own odds. Only its field's name says what a number means. */
function reading(name, value, seats) {
  if (value === null) return "None";
  if (Array.isArray(value)) return value.map((item) => reading(name, item, seats)).join(", ");
  if (typeof value === "object") {
    return Object.entries(value)
      .map(([key, item]) => {
        const text = reading(key, item, seats);
        return key === "seat" || key === "type" ? text : `${key.replaceAll("_", " ")} ${text}`;
      })
      .join(" · ");
  }
  if (name === "seat" && seats[value - 1]) return listed([seats[value - 1].name]);
  if (typeof value !== "number") return inWords(value);
  return CHANCE.test(name) && value >= 0 && value <= 1 ? percent(value) : value.toLocaleString();
}

/** The odds of a kit game, which may have any fields. */
export function ownOdds(odds, { seats }) {
  const field = ([name, value]) => {
    const lines = Array.isArray(value) && typeof value[0] === "object" ? value : [value];
    const line = (item) => h("dd", reading(name, item, seats));
    return h("div", h("dt", sentenceCase(name)), lines.map(line));
  };
  return h("dl.stack.tight", Object.entries(odds).map(field));
}

/**
 * Calls `show(odds)` with the odds of the position on screen: undefined while they are on their way,
 * and null if there are none. It stops asking once there is a winner.
 */
export function followOdds(live, show) {
  let [answer, asking] = [{}, false];
  const open = ({ status, seats }) =>
    !live.isReplay && status === "active" && !seats.some(({ state }) => state === "finished");
  const wanted = () => open(live.game) && answer.move !== live.game.move && !live.signal.aborted;

  function showCurrent() {
    // Rules that were too large a move ago are not worth a flicker of hope.
    if (!open(live.game) || answer.odds === null) show(null);
    else show(answer.move === live.game.move ? answer.odds : undefined);
  }

  async function ask() {
    const { id, move } = live.game;
    try {
      answer = {
        move,
        odds: await live.viewer.quietly.request("GET", `games/${id}/odds`, { signal: live.signal }),
      };
    } catch ({ code }) {
      answer = code === "odds_unavailable" ? { move, odds: null } : {};
    }
    if (!live.moving) showCurrent();
    await sleep(answer.odds ? PAUSE_MS : AFTER_REFUSAL_MS);
  }

  live.watch(async () => {
    if (!live.moving) showCurrent();
    if (asking) return;
    asking = true;
    while (wanted()) await (document.hidden ? sleep(PAUSE_MS) : ask());
    asking = false;
  });
}

/** A card with `render(odds, game)` for the position on screen. */
export function liveOddsCard(live, render) {
  const odds = h("div.stack.tight.odds");
  const element = h("section.card.stack.tight", h("h2", "Live odds"), odds);
  followOdds(live, (answer) => {
    // While new odds are on their way the old ones keep their room, but cannot be read.
    odds.ariaBusy = answer === undefined ? "true" : null;
    if (answer) fill(odds, render(answer, live.game));
    if (answer === null) fill(odds, h("p.muted", "There are no exact odds for this position."));
  });
  live.watch(() => (element.hidden = live.ended));
  return element;
}
