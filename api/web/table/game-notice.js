// Why a game does not count as its players would expect.

import { h, setText } from "../shared/dom.js";
import { unexpectedlyUnrated, whyRatingStayed } from "../shared/terms.js";
import { listed } from "../shared/words.js";

const RESTORED = "The site was put back to an earlier time, so this game’s dice may be known.";
const INTERRUPTED = "The site was down for a while during this game, so it is not ranked.";
export const NO_LOSS = "It counts for nobody.";

export function absentSeat(events) {
  return events.findLast(({ type }) => type === "cancelled")?.absent_seat;
}

function withheld(events) {
  return events.some(({ type, abandoned }) => type === "win_withheld" && abandoned)
    ? "Everyone had left, so nobody is credited a win."
    : "A winner never made a move, so is credited no win.";
}

function reason({ viewer, game, events }) {
  if (game.voided) return `This game was voided. ${NO_LOSS}`;
  if (game.notice === "restored") {
    const replayed = events.some((event) => event.type === "restored" && event.replayed);
    return `${RESTORED} ${replayed ? "It is cancelled, and the match is played again." : "It is not ranked."}`;
  }
  if (game.notice === "absent") {
    const seat = absentSeat(events);
    const name = seat ? listed([game.seats[seat - 1].name]) : "a player";
    const who = viewer.isMe(game, seat) ? "you were" : `${name} was`;
    return `This game was cancelled, as ${who} away when it started and never came. ${NO_LOSS}`;
  }
  if (game.notice === "broken") return `This game was cancelled, as its code failed. ${NO_LOSS}`;
  if (game.notice === "rules_changed") {
    return `This game was cancelled, as its rules have changed. ${NO_LOSS}`;
  }
  const mine = game.seats.find(({ seat }) => viewer.isMe(game, seat));
  return [
    game.notice === "interrupted" ? INTERRUPTED : unexpectedlyUnrated(game),
    game.win_withheld && withheld(events),
    mine && whyRatingStayed(viewer, game, mine),
  ]
    .filter(Boolean)
    .join(" ");
}

export function gameNotice(live) {
  const element = h("p.notice", { role: "status" });
  live.watch(() => setText(element, reason(live)));
  // The table says so too, but on a phone that may be out of view.
  let missed = live.mySeats[0]?.timeouts;
  live.watch(() => {
    const timeouts = live.mySeats[0]?.timeouts;
    if (timeouts > missed) live.viewer.toast("Your time ran out, and you missed a move.");
    missed = timeouts;
  });
  return element;
}
