// What the client knew before the dice were rolled, and what it was told afterwards.

import { hasEnded } from "../games.js";
import { randomSeed } from "../hex.js";
import { GAMES_KEPT, Notes } from "./notes.js";

// No record holds these, and names and chat can change.
const UNCHECKED_FIELDS = new Set(["at", "message", "name", "text"]);

export class Ledger {
  #notes = new Notes();
  // By game: each Game's snapshot as JSON, and at `seq - 1` each event's time and versions.
  #seen = new Map();

  /** Notes what a request brings: a Game, a move's outcome, or a page of a log or a replay. */
  async seeReply(method, path, send) {
    const [, id, part] = path.match(/(?:^|\/)games\/([^/?]+)(?:\/([^?]+))?/) ?? [];
    const knownMove = id && !part && method === "GET" ? this.lastMove(id) : 0;
    const reply = await send();
    const game = reply?.game ?? reply;
    if (part === "events") this.#seeEvents(id, reply.items);
    else if (part === "replay") for (const item of reply.items) this.seePosition(item.game);
    else if (game?.seats && game.commitment) {
      // Only a reply to a request that was sent after that move can show it to be lost.
      if (game.move < knownMove) this.#rewind(id, game.move, game.last_event);
      this.see(game, reply.events);
    }
    return reply;
  }

  /** Notes a game as it is now, and the events that led to it. */
  see(game, events = []) {
    const { id, commitment, move, dice } = game;
    if (!hasEnded(game) && !this.#notes.read(id)?.commitment) {
      this.#notes.change(id, (notes) => (notes.commitment = commitment));
    }
    this.#seeEvents(id, events);
    this.seePosition(game);
    if (game.order && dice) this.#seeFaces(id, [[move, "dice", dice]]);
  }

  /** Notes a game as it was at some move, which does not show when its commitment was made. */
  seePosition(game) {
    if (game.order) this.#seenOf(game.id).snapshots.add(snapshotOf(game));
  }

