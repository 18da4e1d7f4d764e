// All that the client sends and hears: requests as the signed-in account, and streams that
// reconnect. Only this module knows what carries them: HTTP, or where it passes, a WebSocket.

import { Auth } from "./auth.js";
import { isOutage, isRetryable, throwUnreachable, unreachable } from "./errors.js";
import { randomSeed, sha256 } from "./hex.js";
import { Http } from "./http.js";
import { AccountSocket } from "./socket.js";
import { readEvents } from "./sse.js";
import { abortIfSlow, childController, sleep, unlessAborted, waitOutOutage } from "./waiting.js";

// The server pings after 10 quiet seconds, or 3 with a timed game or lobby: two pings are missed.
const SILENCE_MS = 25_000;
const TIMED_SILENCE_MS = 7000;

// A socket has this long to open, beyond the three round trips of a new connection.
const SOCKET_OPENING_MS = 1000;
// Where it does not, the next is tried only after this long.
const SOCKET_RETRY_MS = 600_000;

const MOVES = /^\/?(?:v1\/)?games\/(\w+)\/moves$/;

// The server ended a stream with its token, which is no outage.
const TOKEN_EXPIRED = Symbol("expired");

export class Connection {
  #options;
  // The account's latest socket, and whose it is.
  #socket = null;
  #socketUserId = null;
  #noSocketUntil = 0;

  constructor(url, options) {
    this.url = url;
    this.#options = options;
    this.http = new Http(url, options);
    this.auth = new Auth(this.http, options);
  }

  async request(method, path, { query, body, key, token, signal } = {}) {
    const { userId } = this.auth;
    key = key === undefined || key === null ? randomSeed() : await asHeader(key);
    const send = (token, signal) =>
      this.http.send(method, path, { query, body, key, token, signal });
    if (token !== undefined) return send(token.trim(), signal);

    const overHttp = (signal) => {
      const sending = this.auth.sendAs(userId, (token) => send(token, signal));
      return unlessAborted(signal, sending);
    };
    const gameId = method === "POST" && !query && path.match(MOVES)?.[1];
    if (!gameId || !this.#socketTakesMovesOf(userId)) return overHttp(signal);
    signal?.throwIfAborted();
    return this.#moveOnSocket(this.#socket.move(gameId, key, body), overHttp, signal);
  }

  /** Yields what `read` makes of each connection's messages, until a refusal or `signal`. */
  async *follow(path, options, read) {
    const { query, signal, isTimed } = options;
    const { onTrouble = (troubled) => this.http.noteTrouble(read, troubled) } = options;
    let { fastRetry } = options;
    let { userId } = this.auth;
    const silenceMs = () => (isTimed?.() ? TIMED_SILENCE_MS : SILENCE_MS);
    try {
      for (let attempt = 1; !signal?.aborted; attempt += 1) {
        const stream = childController(signal);
        const open = async (token) => {
          const request = { query, token, fastRetry };
          const socket = path === "me/stream" && (await this.#openSocket(userId, request, stream));
          if (socket) return socket.messages(silenceMs);
          const { body } = await this.http.startStream("GET", path, request, stream);
          return readEvents(body, stream, silenceMs);
        };
        try {
          userId ??= await unlessAborted(signal, this.auth.currentUser());
          const messages = await unlessAborted(signal, this.auth.sendAs(userId, open));
          onTrouble(false);
          attempt = 1;
          yield* read(untilExpired(messages));
          throw unreachable();
        } catch (error) {
          if (signal?.aborted) return;
          if (error === TOKEN_EXPIRED) continue;
          if (isOutage(error)) onTrouble(true);
          // An open stream that was given up for its silence has waited long enough.
          fastRetry = attempt === 1 && stream.signal.aborted && isOutage(error);
          if (!fastRetry) await waitOutOutage(attempt, error, signal);
        } finally {
          stream.abort();
        }
      }
    } finally {
      onTrouble(false);
    }
  }

  /** Null where the runtime has no WebSocket, or a proxy or the page's policy stops it. */
  async #openSocket(userId, request, stream) {
    if (!globalThis.WebSocket || Date.now() < this.#noSocketUntil) return null;
    const reply = await this.http.startStream("POST", "me/stream-ticket", request, stream);
    const reading = reply.json().catch(throwUnreachable);
    const { ticket } = await abortIfSlow(this.#options.timeout, stream, reading);

    const url = new URL("v1/me/socket", this.url.replace(/^http/i, "ws"));
    url.search = new URLSearchParams({ changes: true, ticket });
    const attempt = childController(stream.signal);
    try {
      attempt.signal.throwIfAborted();
      const socket = new AccountSocket(url, attempt);
      await abortIfSlow(SOCKET_OPENING_MS + 3 * this.http.usualReplyMs, attempt, socket.opened);
      attempt.signal.addEventListener("abort", () => stream.abort());
      [this.#socket, this.#socketUserId] = [socket, userId];
      return socket;
    } catch {
      attempt.abort();
      if (!stream.signal.aborted) this.#noSocketUntil = Date.now() + SOCKET_RETRY_MS;
      return null;
    }
  }

  /** A client that tries each request once could not repeat a move whose answer is late. */
  #socketTakesMovesOf(userId) {
    const isTheirs = userId === this.#socketUserId && userId === this.auth.userId;
    return this.#socket?.takesMoves && isTheirs && this.#options.attempts > 1;
  }

  /** If the answer is late or lost, the move is repeated over HTTP with its key. The first wins. */
  async #moveOnSocket(answering, overHttp, signal) {
    const [socket, done] = [this.#socket, childController(signal)];
    const needsHttp = (error) => isRetryable(error) || error.status === 401;
    const lost = answering.then(never, (error) => needsHttp(error) || never());
    const answer = answering.catch((error) => (needsHttp(error) ? never() : Promise.reject(error)));
    const repeat = async () => {
      await Promise.race([lost, sleep(this.http.firstCopyMs, done.signal)]);
      if (done.signal.aborted) return never();
      socket.doubt();
      return overHttp(done.signal).catch((error) => {
        if (!done.signal.aborted) error.repeated = true;
        throw error;
      });
    };
    try {
      return await unlessAborted(signal, Promise.race([answer, repeat()]));
    } finally {
      done.abort();
    }
  }
}

function never() {
  return new Promise(() => {});
}

async function* untilExpired(messages) {
  for await (const message of messages) {
    if (message[0] === "expired") throw TOKEN_EXPIRED;
    yield message;
  }
}

/** A key that a header cannot carry is sent as its digest, as Python's library sends it. */
async function asHeader(key) {
  const text = `${key}`.trim();
  if (!text) throw new TypeError("An idempotency key cannot be empty. Omit it to have one made.");
  return /^[ -~]{1,128}$/.test(text) ? text : sha256(new TextEncoder().encode(text));
}
