// The account's stream, passed on to each part of the screen that follows it.

import { sleep } from "./time.js";

const AFTER_REFUSAL_MS = 5000;

export class MyGames {
  /** The unfinished games that I sit in or am invited to; null until they have arrived. */
  all = null;
  /** Whether the connection that all tabs share is held here. Only then is another worth opening. */
  leading = false;
  #hall;
  #listeners = new Set();

  constructor(hall) {
    this.#hall = hall;
  }

  /**
   * Calls `listener` now and at each change. It gets `{ game, events }` for news of a game,
   * `{ gone }` with the id of one that is no longer mine, `{ player }` with that of someone who is
   * renamed or deleted, and `{ ready: true }` after each connection, before which something may have
   * been missed. `{ refusal }` has the error with which one was refused.
   */
  watch(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
    listener({});
  }

  /** Follows the account that is signed in, until `signal` aborts. */
  async follow(signal, onTrouble) {
    const tell = (news) => signal.aborted || this.#tell(news);
    const callbacks = {
      onTrouble,
      onReady: (games) => tell({ ready: true, games }),
      onGone: (gone, games) => tell({ gone, games }),
      onPlayer: (player) => tell({ player }),
      onLead: (leading) => tell({ leading }),
    };
    signal.addEventListener("abort", () => {
      this.all = null;
      this.#tell({ leading: false });
    });
    while (!signal.aborted) {
      try {
        for await (const update of this.#hall.updates({ signal, ...callbacks })) tell(update);
      } catch (error) {
        if (error.name !== "DicehallError") reportError(error);
        tell({ refusal: error, leading: false });
        await sleep(AFTER_REFUSAL_MS);
      }
    }
  }

  #tell(news) {
    this.leading = news.leading ?? this.leading;
    if (news.games && (news.ready || this.all)) this.all = news.games;
    // A ban resigns them all, and no news of that can come.
    if (news.refusal?.code === "banned") this.all = null;
    for (const listener of [...this.#listeners]) listener(news);
  }
}