  /** A fresh seed for each move, and the same one if that move is tried again. */
  seedFor({ id, move }) {
    const notes = this.#notes.change(
      id,
      ({ moves }) => (moves[move + 1] ??= { seed: randomSeed() }),
    );
    return notes.moves[move + 1].seed;
  }

  /** Notes that the server says it made our move, and `made` is its event. */
  acknowledge(game, sent, seed, made = {}) {
    const expected = game.move + 1;
    // Where several seats move at once, the others' moves may have got in first.
    const number = Math.max(expected, made.move ?? 0);
    const move = { expected, seed, action: asUnderstood(game, sent, made), faces: made.faces };
    this.#notes.change(game.id, ({ moves }) => (moves[number] = structuredClone(move)));
  }

  /** The first fault is kept: a better answer to a later request does not undo it. */
  noteFault(gameId, fault) {
    this.#notes.change(gameId, (notes) => (notes.fault ??= fault));
  }

  notesOn(gameId) {
    return this.#notes.read(gameId) ?? { moves: {} };
  }

  /** The latest move that the notes hold anything of. */
  lastMove(gameId) {
    const own = ownMovesOf(this.notesOn(gameId)).map(({ number }) => number);
    const moves = [...own, ...this.#notes.faces(gameId).map(([move]) => move)];
    return moves.reduce((last, move) => Math.max(last, move), 0);
  }

  /** The `seq` up to which every event has been seen. */
  seenUpTo(gameId) {
    const { events } = this.#seenOf(gameId);
    const gap = events.findIndex((event) => !event);
    return gap < 0 ? events.length : gap;
  }

  /** All that the game's record must agree with. There is a log for each version of an event. */
  evidence({ id, notice }) {
    const { events, snapshots } = this.#seenOf(id);
    const versions = events.filter(Boolean).map((event) => event.versions);
    const most = versions.reduce((count, { length }) => Math.max(count, length), 1);
    const logs = Array.from({ length: most }, (_, index) =>
      versions.map((each) => JSON.parse(each[index] ?? each.at(-1))),
    );
    // Moves that followed a restored backup were lost, and may since have been made otherwise.
    const restored = notice === "restored" ? logs[0].findIndex((e) => e.type === "restored") : -1;
    const lastKept = restored < 0 ? Infinity : lastMoveIn(logs[0].slice(0, restored));
    const notes = this.notesOn(id);
    return {
      gameId: id,
      commitment: notes.commitment,
      ownMoves: ownMovesOf(notes).filter(({ number }) => number <= lastKept),
      faces: this.#notes.faces(id).filter(([move]) => move <= lastKept),
      logs,
      snapshots: [...snapshots]
        .map((text) => JSON.parse(text))
        .filter((snapshot) => snapshot.move <= lastKept || snapshot.notice === "restored"),
    };
  }

  #seenOf(gameId) {
    const seen = this.#seen.get(gameId) ?? { snapshots: new Set(), events: [] };
    // Taken out first, so that the games stand in the order of their latest news.
    this.#seen.delete(gameId);
    this.#seen.set(gameId, seen);
    if (this.#seen.size > GAMES_KEPT) this.#seen.delete(this.#seen.keys().next().value);
    return seen;
  }

  #seeEvents(gameId, events) {
    const known = this.#seenOf(gameId).events;
    for (const event of events) {
      const [index, at] = [event.seq - 1, Date.parse(event.at)];
      // Another event in the same place is another history, as after a restore.
      if (known[index] && !Object.is(known[index].at, at)) {
        this.#rewind(gameId, lastMoveIn(known.slice(0, index)), index);
      }
      const { versions } = (known[index] ??= { at, move: event.move, versions: [] });
      const facts = Object.entries(event).filter(([field]) => !UNCHECKED_FIELDS.has(field));
      const version = JSON.stringify(Object.fromEntries(facts));
      if (!versions.includes(version)) versions.push(version);
    }
    const rolls = events.filter(({ move, faces }) => move && faces?.length);
    this.#seeFaces(
      gameId,
      rolls.map(({ move, faces }) => [move, "faces", faces]),
    );
  }

  #seeFaces(gameId, shown) {
    if (!shown.length) return;
    const kept = this.#notes.faces(gameId);
    const isKept = (one) => kept.some((other) => other[0] === one[0] && `${other}` === `${one}`);
    const news = shown.filter((one) => !isKept(one));
    if (news.length) this.#notes.setFaces(gameId, [...kept, ...structuredClone(news)]);
  }

  /** Forgets all that came after that move and that event, as the server has. */
  #rewind(gameId, move, seq) {
    const { events, snapshots } = this.#seenOf(gameId);
    const lost = [...snapshots].filter((text) => JSON.parse(text).move > move);
    const movesWereLost = lost.length || Math.max(this.lastMove(gameId), lastMoveIn(events)) > move;
    events.splice(seq);
    if (!movesWereLost) return;
    for (const text of lost) snapshots.delete(text);
    this.#notes.change(gameId, (notes) => {
      notes.rewound = true;
      // The seeds stay, so that taking a move back gets the server no second try at its dice.
      for (const [number, { seed }] of Object.entries(notes.moves)) {
        if (number > move) notes.moves[number] = { seed };
      }
    });
    const kept = this.#notes.faces(gameId).filter(([number]) => number <= move);
    this.#notes.setFaces(gameId, kept);
  }
}

function lastMoveIn(events) {
  return events.findLast((event) => event?.move)?.move ?? 0;
}

/** The moves that the server said it had made. */
function ownMovesOf({ moves }) {
  return Object.entries(moves)
    .filter(([, { action, faces }]) => action || faces)
    .map(([number, move]) => ({ ...move, number: Number(number) }));
}

/** The action as its record must have it. A game may sort a list that it did not itself offer. */
function asUnderstood(game, sent, made) {
  const action = JSON.parse(JSON.stringify(sent));
  if (game.actions?.some((offer) => JSON.stringify(offer) === JSON.stringify(action)))
    return action;
  const items = (list) => Array.isArray(list) && `${list.map((it) => JSON.stringify(it)).sort()}`;
  for (const [name, value] of Object.entries(made.arguments ?? {})) {
    if (items(value) && items(value) === items(action[name])) action[name] = value;
  }
  return action;
}

/** The parts of a Game that its record can confirm, as JSON. */
function snapshotOf({ seats, ...game }) {
  const { move, status, notice, kind, rules, order, commitment } = game;
  const { dice, score, won, winner_seat, winner_seats } = game;
  const column = (field) => seats.map((seat) => seat[field]);
  return JSON.stringify({
    ...{ move, status, notice, kind, rules, order, commitment },
    ...{ dice, score, won, winner_seat, winner_seats },
    scores: column("score"),
    ranks: column("rank"),
    bots: column("bot"),
    states: column("state"),
  });
}
