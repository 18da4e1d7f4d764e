// What this browser knew before the dice were rolled, and what it was told afterwards.

import { randomSeed } from "../client.js";
import { inBrowser } from "./storage.js";

const PREFIX = "dicehall.ledger.";
const GAMES_KEPT = 200;

function read(gameId) {
  return inBrowser.read(PREFIX + gameId);
}

function change(gameId, edit) {
  const notes = read(gameId) ?? { moves: {} };
  edit(notes);
  inBrowser.write(PREFIX + gameId, notes);
  return notes;
}

/** The moves that the server said it had made, as `[number, { seed, action, faces }]`. */
export function acknowledged(notes) {
  return Object.entries(notes?.moves ?? {}).filter(([, { action, faces }]) => action || faces);
}

/** The parts of a Game that its record can confirm. */
export function sightOf({ seats, ...game }) {
  const { move, status, kind, rules, order, commitment, dice, score, winner_seat } = game;
  const column = (field) => seats.map((seat) => seat[field]);
  const [scores, ranks, bots] = [column("score"), column("rank"), column("bot")];
  const result = { dice, score, winner_seat, scores, ranks };
  return JSON.stringify({ move, status, kind, rules, order, commitment, bots, ...result });
}

export const ledger = {
  read,

  noteCommitment({ id, commitment }) {
    if (read(id)?.commitment) return;
    change(id, (notes) => Object.assign(notes, { commitment, notedAt: Date.now() }));
    const keys = inBrowser.keys().filter((key) => key.startsWith(PREFIX));
    if (keys.length <= GAMES_KEPT) return;
    const ages = new Map(keys.map((key) => [key, inBrowser.read(key)?.notedAt ?? 0]));
    keys.sort((a, b) => ages.get(b) - ages.get(a));
    for (const old of keys.slice(GAMES_KEPT)) inBrowser.write(old, null);
  },

  noteInvite({ id, invite_code }) {
    if (invite_code) change(id, (notes) => (notes.inviteCode = invite_code));
  },

  /** A fresh seed for each move, and the same one if that move is tried again. */
  seed(gameId, move) {
    const notes = change(gameId, ({ moves }) => (moves[move] ??= { seed: randomSeed() }));
    return notes.moves[move].seed;
  },

  acknowledge(gameId, move, action, faces) {
    change(gameId, ({ moves }) => Object.assign(moves[move] ?? {}, { action, faces }));
  },

  lastMove(gameId) {
    return Number(acknowledged(read(gameId)).at(-1)?.[0] ?? 0);
  },

  /** The seeds stay, so that taking a move back gets the server no second try at its dice. */
  noteRewind(gameId, toMove) {
    change(gameId, (notes) => {
      notes.rewound = true;
      for (const [number, { seed }] of acknowledged(notes)) {
        if (number > toMove) notes.moves[number] = { seed };
      }
    });
  },
};
