// What this browser knew before the dice were rolled, and what it was told afterwards.

import { randomSeed } from "../client.js";
import { inBrowser } from "../shared/storage.js";

const PREFIX = "dicehall.ledger.";
const GAMES_KEPT = 200;

function read(gameId) {
  return inBrowser.read(PREFIX + gameId);
}

function change(gameId, edit) {
  const kept = read(gameId);
  const notes = kept ?? { moves: {}, notedAt: Date.now() };
  edit(notes);
  inBrowser.write(PREFIX + gameId, notes);
  if (!kept) forgetOldest();
  return notes;
}

function forgetOldest() {
  const keys = inBrowser.keys().filter((key) => key.startsWith(PREFIX));
  if (keys.length <= GAMES_KEPT) return;
  const ages = new Map(keys.map((key) => [key, inBrowser.read(key)?.notedAt ?? 0]));
  keys.sort((a, b) => ages.get(b) - ages.get(a));
  for (const old of keys.slice(GAMES_KEPT)) inBrowser.write(old, null);
}

/** These notes without what was said of later moves. The seeds stay, to be sent again. */
export function upToMove(notes, last) {
  const moves = Object.entries(notes.moves).map(([number, move]) => [
    number,
    number > last ? { seed: move.seed } : move,
  ]);
  const shown = notes.shown?.filter(([move]) => move <= last);
  return { ...notes, moves: Object.fromEntries(moves), shown };
}

/** The moves that the server said it had made, as `[number, { seed, action, faces }]`. */
export function acknowledged(notes) {
  return Object.entries(notes?.moves ?? {}).filter(([, { action, faces }]) => action || faces);
}

/** The parts of a Game that its record can confirm. */
export function sightOf({ seats, ...game }) {
  const { move, status, kind, rules, order, commitment, dice, score } = game;
  const { won, winner_seat, winner_seats } = game;
  const column = (field) => seats.map((seat) => seat[field]);
  const [scores, ranks, bots] = [column("score"), column("rank"), column("bot")];
  const result = {
    dice,
    score,
    won,
    winner_seat,
    winner_seats,
    scores,
    ranks,
    states: column("state"),
  };
  return JSON.stringify({ move, status, kind, rules, order, commitment, bots, ...result });
}

export const ledger = {
  read,

  noteCommitment({ id, commitment }) {
    if (!read(id)?.commitment) change(id, (notes) => (notes.commitment = commitment));
  },

  /** Keeps each face that is shown, as `[move, "faces" or "dice", faces]`, to outlast a reload. */
  noteFaces({ id, move, dice }, events) {
    const notes = read(id);
    if (!notes) return;
    const shown = events.filter((e) => e.move && e.faces?.length);
    const sightings = shown.map((event) => [event.move, "faces", event.faces]);
    if (dice) sightings.push([move, "dice", dice]);
    const known = new Set(notes.shown?.map(String));
    const news = sightings.filter((sighting) => !known.has(String(sighting)));
    if (news.length) change(id, (notes) => (notes.shown = [...(notes.shown ?? []), ...news]));
  },

  /** The first fault is kept: a better answer to a later request does not undo it. */
  noteFault(gameId, fault) {
    change(gameId, (notes) => (notes.fault ??= fault));
  },

  noteInvite({ id, invite_code }) {
    if (invite_code) change(id, (notes) => (notes.inviteCode = invite_code));
  },

  /** A fresh seed for each move, and the same one if that move is tried again. */
  seed(gameId, move) {
    const notes = change(gameId, ({ moves }) => (moves[move] ??= { seed: randomSeed() }));
    return notes.moves[move].seed;
  },

  acknowledge(gameId, move, seed, action, faces) {
    change(gameId, ({ moves }) => (moves[move] = { seed, action, faces }));
  },

  lastMove(gameId) {
    const notes = read(gameId);
    const moves = [...acknowledged(notes), ...(notes?.shown ?? [])];
    return moves.reduce((last, [move]) => Math.max(last, move), 0);
  },

  /** The seeds stay, so that taking a move back gets the server no second try at its dice. */
  noteRewind(gameId, toMove) {
    change(gameId, (notes) => Object.assign(notes, upToMove(notes, toMove), { rewound: true }));
  },
};
