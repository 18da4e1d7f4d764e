// What this browser knew before the dice were rolled, and the check of a record against it.
// docs/fair-dice.md defines the format.

import { randomHex, toHex } from "./api.js";

const PREFIX = "dicehall.ledger.";
const GAMES_KEPT = 200;
const WORD_RANGE = 2 ** 32;

function read(gameId) {
  return JSON.parse(localStorage.getItem(PREFIX + gameId));
}

function change(gameId, edit) {
  const notes = read(gameId) ?? { moves: {} };
  edit(notes);
  localStorage.setItem(PREFIX + gameId, JSON.stringify(notes));
  return notes;
}

export const ledger = {
  read,

  noteCommitment({ id, commitment }) {
    if (read(id)?.commitment) return;
    change(id, (notes) => Object.assign(notes, { commitment, notedAt: Date.now() }));
    const ids = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    ids.sort((a, b) => read(b).notedAt - read(a).notedAt);
    for (const old of ids.slice(GAMES_KEPT)) localStorage.removeItem(PREFIX + old);
  },

  /** A fresh seed for each move, and the same one if that move is tried again. */
  seed(gameId, move) {
    return change(gameId, (notes) => (notes.moves[move] ??= { seed: randomHex() })).moves[move]
      .seed;
  },

  acknowledge(gameId, move, faces) {
    change(gameId, (notes) => Object.assign(notes.moves[move] ?? {}, { faces }));
  },
};

/** Browsers offer their cryptography only over HTTPS and on localhost. */
export const canCheck = Boolean(crypto.subtle);

/** The first thing wrong with `record`, or null. `seen` are the events that we were shown. */
export async function findFault(record, notes, seen) {
  const seed = Uint8Array.from(record.server_seed.match(/../g), (pair) => parseInt(pair, 16));
  const hash = toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", seed)));
  if (hash !== (notes?.commitment ?? record.commitment)) {
    return "The server's seed is not the one that it committed to.";
  }
  for (const [number, { seed: sent, faces }] of Object.entries(notes?.moves ?? {})) {
    const recorded = record.moves[number - 1];
    if (faces && (recorded?.client_seed !== sent || !same(recorded.faces, faces))) {
      return `Move ${number} is not the one that you made.`;
    }
  }
  const changed = seen.find(
    (e) => e.type === "rolled" && !same(record.moves[e.move - 1]?.faces, e.faces),
  );
  if (changed) return `Move ${changed.move} is not the one that you were shown.`;

  const key = await crypto.subtle.importKey("raw", seed, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const wordsOf = (move, clientSeed) => words(key, record.game_id, move, clientSeed);
  if (!same(record.order, await shuffled(wordsOf(0, ""), record.players))) {
    return "The turn order does not follow from the seed.";
  }
  for (const [index, move] of record.moves.entries()) {
    const source = wordsOf(index + 1, move.client_seed);
    for (const face of move.faces) {
      if (face !== (await below(source, record.rules.sides)) + 1) {
        return `The dice of move ${index + 1} do not follow from the seeds.`;
      }
    }
  }
  return null;
}

function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

async function* words(key, gameId, move, clientSeed) {
  for (let block = 0; ; block += 1) {
    const message = new TextEncoder().encode(`${gameId}:${move}:${block}:${clientSeed}`);
    const bytes = new DataView(await crypto.subtle.sign("HMAC", key, message));
    for (let offset = 0; offset < bytes.byteLength; offset += 4) yield bytes.getUint32(offset);
  }
}

async function below(source, bound) {
  for (;;) {
    const { value } = await source.next();
    if (value < WORD_RANGE - (WORD_RANGE % bound)) return value % bound;
  }
}

async function shuffled(source, players) {
  const order = Array.from({ length: players }, (_, index) => index + 1);
  for (let index = players - 1; index > 0; index -= 1) {
    const other = await below(source, index + 1);
    [order[index], order[other]] = [order[other], order[index]];
  }
  return order;
}
