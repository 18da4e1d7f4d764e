// Requests to one site: their time limits and retries, and what they show of the line and its clock.

import { DicehallError, isRetryable, throwUnreachable } from "./errors.js";
import { copiesAllowed, Hedger } from "./hedging.js";
import { abortIfSlow, backOff, childController, LONGEST_OUTAGE_PAUSE_MS } from "./waiting.js";

// The longest Retry-After that a request waits out, in all.
const PATIENCE_MS = 30_000;

export class Http {
  /** Milliseconds by which the server's clock is ahead of ours. */
  clockSkew = 0;
  #url;
  #options;
  #hedger = new Hedger();
  #troubles = new Set();
  #troubleListeners = new Set();

  constructor(url, options) {
    this.#url = url;
    this.#options = options;
    if (options.onTrouble) this.#troubleListeners.add(options.onTrouble);
  }

  get usualReplyMs() {
    return this.#hedger.usualMs;
  }

  /** How long a request goes unanswered before a copy is sent. */
  get firstCopyMs() {
    return 2 * this.#hedger.gapMs;
  }

  /** The reply's JSON. Every attempt is the same request, key included, so at most one acts. */
  send(method, path, request) {
    const timeout = this.#options.timeout + (request.query?.wait ?? 0) * 1000;
    return this.withRetries(request, async () => {
      const attempt = childController(request.signal);
      try {
        const reply = this.#ask(method, path, request, attempt.signal).then(readJson);
        return await abortIfSlow(timeout, attempt, reply);
      } finally {
        attempt.abort();
      }
    });
  }

  /** One attempt at a request that opens a stream. Its body lasts until `controller` aborts. */
  startStream(method, path, request, controller) {
    const reply = this.#ask(method, path, { ...request, isStream: true }, controller.signal);
    return abortIfSlow(this.#options.timeout, controller, reply);
  }

  async withRetries(request, tryOnce) {
    const giveUp = Date.now() + PATIENCE_MS;
    try {
      for (let attempt = 1; ; attempt += 1) {
        request.signal?.throwIfAborted();
        try {
          return await tryOnce();
        } catch (error) {
          request.signal?.throwIfAborted();
          error.repeated ||= attempt > 1;
          const asked = (error.retryAfter ?? 0) * 1000;
          const tooLong = asked > LONGEST_OUTAGE_PAUSE_MS && Date.now() + asked > giveUp;
          if (!isRetryable(error) || tooLong || attempt >= this.#options.attempts) throw error;
          this.noteTrouble(request, true);
          await backOff(attempt, asked, request.signal);
        }
      }
    } finally {
      this.noteTrouble(request, false);
    }
  }

  /** The client is in trouble while any `source` is. */
  noteTrouble(source, troubled) {
    const before = this.#troubles.size > 0;
    this.#troubles[troubled ? "add" : "delete"](source);
    if (before === this.#troubles.size > 0) return;
    for (const listener of [...this.#troubleListeners]) listener(!before);
  }

  /** Tells `listener` of trouble, also of any that there is now, until `signal`. */
  onTrouble(listener, signal) {
    const own = (troubled) => listener(troubled);
    this.#troubleListeners.add(own);
    signal.addEventListener("abort", () => this.#troubleListeners.delete(own));
    if (this.#troubles.size) listener(true);
  }

  /** One attempt: a good response, or else its refusal as an error. */
  async #ask(method, path, request, signal) {
    const send = (signal, isCopy) => this.#fetch(method, path, request, signal, isCopy);
    const copies = this.#options.attempts > 1 ? copiesAllowed(method, path, request) : 0;
    const { isStream, fastRetry } = request;
    const hedging = { copies, fastRetry, isUrgent: isStream || method !== "GET" };
    const { response, repeated } = copies
      ? await this.#hedger.firstReply(send, signal, hedging)
      : { response: await send(signal), repeated: false };

    const skew = Date.parse(response.headers.get("Date")) - Date.now();
    // The header is only good to a second or two, so a small difference is noise.
    this.clockSkew = Math.abs(skew) > 3000 ? skew : 0;
    if (response.ok && !/html/.test(response.headers.get("Content-Type"))) return response;

    const { status } = response;
    const problem = await response.json().catch(() => ({}));
    const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
    const unexpected = { code: "unexpected_reply", detail: `The server answered ${status}.` };
    throw new DicehallError({ ...unexpected, ...problem, status, retryAfter, repeated });
  }

  async #fetch(method, path, { query = {}, body, key, token }, signal, isCopy) {
    const url = new URL(path.replace(/^\/?(v1\/)?/, "v1/"), this.#url);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null) url.searchParams.set(name, value);
    }
    const headers = {};
    if (token) headers.Authorization = `Bearer ${token}`;
    if (key && method !== "GET") headers["Idempotency-Key"] = key;
    if (body && !(body instanceof URLSearchParams)) {
      headers["Content-Type"] = "application/json";
      body = JSON.stringify(body);
    }
    const options = { method, headers, body, signal };
    if (method === "GET")
      skipCache(options, url, isCopy || !copiesAllowed(method, path, { query }));
    return fetch(url, options).catch(throwUnreachable);
  }
}

/** With its cache, a browser holds a GET back until an earlier one like it is answered. */
function skipCache(options, url, mustNotWait) {
  // Across origins, `cache` would skip the cache of preflights too, which this header does not.
  const isCrossOrigin = globalThis.location && location.origin !== url.origin;
  if (isCrossOrigin) options.headers["Cache-Control"] = mustNotWait ? "no-cache" : "max-age=0";
  else options.cache = "no-store";
}

function readJson(response) {
  return response.status === 204 ? null : response.json().catch(throwUnreachable);
}
