// A win: a banner with the score, and confetti if it happens while the winner watches.

import { h, icon, setText } from "../shared/dom.js";
import { listed } from "../shared/words.js";
import { winnersOf } from "./milestones.js";

const TROPHY =
  "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1.5A3.5 3.5 0 0 0 7.2 11M17 6h3v1.5a3.5 3.5 0 0 1-3.2 3.5M12 15v5M8.5 20h7";
const PIECES = 36;

export function hasWon({ game, mySeats }) {
  return mySeats.some(({ seat }) => winnersOf(game).includes(seat));
}

function scoreLine({ game, viewer }) {
  const winners = winnersOf(game);
  const [won, lost] = [true, false].map((side) =>
    game.seats.filter(({ seat }) => winners.includes(seat) === side),
  );
  const who = winners.some((seat) => viewer.isMe(game, seat))
    ? "You"
    : listed(won.map(({ name }) => name));
  if (!lost.length) return `${who} scored ${won[0].score}.`;
  if (lost.length > 2) return `${who} came first of ${game.seats.length}.`;
  const [best, next] = [won[0].score, Math.max(...lost.map(({ score }) => score))];
  const margin = best > next && lost.every(({ state }) => state !== "resigned");
  return `${who} beat ${listed(lost.map(({ name }) => name))}${margin ? `, ${best} to ${next}` : ""}.`;
}

function confetti() {
  const piece = () =>
    h("i", { "--across": Math.random(), "--late": Math.random(), "--hue": 360 * Math.random() });
  return h("div.confetti", { "aria-hidden": "true" }, Array.from({ length: PIECES }, piece));
}

export function winBanner(live) {
  const words = h("p");
  const banner = h("div.win", icon(TROPHY), h("div", h("strong", "Well played!"), words));
  const element = h("div.contents", banner);
  banner.hidden = !hasWon(live);
  live.watch(() => {
    if (live.moving) return;
    if (hasWon(live) && banner.hidden) element.append(confetti());
    banner.hidden = !hasWon(live);
    setText(words, banner.hidden ? "" : scoreLine(live));
  });
  return element;
}
