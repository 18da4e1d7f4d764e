// Why a game does not count as its players would expect.

import { get, hall } from "../site/api.js";
import { h, setText } from "../shared/dom.js";
import { myGames } from "../shared/my-games.js";
import { toast } from "../shared/notices.js";
import { isMe } from "../shared/seats.js";
import { session } from "../site/session.js";
import { inBrowser } from "../shared/storage.js";
import { unexpectedlyUnrated, whyRatingStayed } from "../shared/terms.js";
import { gameTitle, listed, shortDate } from "../shared/words.js";

const RESTORED = "The site was put back to an earlier time, so this game’s dice may be known.";
const INTERRUPTED = "The site was down for a while during this game, so it is not ranked.";
const NO_LOSS = "It counts for nobody.";
const LOOKED_AT = 20;
const TOLD_KEPT = 100;

function absentSeat(events) {
  return events.findLast(({ type }) => type === "cancelled")?.absent_seat;
}

function withheld(events) {
  return events.some(({ type, abandoned }) => type === "win_withheld" && abandoned)
    ? "Everyone had left, so nobody is credited a win."
    : "A winner never made a move, so is credited no win.";
}

function reason({ game, events }) {
  if (game.voided) return `An admin voided this game. ${NO_LOSS}`;
  if (game.notice === "restored") {
    const replayed = events.some((event) => event.type === "restored" && event.replayed);
    return `${RESTORED} ${replayed ? "It is cancelled, and the match is played again." : "It is not ranked."}`;
  }
  if (game.notice === "absent") {
    const seat = absentSeat(events);
    const name = seat ? listed([game.seats[seat - 1].name]) : "a player";
    const who = isMe(game, seat) ? "you were" : `${name} was`;
    return `This game was cancelled, as ${who} away when it started and never came. ${NO_LOSS}`;
  }
  if (game.notice === "broken") return `This game was cancelled, as its code failed. ${NO_LOSS}`;
  const mine = game.seats.find(({ seat }) => isMe(game, seat));
  return [
    game.notice === "interrupted" ? INTERRUPTED : unexpectedlyUnrated(game),
    game.win_withheld && withheld(events),
    mine && whyRatingStayed(game, mine),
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
    if (timeouts > missed) toast("Your time ran out, and you missed a move.");
    missed = timeouts;
  });
  return element;
}

function missedLine(game) {
  return h(
    "p.notice",
    h("a", { href: `#/game/${game.id}` }, gameTitle(game)),
    ` started while you were away (${shortDate(game.started_at)}), and was cancelled. ${NO_LOSS}`,
  );
}

/** The games that were cancelled because I never came. This browser tells of each once. */
export function missedGames(signal) {
  const element = h("div.contents", { role: "status" });
  const key = `dicehall.told.${session.userId}`;
  const isNews = ({ id, notice }) => notice === "absent" && !inBrowser.read(key)?.includes(id);

  async function look() {
    if (document.hidden) return;
    const { items } = await get("games", { status: "cancelled", limit: LOOKED_AT });
    for (const game of items.filter(isNews)) {
      const events = await hall.events(game.id);
      if (signal.aborted || !isNews(game)) continue;
      if (isMe(game, absentSeat(events))) element.append(missedLine(game));
      inBrowser.write(key, [game.id, ...(inBrowser.read(key) ?? [])].slice(0, TOLD_KEPT));
    }
  }
  // What cannot be fetched now is told at the next visit.
  const tryLooking = () => look().catch(() => {});
  tryLooking();
  myGames.watch(({ game }) => game && isNews(game) && tryLooking(), signal);
  document.addEventListener("visibilitychange", tryLooking, { signal });
  return element;
}
