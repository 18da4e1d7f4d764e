// One loop's share of the account's stream. HTTP/1.1 gives a browser six connections to a host, so
// of all the loops of one site, account and scope, in any tab, one leads: it holds the stream and
// passes on what it hears. That is the newest, or one in the tab that was last looked at.
// Web Locks would choose a leader too, but not over plain HTTP, nor away from a frozen tab.

import { signedOut } from "./errors.js";
import { isTimed } from "./games.js";
import { randomSeed } from "./hex.js";
import { unlessAborted, waitOutOutage } from "./waiting.js";

const BEAT_MS = 4000;
const LEADER_GONE_MS = 10_000;
const HANDOVER_MS = 500;
// A live stream tells of a timed game at once, and then pings every 3 seconds.
const NEWS_DUE_MS = 4000;
// A loop that is this far behind skips the rest, and catches up as it would after an outage.
const MOST_UNREAD = 5000;

export class AccountStream {
  #connection;
  #inbox;
  #signal;
  #onLead;
  #userId = null;
  #channel = null;
  // While this loop leads: how to stop.
  #term = null;
  // When the latest leader that we know of took over.
  #since = 0;
  // Names the connection whose messages we have had from its start.
  #streamId = null;
  // It outlasts a change of leader, who has proved nothing until its own stream is open.
  #cutOff = false;
  #isSkipping = false;
  #takeover;
  #newsDue;

  /** Puts `[name, data]` in `inbox` until `signal`, and `["open"]` before each connection's. */
  constructor(connection, inbox, { signal, onLead }) {
    this.#connection = connection;
    this.#inbox = inbox;
    this.#signal = signal;
    this.#onLead = onLead;
    connection.auth.onSignOut(() => inbox.close(signedOut()), signal);
    this.#start().catch((error) => inbox.fail(error));
  }

  /** Takes the lead, on a new connection. */
  reconnect({ fastRetry = false } = {}) {
    if (this.#signal.aborted || !this.#since) return;
    const led = this.#stepDown();
    this.#since = Math.max(Date.now(), this.#since + 1) + Math.random();
    this.#streamId = null;
    this.#term = new AbortController();
    this.#post();
    this.#hold(this.#term.signal, fastRetry);
    if (!led) this.#onLead?.(true);
  }

  /** A reply has shown us a timed game, so a stream that stays silent now is dead. */
  expectNews() {
    if (this.#signal.aborted) return;
    this.#newsDue ??= setTimeout(() => this.reconnect({ fastRetry: true }), NEWS_DUE_MS);
  }

  async #start() {
    const { auth, url } = this.#connection;
    const signal = this.#signal;
    for (let attempt = 1; ; attempt += 1) {
      try {
        this.#userId = await unlessAborted(signal, auth.currentUser());
        break;
      } catch (error) {
        if (signal.aborted) return;
        await waitOutOutage(attempt, error, signal);
      }
    }
    if (signal.aborted) return;
    signal.addEventListener("abort", () => {
      this.#leave();
      this.#channel?.close();
      this.#connection.http.noteTrouble(this, false);
    });
    if (globalThis.document) this.#joinTabs(`dicehall.stream ${url} ${this.#userId} ${auth.scope}`);
    this.#since = Date.now();
    this.reconnect();
  }

  #joinTabs(name) {
    const signal = this.#signal;
    const on = (target, type, act) => target.addEventListener(type, act, { signal });
    on(window, "online", () => this.#term && this.reconnect());
    on(window, "pagehide", () => this.#leave());
    on(window, "pageshow", ({ persisted }) => persisted && !this.#term && this.reconnect());
    on(document, "visibilitychange", () => document.hidden || this.#term || this.reconnect());
    try {
      this.#channel = new BroadcastChannel(name);
    } catch {
      // A browser that blocks site data may refuse a channel too.
      return;
    }
    on(this.#channel, "message", ({ data }) => this.#hearLeader(data));
    const beats = setInterval(() => this.#term && this.#post(), BEAT_MS);
    signal.addEventListener("abort", () => clearInterval(beats));
  }

  /** Reads the stream for all the loops. A refusal is this loop's alone: the next leader may pass. */
  async #hold(signal, fastRetry) {
    const timedGames = new Set();
    const onTrouble = (troubled) => {
      if (signal.aborted) return;
      this.#noteCutOff(troubled);
      this.#post();
    };
    const options = { signal, fastRetry, onTrouble, isTimed: () => timedGames.size > 0 };
    async function* read(messages) {
      timedGames.clear();
      yield ["open", randomSeed()];
      yield* messages;
    }
    try {
      for await (const message of this.#connection.follow("me/stream", options, read)) {
        if (signal.aborted) return;
        const [name, data] = message;
        if (name === "open") this.#streamId = data;
        if (name === "game") timedGames[isTimed(data) ? "add" : "delete"](data.id);
        if (name === "gone") timedGames.delete(data.game_id);
        this.#post({ message });
        this.#receive(message);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#inbox.fail(error);
      this.#leave();
    }
  }

  #hearLeader({ since, streamId, cutOff, leaving, message }) {
    if (since < this.#since) return this.#term && this.#post();
    this.#since = since;
    if (this.#stepDown()) this.#onLead?.(false);
    const patience = (leaving ? 0 : LEADER_GONE_MS) + Math.random() * HANDOVER_MS;
    this.#takeover = setTimeout(() => this.reconnect(), patience);
    this.#noteCutOff(cutOff);
    if (message?.[0] === "open") this.#streamId = streamId;
    // Only a connection's first messages list the games, so one cannot be joined halfway.
    if (streamId && streamId !== this.#streamId) this.reconnect();
    else if (message) this.#receive(message);
  }

  #receive(message) {
    if (this.#connection.auth.userId !== this.#userId) return this.#inbox.close(signedOut());
    clearTimeout(this.#newsDue);
    this.#newsDue = undefined;
    if (this.#inbox.size >= MOST_UNREAD) this.#isSkipping = true;
    if (!this.#isSkipping) this.#inbox.push(message);
    else if (!this.#inbox.size) {
      this.#isSkipping = false;
      this.reconnect();
    }
  }

  #post(more) {
    const state = { since: this.#since, streamId: this.#streamId, cutOff: this.#cutOff };
    this.#channel?.postMessage({ ...state, ...more });
  }

  #noteCutOff(cutOff) {
    this.#connection.http.noteTrouble(this, (this.#cutOff = cutOff));
  }

  #leave() {
    if (this.#term) this.#post({ leaving: true });
    if (this.#stepDown() && !this.#signal.aborted) this.#onLead?.(false);
    clearTimeout(this.#newsDue);
    this.#newsDue = undefined;
  }

  /** Says whether this loop led. */
  #stepDown() {
    const led = Boolean(this.#term);
    clearTimeout(this.#takeover);
    this.#term?.abort();
    this.#term = null;
    return led;
  }
}
