// The check of a record: against its seeds, and against all that the client saw of the game.
// It does not replay the rules. docs/fair-dice.md defines the format.

import { isClassicMove, wrongClaim } from "./classic-claims.js";
import { commitmentOf, facesFrom, orderFrom } from "./dice.js";

const FACTS_OF_A_MOVE = ["move", "seat", "action", "client_seed", "by", "faces"];

/** The first thing wrong with `record`, or null. `seen` is what `Ledger.evidence` gives. */
export async function findFault(record, seen, { simultaneous }) {
  const { gameId, commitment, ownMoves, faces, logs, snapshots } = seen;
  const inAnyLog = (check) => logs.map((events) => check(record, events, snapshots)).find(Boolean);
  try {
    if (record.game_id !== gameId) return "The record is of another game.";
    return (
      (await wrongSeed(record, [commitment, ...snapshots.map((each) => each.commitment)])) ??
      wrongOwnMove(record, ownMoves, simultaneous) ??
      wrongMover(record, snapshots) ??
      (await wrongDice(record)) ??
      inAnyLog(wrongEvent) ??
      inAnyLog(wrongSnapshot) ??
      wrongFace(record, faces) ??
      (isClassic(record) ? inAnyLog(wrongClaim) : null) ??
      null
    );
  } catch {
    return "The record is incomplete or damaged.";
  }
}

function isClassic({ kind }) {
  return kind === "three_dice" || kind === "race";
}

function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

function written(value) {
  return Array.isArray(value) ? value.map((face) => face ?? "?").join(", ") : JSON.stringify(value);
}

function contrast(fact, shown, recorded) {
  return `${fact.replace("_", " ")} ${written(shown)} here, ${written(recorded)} in the record.`;
}

async function wrongSeed(record, commitments) {
  const hash = await commitmentOf(record);
  if (record.commitment !== hash || commitments.some((noted) => noted && noted !== hash)) {
    return "The server's seed is not the one that it committed to.";
  }
}

function wrongOwnMove({ moves }, ownMoves, simultaneous) {
  for (const { number, expected = number, seed, action, faces } of ownMoves) {
    // A server that could put off a move could choose among the dice of several numbers.
    if (expected !== number && !simultaneous)
      return `Your move ${expected} was made move ${number}.`;
    const move = moves[number - 1];
    const recorded = { die: move?.die, ...move?.arguments, type: move?.action };
    const sameAction = Object.keys(action ?? {}).every((key) => same(action[key], recorded[key]));
    const fault = `Move ${number} is not the one that you made: `;
    if (move?.client_seed !== seed) return `${fault}the record has another seed.`;
    if (!sameAction) return `${fault}the record has another action.`;
    if (faces && !same(move.faces, faces)) return fault + contrast("faces", faces, move.faces);
  }
}

/** A server that gave its own moves a seed could choose their dice. */
function wrongMover({ kind, moves }, snapshots) {
  for (const [index, { move, seat, by, client_seed }] of moves.entries()) {
    if (move !== index + 1) return `Move ${index + 1} is numbered ${move}.`;
    if (by === "rules" && !isClassic({ kind })) {
      if (client_seed === (moves[index - 1]?.client_seed ?? "")) continue;
      return `Move ${move} is a step of the rules, but lacks the seed of the move before it.`;
    }
    if (snapshots[0].bots[seat - 1] !== (by === "bot"))
      return `Move ${move} is by the wrong player.`;
    if (by !== "player" && client_seed) return `The server gave its own move ${move} a seed.`;
  }
}

