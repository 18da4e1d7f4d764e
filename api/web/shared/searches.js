// What Play now has set going. The server moves only those who ask again, so the leading tab keeps
// asking, whatever screen it shows. All tabs read the searches from storage.

import { doneIf } from "./problems.js";
import { inBrowser } from "./storage.js";
import { sleep } from "./time.js";

const KEY = "dicehall.searches";
const ASK_EVERY_MS = 4000;
const MOST_KEPT = 20;

/** Each is `{ id, since, settings }`, and gains `movedTo` or `over` when it leaves that lobby. */
const stored = () => inBrowser.read(KEY) ?? [];

function keep(search) {
  const others = stored().filter(({ id, userId }) => id !== search.id || userId !== search.userId);
  inBrowser.write(KEY, [...others, search].slice(-MOST_KEPT));
}

/** Whether this news from the stream is the start of an online game of mine. */
export function hasJustStarted(viewer, { game, events = [] }) {
  const online = game?.status === "active" && game.seating === "online";
  return online && viewer.mySeats(game).length > 0 && events.some(({ type }) => type === "started");
}

export class Searches {
  #viewer;
  #asking = Promise.resolve();

  constructor(viewer, signal) {
    this.#viewer = viewer;
    const { myGames } = viewer;
    myGames.watch((news) => {
      if (!myGames.leading || !hasJustStarted(viewer, news)) return;
      this.#forEach(({ id }) => (id === news.game.id ? this.end(id) : this.#withdraw(id)));
    }, signal);
    this.#keepAsking(signal);
  }

  get running() {
    return stored().filter(({ userId, over }) => userId === this.#viewer.userId && !over);
  }

  /** The search that sits, or sat, in this game. */
  find(gameId) {
    return stored().find(({ id, userId }) => id === gameId && userId === this.#viewer.userId);
  }

  async start(kind, settings) {
    const game = await this.#viewer.hall.quickMatch(kind, settings);
    const search = { id: game.id, userId: this.#viewer.userId, since: Date.now() };
    if (game.status === "waiting") keep({ ...search, settings: { kind, ...settings } });
    return game;
  }

  end(gameId) {
    const search = this.find(gameId);
    if (search) keep({ ...search, over: true });
  }

  // Not `repeat`, which rests in a hidden tab: that is where people wait.
  async #keepAsking(signal) {
    while (!signal?.aborted) {
      if (this.#viewer.myGames.leading) await this.#forEach((search) => this.#askAgain(search));
      await sleep(ASK_EVERY_MS);
    }
  }

  async #askAgain(search) {
    const { quietly, mySeats } = this.#viewer;
    const request = { query: { waiting_in: search.id }, body: search.settings };
    const game = await quietly.request("POST", "lobby/quick", request).catch(doneIf("not_found"));
    if (game && game.id !== search.id) {
      const { over } = this.find(search.id);
      keep({ ...search, over: true, movedTo: game.id });
      keep({ ...search, id: game.id, over: game.status !== "waiting" });
      // It was withdrawn while the request was on its way.
      if (over) await this.#withdraw(game.id);
    } else if (game?.status !== "waiting" || !mySeats(game).length) this.end(search.id);
  }

  async #withdraw(id) {
    const movedOn = doneIf("not_found", "not_seated", "game_not_open");
    await this.#viewer.hall.post(`games/${id}/leave`).catch(movedOn);
    this.end(id);
  }

  /** One request at a time, so that a withdrawal finds the lobby that a search has just moved to. */
  #forEach(work) {
    this.#asking = this.#asking.then(() => Promise.allSettled(this.running.map(work)));
    return this.#asking;
  }
}
