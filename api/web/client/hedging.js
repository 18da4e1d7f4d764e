// Sends a slow request again without giving up on it. After a cut, each connection that the
// browser has kept may be dead, and only closing one makes room for a new one.

import { childController } from "./waiting.js";

const BROWSER_CONNECTIONS = 6;
// A request with no reply is sent again this often, with this many copies open at once.
const SHORTEST_GAP_MS = 1000;
const MOST_OPEN_COPIES = 3;
// Once a stream has gone silent, the browser's connections are tried at this pace.
const FAST_GAP_MS = 250;
// All of a client's requests share this many copies, until one is answered. By then every kept
// connection has been tried, so the line itself is down, and more would only pile up behind it.
const COPIES_BETWEEN_REPLIES = 2 * BROWSER_CONNECTIONS;

// The writes of which a second copy does nothing more.
const REPEATABLE =
  /(^|\/)(games|quick|join|start|leave|rematch|moves|turn|roll|stand|resign|chat|external|stream-ticket)$/;
const SIGN_IN = /^auth\/(token|guest|register)$/;

/** How many copies may be sent while the first is unanswered. */
export function copiesAllowed(method, path, { query, body }) {
  // A long poll is slow on purpose, and exports are rationed.
  if (method === "GET") return query?.wait || /[?&]wait=|\/export$/.test(path) ? 0 : Infinity;
  const isRenewal = body instanceof URLSearchParams && body.has("refresh_token");
  if (method === "POST" && (isRenewal || REPEATABLE.test(path))) return Infinity;
  // A server that is only slow counts each of these against a limit.
  return SIGN_IN.test(path) ? BROWSER_CONNECTIONS : 0;
}

export class Hedger {
  #replyTimes = [];
  #unansweredCopies = 0;
  #lastCopyAt = 0;

  get usualMs() {
    return this.#replyTimes.length ? Math.min(...this.#replyTimes) : 0;
  }

  /** A line or a server that is always slow is sent no copies. */
  get gapMs() {
    return Math.max(SHORTEST_GAP_MS, this.usualMs);
  }

  /**
   * The first response to `send(signal, isCopy)`, and whether it was a copy's.
   * `copies` is the most that it may have. One that `isUrgent`, such as a move, never runs out.
   */
  firstReply(send, signal, { copies, isUrgent, fastRetry }) {
    const { usualMs: usual, gapMs: gap } = this;
    const open = [];
    let fastTries = fastRetry ? BROWSER_CONNECTIONS : 0;
    let timer;

    const reply = new Promise((resolve, reject) => {
      const sendOne = (repeated) => {
        const own = childController(signal);
        const sentAt = Date.now();
        // The first is kept, as it may only be slow.
        if (open.length > MOST_OPEN_COPIES) open.splice(1, 1)[0].abort();
        open.push(own);
        const win = (response) => {
          for (const other of open) if (other !== own) other.abort();
          this.#replyTimes = [...this.#replyTimes.slice(-2), Date.now() - sentAt];
          this.#unansweredCopies = 0;
          resolve({ response, repeated });
        };
        send(own.signal, repeated).then(win, (error) => repeated || reject(error));
      };
      const copyAfter = (ms) => {
        timer = setTimeout(copy, fastTries-- > 0 ? Math.max(FAST_GAP_MS, usual) : ms);
      };
      const copy = () => {
        if (copies > 0 && this.#takeCopy(isUrgent)) {
          copies -= 1;
          sendOne(true);
        }
        copyAfter(gap);
      };
      sendOne(false);
      copyAfter(2 * gap);
    });
    return reply.finally(() => clearTimeout(timer));
  }

  /** Once the shared copies are spent, urgent requests get one a second between them. */
  #takeCopy(isUrgent) {
    const isDue = isUrgent && Math.abs(Date.now() - this.#lastCopyAt) > SHORTEST_GAP_MS * 0.9;
    if (this.#unansweredCopies >= COPIES_BETWEEN_REPLIES && !isDue) return false;
    this.#unansweredCopies += 1;
    this.#lastCopyAt = Date.now();
    return true;
  }
}
