/** Items that wait for one reader. */
export class Inbox {
  #items = [];
  #ending = null;
  #wake = () => {};

  get size() {
    return this.#items.length;
  }

  push(item) {
    this.#items.push(item);
    this.#wake();
  }

  /** The reader gets what has come so far, and then this error. */
  fail(error) {
    this.#ending ??= { error };
    this.#wake();
  }

  /** The reader gets nothing more, but the error if there is one. */
  close(error) {
    this.#ending ??= { error };
    this.#items = [];
    this.#ending.isClosed = true;
    this.#wake();
  }

  async *[Symbol.asyncIterator]() {
    for (;;) {
      if (this.#items.length && !this.#ending?.isClosed) yield this.#items.shift();
      else if (this.#ending?.error) throw this.#ending.error;
      else if (this.#ending) return;
      else await new Promise((resolve) => (this.#wake = resolve));
    }
  }
}
