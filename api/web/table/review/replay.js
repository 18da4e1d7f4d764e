// A finished game at one of its moves. It stands in for a LiveGame, so each kind's screen draws it.

import { isMistake } from "./luck.js";

const PAGE_SIZE = 50;

export class Replay {
  isReplay = true;
  caughtUp = true;
  moving = null;
  myTurn = false;
  mySeats = [];
  club = null;
  /** The Game on screen, and the events up to it. */
  game = null;
  events = [];
  revision = 0;
  /** The move that was last asked for. `game` follows once it has been fetched. */
  wanted = 0;
  /** The seat under review. */
  seat = 1;
  #pages = new Map();
  #listeners = [];

  static async open(viewer, final, signal) {
    const { hall } = viewer;
    const [log, review] = await Promise.all([
      hall.events(final.id),
      hall
        .get(`games/${final.id}/review`)
        .catch((error) => (error.code === "odds_unavailable" ? null : Promise.reject(error))),
    ]);
    return Object.assign(new Replay(), { viewer, final, log, review, signal });
  }

  /** For the dice check: the whole game, whichever move is on screen. */
  get whole() {
    const { viewer, final: game, signal } = this;
    return { viewer, game, signal, caughtUp: true, watch: (listener) => this.watch(listener) };
  }

  get ended() {
    return this.game.move === this.final.move;
  }

  /** The better move from here, where the seat under review went on to make a worse one. */
  get advice() {
    return this.nextMistake?.best ?? null;
  }

  get nextMistake() {
    const next = this.review?.moves[this.game.move];
    return next?.seat === this.seat && isMistake(next) ? next : null;
  }

  watch(listener) {
    this.#listeners.push(listener);
    listener([]);
  }

  /** The Game after `move`, with the secrets of the seat under review. */
  async gameAt(move) {
    const first = move - (move % PAGE_SIZE);
    const query = { first, limit: PAGE_SIZE, seat: this.seat };
    const key = JSON.stringify(query);
    if (!this.#pages.has(key))
      this.#pages.set(key, this.viewer.hall.get(`games/${this.final.id}/replay`, query));
    const { items } = await this.#pages.get(key).catch((error) => {
      this.#pages.delete(key);
      throw error;
    });
    return items[move - first].game;
  }

  /** The events of one move. */
  eventsOf(move) {
    const events = this.log.slice(this.#eventsUpTo(move - 1), this.#eventsUpTo(move));
    return events.filter(({ seat, user_id }) => seat && !user_id);
  }

  async show(move) {
    const [wanted, seat] = [Math.min(Math.max(move, 0), this.final.move), this.seat];
    this.wanted = wanted;
    const game = await this.gameAt(wanted);
    if (wanted !== this.wanted || seat !== this.seat || this.signal.aborted) return;
    // Clocks, presence and rematches belong to the present.
    const seats = game.seats.map((each) => ({ ...each, deadline: null, online: null }));
    this.game = { ...game, seats, deadline: null, rematch_id: null };
    this.events = this.log.slice(0, this.#eventsUpTo(wanted));
    this.revision += 1;
    for (const listener of this.#listeners) listener([]);
  }

  #eventsUpTo(move) {
    const next = this.log.findIndex((event) => event.action && event.move > move);
    return next < 0 ? this.log.length : next;
  }
}
