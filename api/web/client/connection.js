// All that the client sends and hears: requests as the signed-in account, and streams that
// reconnect. Only this module knows what carries them.

import { Auth } from "./auth.js";
import { isOutage, unreachable } from "./errors.js";
import { randomSeed, sha256 } from "./hex.js";
import { Http } from "./http.js";
import { readEvents } from "./sse.js";
import { childController, unlessAborted, waitOutOutage } from "./waiting.js";

// The server pings after 10 quiet seconds, or 3 with a timed game or lobby, so these are two pings missed.
const SILENCE_MS = 25_000;
const TIMED_SILENCE_MS = 7000;

// The server ended a stream with its token, which is no outage.
const TOKEN_EXPIRED = Symbol("expired");

export class Connection {
  constructor(url, options) {
    this.url = url;
    this.http = new Http(url, options);
    this.auth = new Auth(this.http, options);
  }

  async request(method, path, { query, body, key, token, signal } = {}) {
    const { userId } = this.auth;
    key = key === undefined || key === null ? randomSeed() : await asHeader(key);
    const send = (token) => this.http.send(method, path, { query, body, key, token, signal });
    if (token !== undefined) return send(token.trim());
    return unlessAborted(signal, this.auth.sendAs(userId, send));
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
        const open = (token) => this.http.openStream(path, { query, token, fastRetry }, stream);
        try {
          userId ??= await unlessAborted(signal, this.auth.currentUser());
          const body = await unlessAborted(signal, this.auth.sendAs(userId, open));
          onTrouble(false);
          attempt = 1;
          yield* read(untilExpired(readEvents(body, stream, silenceMs)));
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
