// One game, kept current by its event stream and by the replies to our own requests.

import { get, post, sleep } from "./api.js";
import { ledger } from "./fairness.js";
import { setCutOff } from "./notices.js";
import { session } from "./session.js";

// A move keeps the controls busy at least this long, which also swallows a double click.
const MOVE_MS = 450;
const REOPEN_MS = 2000;
const OVERTAKEN = ["stale_move", "not_your_turn", "game_not_active"];

export function mySeats({ seats }) {
  return seats.filter((seat) => seat.user_id === session.userId);
}

export function isMyTurn({ seats, current_seat }) {
  return Boolean(current_seat) && seats[current_seat - 1].user_id === session.userId;
}

export class LiveGame {
  /** Every event so far. */
  events = [];
  /** The path of the move under way, if there is one. */
  moving = null;
  /** Events that arrive during our own move wait for its dice to land. */
  #held = [];
  #listeners = [];
  #source = null;
  #signal;
  #knownAtLoad;

  static async open(id, signal) {
    return new LiveGame(await get(`games/${id}`), signal);
  }

  constructor(game, signal) {
    this.#signal = signal;
    this.#knownAtLoad = game.last_event;
    this.#take([], game);
    this.#connect();
    addEventListener("online", () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", () => this.#connect(), { signal });
    signal.addEventListener("abort", () => this.#connect());
  }

  get ended() {
    return ["finished", "cancelled"].includes(this.game.status);
  }

  get mySeats() {
    return mySeats(this.game);
  }

  get myTurn() {
    return isMyTurn(this.game);
  }

  /** Calls `listener(news)` now and at each change; `news` are events since the page opened. */
  watch(listener) {
    this.#listeners.push(listener);
    listener([]);
  }

  post(path, body) {
    return post(`games/${this.game.id}/${path}`, body);
  }

  async move(path) {
    if (this.moving) return;
    const { id, move } = this.game;
    // Resigning means the same whatever has happened since, and draws no dice.
    const body =
      path === "resign" ? {} : { expected_move: move, client_seed: ledger.seed(id, move + 1) };
    this.moving = path;
    this.#tell([]);
    try {
      const [reply] = await Promise.all([this.post(path, body), sleep(MOVE_MS)]);
      if (body.client_seed) ledger.acknowledge(id, move + 1, reply.events[0].faces ?? []);
      this.#take(reply.events, reply.game);
    } catch (error) {
      if (!OVERTAKEN.includes(error.code)) throw error;
      this.#take([], await get(`games/${id}`));
    } finally {
      this.moving = null;
      this.#tell(this.#held.splice(0));
    }
  }

  #take(events, game = this.game) {
    for (const event of events) {
      if (event.seq !== this.events.length + 1) continue;
      this.events.push(event);
      if (event.seq > this.#knownAtLoad) this.#held.push(event);
    }
    if (!this.game || game.last_event >= this.game.last_event) this.game = game;
    if (!this.ended) ledger.noteCommitment(this.game);
    if (!this.moving) this.#tell(this.#held.splice(0));
  }

  #tell(news) {
    if (!this.#signal.aborted) for (const listener of this.#listeners) listener(news);
  }

  async #connect() {
    this.#source?.close();
    const attempt = (this.#source = { close() {} });
    // A browser has six connections to a host, so a hidden tab gives its own up if it can.
    const needed = !document.hidden || (this.game.seating === "online" && !this.ended);
    if (this.#signal.aborted || !needed) return setCutOff(this, false);
    try {
      const { ticket } = await this.post("stream-ticket");
      if (this.#source === attempt) this.#listen(ticket);
    } catch (error) {
      if (error.status === 401 || error.status === 404) return setCutOff(this, false);
      this.#reconnectLater(attempt);
    }
  }

  #listen(ticket) {
    const query = new URLSearchParams({ ticket, after: this.events.length });
    const source = (this.#source = new EventSource(`v1/games/${this.game.id}/stream?${query}`));
    const burst = [];
    source.onopen = () => setCutOff(this, false);
    source.onmessage = ({ data }) => burst.push(JSON.parse(data));
    source.addEventListener("game", ({ data }) => this.#take(burst.splice(0), JSON.parse(data)));
    source.onerror = () => {
      setCutOff(this, true);
      // EventSource resumes after a dropped connection by itself, but gives up on an error reply.
      if (source.readyState === EventSource.CLOSED) this.#reconnectLater(source);
    };
  }

  async #reconnectLater(failed) {
    await sleep(REOPEN_MS);
    if (this.#source === failed) this.#connect();
  }
}
