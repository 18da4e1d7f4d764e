import { ignoreStatus } from "./errors.js";
import { hasEnded, isSeatedOrInvited } from "./games.js";

const CLOCK_ERROR_MS = 5000;

/** Turns the messages of an account's stream into updates, with nothing lost at a reconnect. */
export class FollowedGames {
  #hall;
  #callbacks;
  // The unfinished games that the account is in, by id.
  #games = new Map();
  // For each game, the `seq` of the last event that was delivered.
  #delivered = new Map();
  // Every game that was made before this time has been seen.
  #knownUntil = null;
  // From then on, a new game comes with its whole log.
  #hasBeenReady = false;

  constructor(hall, callbacks) {
    this.#hall = hall;
    this.#callbacks = callbacks;
  }

  get games() {
    return [...this.#games.values()];
  }

  /** The updates of one connection. */
  async *read(messages) {
    const unconfirmed = new Set(this.#games.keys());
    const heard = new Map();
    const cutOffAt = this.#knownUntil;
    this.#knownUntil ??= this.#hall.now() - CLOCK_ERROR_MS;
    let ready = false;

    for await (const [name, data] of messages) {
      if (name === "event") {
        heard.set(data.game_id, [...(heard.get(data.game_id) ?? []), data.event]);
      } else if (name === "game") {
        // On connecting, a game that is behind was restored from a backup; later, it is old news.
        const isOldNews = ready && data.last_event < this.#delivered.get(data.id);
        if (!isOldNews) yield await this.#updateOf(data, heard.get(data.id));
        if (ready) this.#knownUntil = Math.max(this.#knownUntil, Date.parse(data.created_at));
        unconfirmed.delete(data.id);
        heard.delete(data.id);
      } else if (name === "gone") {
        this.#lose(data.game_id);
      } else if (name === "player") {
        this.#callbacks.onPlayer?.(data.user_id);
        yield* this.#refreshGamesOf(data.user_id);
      } else if (name === "ready") {
        yield* this.#findOutAbout(unconfirmed);
        if (cutOffAt) yield* this.#findGamesMadeAfter(cutOffAt);
        ready = this.#hasBeenReady = true;
        this.#callbacks.onReady?.(this.games);
      }
    }
  }

  /** A game with its new events: those that the stream brought, or else those in its log. */
  async #updateOf(game, heard = [], start) {
    const { id, last_event } = game;
    const beforeHeard = (heard[0]?.seq ?? last_event + 1) - 1;
    const needsWholeLog = this.#hasBeenReady && !hasEnded(game);
    const after = this.#delivered.get(id) ?? start ?? (needsWholeLog ? 0 : beforeHeard);

    let events = heard.filter(({ seq }) => seq > after);
    if (after + events.length < last_event) {
      const logged = await this.#hall.events(id, after).catch(ignoreStatus(404, 409));
      events = logged?.filter(({ seq }) => seq <= last_event) ?? events;
    }

    this.#delivered.set(id, last_event);
    if (isSeatedOrInvited(game, this.#hall.userId) && !hasEnded(game)) this.#games.set(id, game);
    else this.#games.delete(id);
    return { game, events, games: this.games };
  }

  async *#refreshGamesOf(userId) {
    for (const { id, seats } of this.games) {
      if (!seats.some((seat) => seat.user_id === userId)) continue;
      const game = await this.#fetch(id);
      if (game) yield await this.#updateOf(game);
    }
  }

  /** A game that a new connection does not list has ended, or is no longer the account's. */
  async *#findOutAbout(ids) {
    for (const id of ids) {
      const game = await this.#fetch(id);
      if (game) yield await this.#updateOf(game);
      if (!game || !isSeatedOrInvited(game, this.#hall.userId)) this.#lose(id);
    }
  }

  /** The stream says nothing of games that began and ended while it was down. */
  async *#findGamesMadeAfter(time) {
    const oldestFirst = [];
    for await (const game of this.#hall.list("games", { limit: 10 })) {
      if (Date.parse(game.created_at) <= time) break;
      oldestFirst.unshift(game);
    }
    for (const game of oldestFirst) {
      if (!this.#delivered.has(game.id)) yield await this.#updateOf(game, [], 0);
    }
  }

  #fetch(id) {
    return this.#hall.get(`games/${id}`).catch(ignoreStatus(404, 409));
  }

  #lose(id) {
    this.#games.delete(id);
    this.#callbacks.onGone?.(id, this.games);
  }
}
