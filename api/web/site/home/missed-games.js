import { h } from "../../shared/dom.js";
import { inBrowser } from "../../shared/storage.js";
import { shortDate } from "../../shared/words.js";
import { absentSeat, NO_LOSS } from "../../table/game-notice.js";
import { get, hall } from "../api.js";
import { session } from "../session.js";
import { gameTitle, isMe, myGames } from "../viewer.js";

const LOOKED_AT = 20;
const TOLD_KEPT = 100;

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
