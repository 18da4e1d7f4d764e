// Pauses, time limits and aborts.

import { isOutage } from "./errors.js";

/** The most of a Retry-After that a stream waits out before it asks again. */
export const LONGEST_OUTAGE_PAUSE_MS = 5000;

/** Pauses before a reader asks again, or throws the error if it will not pass. */
export function waitOutOutage(attempt, error, signal) {
  if (!isOutage(error)) throw error;
  const asked = Math.min((error.retryAfter ?? 0) * 1000, LONGEST_OUTAGE_PAUSE_MS);
  return backOff(attempt, asked, signal);
}

/** Pauses for longer after each attempt. It ends early on `signal`. */
export function backOff(attempt, leastMs, signal) {
  // At random, so that a server that comes back is not met by everyone at once.
  return sleep(Math.max(leastMs, Math.min(attempt * 500, 3000) * (0.5 + Math.random())), signal);
}

/** Ends early on `signal`. */
export async function sleep(ms, signal) {
  let timer;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  await unlessAborted(signal, elapsed).catch(() => clearTimeout(timer));
}

/** The promise's outcome, or the signal's reason if that comes first. */
export function unlessAborted(signal, promise) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** An AbortController that `signal` aborts too. */
export function childController(signal) {
  const child = new AbortController();
  if (signal?.aborted) child.abort();
  signal?.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/** Aborts `controller` if the promise has not settled after `ms`. */
export function abortIfSlow(ms, controller, promise) {
  const timer = setTimeout(() => controller.abort(), ms);
  return promise.finally(() => clearTimeout(timer));
}
