// Requests to one site: their time limits and retries, and what they show of the line and its clock.

import { DicehallError, isRetryable, throwUnreachable } from "./errors.js";
import { Hedger, mayOverlap } from "./hedging.js";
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

  constructor(url, options) {
    this.#url = url;
    this.#options = options;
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

  /** One attempt at a stream, whose body lasts until `controller` aborts. */
  async openStream(path, request, controller) {
    const reply = this.#ask("GET", path, request, controller.signal);
    return (await abortIfSlow(this.#options.timeout, controller, reply)).body;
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
    if (before !== this.#troubles.size > 0) this.#options.onTrouble?.(!before);
  }

  /** One attempt: a good response, or else its refusal as an error. */
  async #ask(method, path, request, signal) {
    const send = (signal) => this.#fetch(method, path, request, signal);
    const { response, repeated } =
      this.#options.attempts > 1 && mayOverlap(method, path, request)
        ? await this.#hedger.firstReply(send, signal, request.fastRetry)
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

  async #fetch(method, path, { query = {}, body, key, token }, signal) {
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
    // With its cache, a browser holds a GET back until an earlier one like it is answered.
    return fetch(url, { method, headers, body, signal, cache: "no-store" }).catch(throwUnreachable);
  }
}

function readJson(response) {
  return response.status === 204 ? null : response.json().catch(throwUnreachable);
}
