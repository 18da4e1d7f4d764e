// The account's stream and its moves on one WebSocket. docs/live.md describes the messages.

import { DicehallError, unreachable } from "./errors.js";
import { Inbox } from "./inbox.js";
import { abortIfSlow } from "./waiting.js";

// An account has at most 400 unfinished games and invitations.
const GAMES_KEPT = 1000;

export class AccountSocket {
  /** Settles when the first message comes, or when the socket ends without one. */
  opened;
  #socket;
  #controller;
  #inbox = new Inbox();
  // Each game as the server last sent it, which its next `changes` apply to.
  #games = new Map();
  // How to settle each move that awaits its answer, by key.
  #moves = new Map();
  #isOpen = false;
  #isDoubted = false;

  /** It lasts until `controller` aborts. */
  constructor(url, controller) {
    this.#controller = controller;
    this.#socket = new WebSocket(url);
    this.opened = new Promise((resolve, reject) => {
      const end = () => {
        this.#isOpen = false;
        this.#socket.onmessage = null;
        const error = unreachable();
        reject(error);
        this.#inbox.fail(error);
        for (const move of this.#moves.values()) move.reject(error);
      };
      this.#socket.onmessage = ({ data }) => {
        [this.#isOpen, this.#isDoubted] = [true, false];
        resolve();
        try {
          this.#hear(JSON.parse(data));
        } catch {
          // Whatever follows a message that cannot be used may build on it.
          end();
        }
      };
      this.#socket.onerror = this.#socket.onclose = end;
      controller.signal.addEventListener("abort", () => {
        end();
        this.#socket.close();
      });
    });
  }

  get takesMoves() {
    return this.#isOpen && !this.#isDoubted;
  }

  /** An answer is late, so it gets no more moves until it shows life. */
  doubt() {
    this.#isDoubted = true;
  }

  /** The move's `{ game, events }`, as HTTP would give them. */
  move(game_id, key, body) {
    const answer = new Promise((resolve, reject) => this.#moves.set(key, { resolve, reject }));
    this.#socket.send(JSON.stringify({ ...body, game_id, key }));
    return answer.finally(() => this.#moves.delete(key));
  }

  /** Yields what the stream would, and aborts after `silenceMs()` with nothing heard. */
  async *messages(silenceMs) {
    const inbox = this.#inbox[Symbol.asyncIterator]();
    for (;;) yield (await abortIfSlow(silenceMs(), this.#controller, inbox.next())).value;
  }

  #hear({ type, key, ...message }) {
    const move = this.#moves.get(key);
    if (type === "problem") {
      const { retry_after: retryAfter, ...problem } = message.problem;
      move?.reject(new DicehallError({ ...problem, retryAfter }));
    } else if (type === "repeat") {
      move?.resolve(message);
    } else if (type === "game") {
      const [game, { events }] = [this.#gameIn(message), message];
      for (const event of events) this.#inbox.push(["event", { game_id: game.id, event }]);
      this.#inbox.push(["game", structuredClone(game)]);
      // An answer begins with whatever others had added just before the move.
      const start = events.findLastIndex((event) => event.move && event.by === "player");
      move?.resolve(structuredClone({ game, events: events.slice(Math.max(start, 0)) }));
    } else {
      if (type === "gone") this.#games.delete(message.game_id);
      this.#inbox.push([type, message]);
    }
  }

  #gameIn({ game, changes }) {
    if (changes) {
      const before = this.#games.get(changes.id);
      const seats = before.seats.map((seat, index) => ({ ...seat, ...changes.seats?.[index] }));
      game = { ...before, ...changes, seats };
    }
    // Taken out first, so that the games stand in the order of their latest news.
    this.#games.delete(game.id);
    this.#games.set(game.id, game);
    if (this.#games.size > GAMES_KEPT) this.#games.delete(this.#games.keys().next().value);
    return game;
  }
}
