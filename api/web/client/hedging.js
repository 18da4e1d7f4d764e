// Sends a slow request again without giving up on it. After a cut, each connection that the
// browser has kept may be dead, and only closing one makes room for a new one.

import { childController } from "./waiting.js";

// A request with no reply is sent again this often, with this many copies open at once.
const SHORTEST_GAP_MS = 1000;
const MOST_COPIES = 3;
// Once a stream has gone silent, a browser's six connections are tried at this pace.
const FAST_GAP_MS = 250;
const FAST_TRIES = 6;
// The writes of which a second copy does nothing more, and gets the same answer.
const REPEATABLE = /(^|\/)(games|quick|join|moves|turn|roll|stand|resign|chat|external)$/;

/** Whether a second copy may be sent while the first is unanswered. */
export function mayOverlap(method, path, { query, body }) {
  // A long poll is slow on purpose, and exports are rationed.
  if (method === "GET") return !query?.wait && !/[?&]wait=|\/export$/.test(path);
  const isRenewal = body instanceof URLSearchParams && body.has("refresh_token");
  return method === "POST" && (isRenewal || REPEATABLE.test(path));
}

export class Hedger {
  #replyTimes = [];

  /** The first response to `send(signal)` or to a copy of it, and whether it was a copy's. */
  firstReply(send, signal, fastRetry) {
    // A line or a server that is always slow is sent no copies.
    const usual = this.#replyTimes.length ? Math.min(...this.#replyTimes) : 0;
    const gap = Math.max(SHORTEST_GAP_MS, usual);
    const sent = [];
    let fastTries = fastRetry ? FAST_TRIES : 0;
    let timer;

    const reply = new Promise((resolve, reject) => {
      const sendOne = () => {
        const own = childController(signal);
        const sentAt = Date.now();
        const repeated = sent.length > 0;
        // The first is kept, as it may only be slow.
        if (sent.length > MOST_COPIES) sent.splice(1, 1)[0].abort();
        sent.push(own);
        const wait = repeated ? gap : 2 * gap;
        timer = setTimeout(sendOne, fastTries-- > 0 ? Math.max(FAST_GAP_MS, usual) : wait);

        const win = (response) => {
          for (const other of sent) if (other !== own) other.abort();
          this.#replyTimes = [...this.#replyTimes.slice(-2), Date.now() - sentAt];
          resolve({ response, repeated });
        };
        send(own.signal).then(win, (error) => repeated || reject(error));
      };
      sendOne();
    });
    return reply.finally(() => clearTimeout(timer));
  }
}
