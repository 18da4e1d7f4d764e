// Turns the messages of an account's stream into updates, with nothing lost at a reconnect.

import { CatchUps } from "./catch-ups.js";
import { ignoreStatus } from "./errors.js";
import { hasEnded, isSeatedOrInvited } from "./games.js";

const CLOCK_ERROR_MS = 5000;

export class FollowedGames {
  #hall;
  #inbox;
  #options;
  #catchUps;
  // The unfinished games that the account is in, by id.
  #games = new Map();
  // For each game, the `seq` of the last event that was delivered.
  #delivered = new Map();
  // For each game whose log is being read: its latest `game`, and the events `heard` meanwhile.
  #held = new Map();
  // Every game that was made before this time has been seen.
  #knownUntil = null;
  // From then on, a new game comes with its whole log.
  #hasBeenReady = false;
  // What is known of the present connection.
  #stream = null;

  /** Beside the callbacks of `updates`, `onListed(game)` hears of each connection's first games. */
  constructor(hall, inbox, options) {
    this.#hall = hall;
    this.#inbox = inbox;
    this.#options = options;
    this.#catchUps = new CatchUps(inbox, options.signal);
  }

  get games() {
    return [...this.#games.values()];
  }

  async *updates() {
    for await (const [name, data] of this.#inbox) {
      yield* this.#handle(name, data);
      if (this.#stream.isReadyDue && this.#catchUps.areSettled) {
        this.#stream.isReadyDue = false;
        this.#options.onReady?.(this.games);
      }
    }
  }

  async *#handle(name, data) {
    const stream = this.#stream;
    if (name === "open") {
      const [unlisted, cutOffAt] = [new Set(this.#games.keys()), this.#knownUntil];
      this.#stream = { unlisted, cutOffAt, heard: new Map(), isListing: true, isReadyDue: false };
      this.#knownUntil ??= this.#hall.now() - CLOCK_ERROR_MS;
    } else if (name === "event") {
      stream.heard.set(data.game_id, [...(stream.heard.get(data.game_id) ?? []), data.event]);
    } else if (name === "game") {
      yield* this.#hearGame(data);
    } else if (name === "gone") {
      this.#lose(data.game_id);
    } else if (name === "player") {
      this.#options.onPlayer?.(data.user_id);
      const isTheirs = ({ seats }) => seats.some((seat) => seat.user_id === data.user_id);
      for (const { id } of this.games.filter(isTheirs)) yield* this.#lookUp(id);
    } else if (name === "ready") {
      // A game that a new connection does not list has ended, or is no longer the account's.
      for (const id of stream.unlisted) yield* this.#lookUp(id);
      if (stream.cutOffAt) yield* this.#findGamesMadeAfter(stream.cutOffAt);
      Object.assign(stream, { isListing: false, isReadyDue: true });
      this.#hasBeenReady = true;
    } else if (name === "resume") {
      yield* data();
    }
  }

  async *#hearGame(game) {
    const { unlisted, heard, isListing } = this.#stream;
    const events = heard.get(game.id);
    heard.delete(game.id);
    unlisted.delete(game.id);
    if (isListing) this.#options.onListed(game);
    else this.#knownUntil = Math.max(this.#knownUntil, Date.parse(game.created_at));
    // On connecting, a game that is behind was restored from a backup; later, it is old news.
    const latest = this.#held.get(game.id)?.game.last_event ?? this.#delivered.get(game.id);
    if (isListing || !(game.last_event < latest)) yield* this.#deliver(game, events);
  }

  /** A game with its new events: those that the stream brought, or else those in its log. */
  async *#deliver(game, heard = [], start) {
    const { id, last_event } = game;
    if (isSeatedOrInvited(game, this.#hall.userId) && !hasEnded(game)) this.#games.set(id, game);
    else this.#games.delete(id);

    const held = this.#held.get(id);
    if (held) {
      Object.assign(held, { game, heard: [...held.heard, ...heard] });
      if (held.isLate) yield this.#updateOf(game, []);
      return;
    }
    const beforeHeard = (heard[0]?.seq ?? last_event + 1) - 1;
    const needsWholeLog = this.#hasBeenReady && !hasEnded(game);
    const after = this.#delivered.get(id) ?? start ?? (needsWholeLog ? 0 : beforeHeard);
    const events = between(heard, after, last_event);
    if (after + events.length < last_event) return yield* this.#readLog(game, events, after);
    this.#delivered.set(id, last_event);
    yield this.#updateOf(game, events);
  }

  /** Holds a game back until the gap in its events is filled. If that is late, it goes without. */
  #readLog(game, heard, after) {
    const { id } = game;
    const held = { game, heard, isLate: false };
    this.#held.set(id, held);
    this.#delivered.set(id, after);
    const isWanted = () => this.#held.get(id) === held;

    const read = async () =>
      isWanted() ? this.#hall.events(id, after).catch(ignoreStatus(404, 409)) : [];
    const use = (logged) => {
      if (!isWanted()) return [];
      this.#held.delete(id);
      const events = between([...held.heard, ...(logged ?? [])], after, held.game.last_event);
      // A game that has moved on meanwhile may have another gap.
      if (logged && held.game !== game) return this.#deliver(held.game, events);
      this.#delivered.set(id, held.game.last_event);
      return [this.#updateOf(held.game, events)];
    };
    const whenLate = () => {
      held.isLate = true;
      return isWanted() ? [this.#updateOf(held.game, [])] : [];
    };
    return this.#catchUps.run(read, use, whenLate);
  }

  #lookUp(id) {
    const before = this.#games.get(id);
    const read = () => this.#hall.get(`games/${id}`).catch(ignoreStatus(404, 409));
    return this.#catchUps.run(read, (game) =>
      // The stream may have told of it meanwhile.
      this.#games.get(id) === before ? this.#deliverOrLose(id, game) : [],
    );
  }

  async *#deliverOrLose(id, game) {
    if (game) yield* this.#deliver(game);
    if (!game || !isSeatedOrInvited(game, this.#hall.userId)) this.#lose(id);
  }

  /** The stream says nothing of games that began and ended while it was down. */
  #findGamesMadeAfter(time) {
    const read = async () => {
      const oldestFirst = [];
      for await (const game of this.#hall.list("games", { limit: 10 })) {
        if (Date.parse(game.created_at) <= time) break;
        oldestFirst.unshift(game);
      }
      return oldestFirst;
    };
    return this.#catchUps.run(read, (games) => this.#deliverUnknown(games));
  }

  async *#deliverUnknown(games) {
    for (const game of games) {
      if (!this.#delivered.has(game.id)) yield* this.#deliver(game, [], 0);
    }
  }

  #updateOf(game, events) {
    return { game, events, games: this.games };
  }

  #lose(id) {
    this.#games.delete(id);
    this.#held.delete(id);
    this.#options.onGone?.(id, this.games);
  }
}

/** The events after one `seq` and up to another, each once and in order. */
function between(events, after, last) {
  const wanted = events.filter(({ seq }) => seq > after && seq <= last);
  return [...new Map(wanted.map((event) => [event.seq, event])).values()].sort(
    (a, b) => a.seq - b.seq,
  );
}
