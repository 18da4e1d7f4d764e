// What Play now has set going. The server moves only those who ask again, so the leading tab keeps
// asking, whatever screen it shows. All tabs read the searches from storage.

import { doneIf, hall, post, quietly } from "../site/api.js";
import { myGames } from "./my-games.js";
import { mySeats } from "./seats.js";
import { session } from "../site/session.js";
import { inBrowser } from "./storage.js";

const ASK_EVERY_MS = 4000;
const MOST_KEPT = 20;

/** Each is `{ id, since, settings }`, and gains `movedTo` or `over` when it leaves that lobby. */
const stored = () => inBrowser.read("dicehall.searches") ?? [];
export const running = () =>
  stored().filter(({ userId, over }) => userId === session.userId && !over);

function keep(search) {
  const others = stored().filter(({ id, userId }) => id !== search.id || userId !== search.userId);
  inBrowser.write("dicehall.searches", [...others, search].slice(-MOST_KEPT));
}

/** The search that sits, or sat, in this game. */
export function searchIn(gameId) {
  return stored().find(({ id, userId }) => id === gameId && userId === session.userId);
}

export function endSearch(gameId) {
  const search = searchIn(gameId);
  if (search) keep({ ...search, over: true });
}

export async function startSearch(kind, settings) {
  const game = await hall.quickMatch(kind, settings);
  const search = { id: game.id, userId: session.userId, since: Date.now() };
  if (game.status === "waiting") keep({ ...search, settings: { kind, ...settings } });
  return game;
}

async function askAgain(search) {
  const request = { query: { waiting_in: search.id }, body: search.settings };
  const game = await quietly.request("POST", "lobby/quick", request).catch(doneIf("not_found"));
  if (game && game.id !== search.id) {
    const { over } = searchIn(search.id);
    keep({ ...search, over: true, movedTo: game.id });
    keep({ ...search, id: game.id, over: game.status !== "waiting" });
    // It was withdrawn while the request was on its way.
    if (over) await withdraw(game);
  } else if (game?.status !== "waiting" || !mySeats(game).length) endSearch(search.id);
}

async function withdraw({ id }) {
  await post(`games/${id}/leave`).catch(doneIf("not_found", "not_seated", "game_not_open"));
  endSearch(id);
}

let asking = Promise.resolve();

/** One request at a time, so that a withdrawal finds the lobby that a search has just moved to. */
function forEachSearch(work) {
  asking = asking.then(() => Promise.allSettled(running().map(work)));
  return asking;
}

// Not `repeat`, which rests in a hidden tab: that is where people wait.
async function keepAsking() {
  if (myGames.leading) await forEachSearch(askAgain);
  setTimeout(keepAsking, ASK_EVERY_MS);
}
keepAsking();

export function hasJustStarted({ game, events = [] }) {
  const mine = game?.status === "active" && game.seating === "online" && mySeats(game).length > 0;
  return mine && events.some(({ type }) => type === "started");
}

myGames.watch((news) => {
  if (myGames.leading && hasJustStarted(news)) {
    forEachSearch(({ id }) => (id === news.game.id ? endSearch(id) : withdraw({ id })));
  }
});
