// What became of my lobbies and invitations, for when I am on another screen.

import { h } from "../../shared/dom.js";
import { hasJustStarted } from "../../shared/searches.js";
import { listed } from "../../shared/words.js";
import { addAlert } from "../alerts.js";
import { session } from "../session.js";
import {
  announce,
  gameTitle,
  isInvited,
  myGames,
  mySeats,
  searches,
  toast,
  viewer,
} from "../viewer.js";

const ALERT_MS = 60_000;
// A waiting room needs a moment to follow its search to another lobby.
const FOLLOW_MS = 1000;
/** The lobbies that I sat in or was invited to, as last heard of. */
let lobbies = new Map();

function alertOfStart(game) {
  const [href, answered] = [`#/game/${game.id}`, new AbortController()];
  if (location.hash === href) return;
  const end = () => answered.abort();
  addAlert(
    h("a.button.gold", { href }, h("span", `${gameTitle(game)} has started`)),
    answered.signal,
  );
  announce(`${gameTitle(game)} has started.`);
  addEventListener("hashchange", () => location.hash === href && end(), answered);
  myGames.watch(() => myGames.all?.some(({ id }) => id === game.id) || end(), answered.signal);
  setTimeout(end, ALERT_MS);
}

function tell(before, { game, events = [] }) {
  const last = (wanted) =>
    events.findLast(({ type, user_id }) => type === wanted && user_id !== session.userId);
  const [declined, left] = [last("declined"), last("left")];
  if (declined && mySeats(before).length) {
    toast(`${listed([declined.name])} declined to play ${gameTitle(game)}.`);
  } else if (left && isInvited(before) && game.status === "cancelled") {
    toast(`${listed([left.name])} withdrew the invitation to ${gameTitle(game)}.`);
  }
}

myGames.watch((news) => {
  const sought =
    hasJustStarted(viewer, news) && (searches.find(news.game.id) || searches.running.length > 0);
  if (sought && location.hash !== `#/game/${news.game.id}`)
    setTimeout(alertOfStart, FOLLOW_MS, news.game);
  const before = lobbies.get(news.game?.id);
  if (before && location.hash !== `#/game/${before.id}`) tell(before, news);
  const waiting = (myGames.all ?? []).filter(({ status }) => status === "waiting");
  lobbies = new Map(waiting.map((game) => [game.id, game]));
});
