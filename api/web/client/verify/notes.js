// Notes on each game that outlast a reload. Where there is no localStorage, or it is blocked or
// full, they last as long as the client.

export const GAMES_KEPT = 200;

// Every tab notes the faces that it hears of. They have a key of their own, or one tab's write
// could undo another's note of the move that brought them.
const NOTES = "dicehall.ledger.";
const FACES = "dicehall.faces.";

export class Notes {
  #memory = new Map();

  /** `{ commitment, moves, fault, rewound }`, or null. */
  read(gameId) {
    return this.#get(NOTES + gameId);
  }

  change(gameId, edit) {
    const kept = this.read(gameId);
    const notes = kept ?? { moves: {}, notedAt: Date.now() };
    edit(notes);
    this.#set(NOTES + gameId, notes);
    if (!kept) this.#forgetOldest();
    return notes;
  }

  /** Each as `[move, "faces" or "dice", faces]`. Release 1.2.0 kept them with the other notes. */
  faces(gameId) {
    return this.#get(FACES + gameId) ?? this.read(gameId)?.shown ?? [];
  }

  setFaces(gameId, faces) {
    if (this.read(gameId)) this.#set(FACES + gameId, faces);
  }

  #forgetOldest() {
    const keys = new Set([...this.#memory.keys(), ...(inStorage(Object.keys) ?? [])]);
    const ids = [...keys]
      .filter((key) => key.startsWith(NOTES))
      .map((key) => key.slice(NOTES.length));
    if (ids.length <= GAMES_KEPT) return;
    const ages = new Map(ids.map((id) => [id, this.read(id)?.notedAt ?? 0]));
    ids.sort((a, b) => ages.get(a) - ages.get(b));
    for (const key of ids.slice(0, -GAMES_KEPT).flatMap((id) => [NOTES + id, FACES + id])) {
      this.#memory.delete(key);
      inStorage((storage) => storage.removeItem(key));
    }
  }

  #get(key) {
    return this.#memory.get(key) ?? inStorage((storage) => JSON.parse(storage.getItem(key)));
  }

  #set(key, value) {
    const stored = inStorage((storage) => {
      storage.setItem(key, JSON.stringify(value));
      return true;
    });
    if (stored) this.#memory.delete(key);
    else this.#memory.set(key, value);
  }
}

/** What `use` gives for the page's localStorage, or null if that cannot be used. */
function inStorage(use) {
  try {
    return globalThis.document ? use(localStorage) : null;
  } catch {
    return null;
  }
}
