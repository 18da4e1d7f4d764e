// The reads with which a loop catches up on its games. They go in order while they are quick. One
// that is slow or fails goes on in the background, so that it holds up no other game.

import { DicehallError } from "./errors.js";
import { sleep } from "./waiting.js";

// The other games wait this long for a read, and its own game this long.
const SLOW_MS = 1000;
const LATE_MS = 5000;
const LONGEST_RETRY_MS = 30_000;

export class CatchUps {
  #inbox;
  #signal;
  #awaited = new Set();

  /** What is left to do after a slow read comes to `inbox`, as `["resume", generatorFunction]`. */
  constructor(inbox, signal) {
    this.#inbox = inbox;
    this.#signal = signal;
  }

  /** Whether every read has been used, or is too late to wait for. */
  get areSettled() {
    return !this.#awaited.size;
  }

  /** Yields from `use(await read())`, now or later, and before that from `whenLate()` if it is. */
  async *run(read, use, whenLate = () => []) {
    const mayWait = this.areSettled;
    const resume = (next) => this.#inbox.push(["resume", next]);
    let stopWaiting;
    const impatience = new Promise((resolve) => (stopWaiting = resolve));
    const noteLate = () => {
      stopWaiting();
      resume(() => (this.#awaited.delete(read) ? whenLate() : []));
    };
    const finish = ({ value }) => {
      this.#awaited.delete(read);
      return use(value);
    };

    this.#awaited.add(read);
    const timers = [setTimeout(stopWaiting, mayWait ? SLOW_MS : 0), setTimeout(noteLate, LATE_MS)];
    const reading = this.#keepTrying(read, noteLate).finally(() => timers.forEach(clearTimeout));
    const outcome = await Promise.race([reading, impatience]);
    if (outcome) return yield* finish(outcome);
    reading.then(
      (outcome) => outcome && resume(() => finish(outcome)),
      (error) => this.#inbox.fail(error),
    );
  }

  /** `{ value }`, or nothing if the loop ends first. */
  async #keepTrying(read, onFailure) {
    for (let attempt = 1; !this.#signal.aborted; attempt += 1) {
      try {
        return { value: await read() };
      } catch (error) {
        if (!(error instanceof DicehallError)) throw error;
        onFailure();
        await sleep(Math.min(attempt * 1000, LONGEST_RETRY_MS), this.#signal);
      }
    }
  }
}