function wrongEvent({ kind, moves, rankings }, events) {
  const classic = isClassic({ kind });
  const shown = events.filter((event) => event.move || (classic && isClassicMove(event)));
  if (shown.length !== moves.length) {
    return `The record does not hold the moves that you saw: ${contrast("moves", shown.length, moves.length)}`;
  }
  for (const [index, event] of shown.entries()) {
    const move = moves[index];
    const facts = [...FACTS_OF_A_MOVE, ...(classic ? ["die"] : ["arguments", "sides"])];
    // A game with secrets shows null for what it hides.
    const unsaid = classic ? { die: null, faces: [], client_seed: move.client_seed } : move;
    const differs = (fact) => !same(event[fact] ?? unsaid[fact], move[fact]);
    const fact = event.move ? facts.find(differs) : "move";
    if (fact) {
      return `Move ${index + 1} is not the one that you were shown: ${contrast(fact, event[fact], move[fact])}`;
    }
  }
  const { score, winner_seat, winner_seats } = events.findLast(({ type }) => type === "game_over");
  const [first] = rankings;
  const ranks = rankings.toSorted((a, b) => a.seat - b.seat).map(({ rank }) => rank);
  const sameFirst =
    (score ?? first.score) === first.score && (winner_seat ?? first.seat) === first.seat;
  if (!sameFirst || !areFirst(winner_seats, ranks)) {
    return "The result is not the one that you were told.";
  }
}

function wrongSnapshot(record, events, snapshots) {
  const rankings = record.rankings.toSorted((a, b) => a.seat - b.seat);
  const final = { scores: rankings.map((r) => r.score), ranks: rankings.map((r) => r.rank) };
  const classic = isClassic(record);
  const rolls = classic ? events.filter(({ type }) => type === "rolled") : [];
  const scores = [];
  let next = 0;
  for (const snapshot of snapshots.toSorted((a, b) => a.move - b.move)) {
    for (; rolls[next]?.move <= snapshot.move; next += 1) {
      const { seat, score } = rolls[next];
      if (score !== null) scores[seat - 1] = score;
    }
    if (!["kind", "rules", "order"].every((fact) => same(snapshot[fact], record[fact]))) {
      return "The rules or the turn order are not those that you were shown.";
    }
    const fault = snapshot.dice && wrongFace(record, [[snapshot.move, "dice", snapshot.dice]]);
    if (fault) return fault;
    const over = snapshot.status === "finished";
    const agrees = (score, index) => score === (scores[index] ?? (over ? score : 0));
    if (classic && !snapshot.scores.every(agrees)) {
      return `The scores shown after move ${snapshot.move} are not those of the moves.`;
    }
    if (over && !isResult(snapshot, final, record.moves.length)) {
      return "The result that you were shown is not that of the record.";
    }
  }
}

/** Three dice, as they lie after that move. */
function diceAfter({ moves }, last, dice) {
  const rolls = moves.slice(0, last).filter(({ faces }) => faces.length);
  return dice.map((_, index) => rolls.findLast(({ die }) => die === index + 1)?.faces[0] ?? null);
}

function wrongFace(record, shownFaces) {
  for (const [move, fact, shown] of shownFaces) {
    const due = fact === "dice" ? diceAfter(record, move, shown) : record.moves[move - 1]?.faces;
    if (!same(shown, due)) {
      return `The dice shown after move ${move} differ: ${contrast(fact, shown, due ?? "none")}`;
    }
  }
}

/** Winners, if there are any, are just the seats that rank first. */
function areFirst(winners, ranks) {
  return !winners?.length || ranks.every((rank, at) => (rank === 1) === winners.includes(at + 1));
}

function isResult({ move, score, scores, ranks, winner_seat, winner_seats }, final, moves) {
  return (
    move === moves &&
    same({ scores, ranks }, final) &&
    (score === undefined || score === scores[0]) &&
    (!winner_seat || ranks[winner_seat - 1] === 1) &&
    areFirst(winner_seats, ranks)
  );
}

async function wrongDice(record) {
  if (record.players !== record.order.length) return "The turn order leaves someone out.";
  if (!same(record.order, await orderFrom(record, record.players))) {
    return "The turn order does not follow from the seed.";
  }
  for (const [index, move] of record.moves.entries()) {
    const { faces, client_seed, sides = record.rules.sides } = move;
    const each = Array.isArray(sides) ? sides : faces.map(() => sides);
    const due = await facesFrom(record, index + 1, client_seed, each);
    if (!same(faces, due)) {
      return `The dice of move ${index + 1} do not follow from the seeds: ${written(faces)} should be ${written(due)}.`;
    }
  }
}
