// The commitment, turn order and faces that follow from a seed. docs/fair-dice.md defines them.
// `sealed` is anything with a `server_seed` and a `game_id`, such as a record.

import { sha256 } from "../hex.js";

const WORD_RANGE = 2 ** 32;

/** Browsers offer their cryptography only over HTTPS and on localhost. */
export const canVerify = Boolean(globalThis.crypto?.subtle);

export function commitmentOf(sealed) {
  return sha256(seedOf(sealed));
}

export async function orderFrom(sealed, players) {
  const source = words(sealed, 0, "");
  const order = Array.from({ length: players }, (_, index) => index + 1);
  for (let index = players - 1; index > 0; index -= 1) {
    const other = await below(source, index + 1);
    [order[index], order[other]] = [order[other], order[index]];
  }
  return order;
}

/** A face for each of `sides`. A draw is dice of n, n - 1, … sides. */
export async function facesFrom(sealed, move, clientSeed, sides) {
  const source = words(sealed, move, clientSeed);
  const faces = [];
  for (const each of sides) faces.push((await below(source, each)) + 1);
  return faces;
}

/** The index of the move whose seed this one has: its own, or for a step, the one that led to it. */
export function seederOf(moves, index) {
  while (moves[index]?.by === "rules") index -= 1;
  return index;
}

function seedOf({ server_seed }) {
  return Uint8Array.from(server_seed.match(/../g), (pair) => parseInt(pair, 16));
}

async function* words(sealed, move, clientSeed) {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", seedOf(sealed), algorithm, false, ["sign"]);
  for (let block = 0; ; block += 1) {
    const message = new TextEncoder().encode(`${sealed.game_id}:${move}:${block}:${clientSeed}`);
    const bytes = new DataView(await crypto.subtle.sign("HMAC", key, message));
    for (let offset = 0; offset < bytes.byteLength; offset += 4) yield bytes.getUint32(offset);
  }
}

async function below(source, bound) {
  if (!(bound >= 1 && bound <= WORD_RANGE)) throw new RangeError("No word would ever do.");
  for (;;) {
    const { value } = await source.next();
    if (value < WORD_RANGE - (WORD_RANGE % bound)) return value % bound;
  }
}
