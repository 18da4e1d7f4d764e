// The account's games with their whole logs, in the form that React's useSyncExternalStore reads.

import { DicehallError, signedOut } from "./errors.js";
import { hasEnded } from "./games.js";
import { sleep } from "./waiting.js";

const EMPTY = Object.freeze({ ready: false, error: null, games: Object.freeze([]) });
const ENDED_GAMES_KEPT = 20;
const LONGEST_RETRY_MS = 30_000;

export class GamesStore {
  #hall;
  #snapshot = EMPTY;
  #listeners = new Set();
  // While the games are followed: how to stop.
  #following = null;
  #isListed = false;
  // For each game whose log is being read, that reading.
  #readings = new Map();

  constructor(hall, auth) {
    this.#hall = hall;
    auth.onSignOut(() => this.#following && this.#stop(signedOut()));
    auth.onSignIn(() => this.#start());
  }

  getSnapshot = () => this.#snapshot;
  getServerSnapshot = () => EMPTY;

  subscribe = (listener) => {
    const subscription = { listener };
    this.#listeners.add(subscription);
    this.#start();
    return () => {
      this.#listeners.delete(subscription);
      // React ends a subscription just before it makes the next.
      queueMicrotask(() => this.#listeners.size || this.#stop());
    };
  };

  async #start() {
    if (this.#following || !this.#listeners.size) return;
    const { signal } = (this.#following = new AbortController());
    const { userId } = this.#hall;
    const onReady = () => {
      this.#isListed = true;
      this.#noteReady();
    };
    const onGone = (id) =>
      this.#change({ games: this.#games.filter(({ game }) => game.id !== id) });
    const onPlayer = (userId) => this.#rereadGamesOf(userId);
    if (this.#snapshot.error) this.#change(EMPTY);
    try {
      for await (const update of this.#hall.updates({ signal, onReady, onGone, onPlayer })) {
        if (!signal.aborted) this.#take(update);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#stop(error);
      // Someone has signed in since that was asked.
      if (this.#hall.userId && this.#hall.userId !== userId) this.#start();
    }
  }

  #stop(error) {
    this.#following?.abort();
    this.#following = null;
    this.#isListed = false;
    this.#readings.clear();
    this.#change(error ? { ...EMPTY, error } : EMPTY);
  }

  /** A log that cannot be read is not waited for. */
  #noteReady() {
    const isReading = [...this.#readings.values()].some(({ failures }) => !failures);
    if (this.#isListed && !isReading && !this.#snapshot.ready) this.#change({ ready: true });
  }

  get #games() {
    return this.#snapshot.games;
  }

  #entryOf(id) {
    return this.#games.find(({ game }) => game.id === id);
  }

  #take({ game, events }) {
    const before = this.#entryOf(game.id);
    const log = (before?.events ?? []).slice(0, game.last_event);
    for (const event of events) if (event.seq === log.length + 1) log.push(event);
    this.#put(game, log);
    const hasGap = log.length < game.last_event && !this.#readings.has(game.id);
    if (hasGap || (before && this.#readsOtherwise(before.game, game))) this.#readLog(game.id);
  }

  /** Whether events that we have may have changed: by a restore, or as a seat opens the chat. */
  #readsOtherwise(before, after) {
    const isSeated = ({ seats }) => seats.some((seat) => seat.user_id === this.#hall.userId);
    const isRestored = after.last_event < before.last_event || after.notice !== before.notice;
    return isRestored || isSeated(before) !== isSeated(after);
  }

  #rereadGamesOf(userId) {
    const named = ({ user_id }) => user_id === userId;
    for (const { game, events } of this.#games) {
      if (game.seats.some(named) || events.some(named)) this.#readLog(game.id);
    }
  }

  /** Reads a game's whole log, and tries until it has. No other game waits for it. */
  async #readLog(id) {
    // A listener may have signed out.
    if (!this.#following) return;
    const [reading, { signal }] = [{ failures: 0 }, this.#following];
    this.#readings.set(id, reading);
    const isWanted = () => this.#readings.get(id) === reading && this.#entryOf(id);
    for (let log = []; isWanted(); ) {
      try {
        const before = this.#entryOf(id).game;
        log = log.concat(await this.#hall.events(id, log.length));
        const game = isWanted()?.game;
        if (game) this.#put(game, log.slice(0, game.last_event));
        if (game === before || log.length >= game?.last_event) break;
      } catch (error) {
        if (!(error instanceof DicehallError)) throw error;
        reading.failures += 1;
        this.#noteReady();
        await sleep(Math.min(reading.failures * 1000, LONGEST_RETRY_MS), signal);
      }
    }
    if (this.#readings.get(id) === reading) this.#readings.delete(id);
    this.#noteReady();
  }

  #put(game, events) {
    const before = this.#entryOf(game.id);
    const games = before
      ? this.#games.map((entry) => (entry === before ? { game, events } : entry))
      : [...this.#games, { game, events }];
    const ended = games.filter((entry) => entry.game !== game && hasEnded(entry.game));
    const dropped = new Set(ended.slice(0, -ENDED_GAMES_KEPT));
    this.#change({ games: games.filter((entry) => !dropped.has(entry)) });
  }

  #change(fields) {
    this.#snapshot = fields === EMPTY ? EMPTY : { ...this.#snapshot, ...fields };
    for (const { listener } of [...this.#listeners]) listener();
  }
}
