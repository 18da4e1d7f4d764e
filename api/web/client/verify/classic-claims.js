// Whether a classic game's record bears out what its log says beside its dice: totals, extra
// rolls, penalties, places and wins. Each claim needs its grounds; the rules are not replayed.

const EVENT_OF_ACTION = { roll: "rolled", turn: "rolled", stand: "stood", resign: "resigned" };
const STATE_AFTER = new Map([
  ["completed", "finished"],
  ["out", "out"],
  ["resigned", "resigned"],
]);

export function isClassicMove({ type }) {
  return Object.values(EVENT_OF_ACTION).includes(type);
}

/** Whether a seat's last `count` rolls showed only `face`. */
function endsWith({ rolls }, count, face) {
  return (
    rolls.length >= count && rolls.slice(-count).every((roll) => roll.every((f) => f === face))
  );
}

function isNextTotal({ score, faces }, before, { finish, target }) {
  const total = faces.reduce((sum, face) => sum + face, before);
  return score === (finish === "exact" && total > target ? before : total);
}

/** `seat` is what the log has told of the event's seat, and `last` is the latest move. */
function hasGrounds(event, seat, last, { kind, rules, rankings }) {
  if (event.move && event.type !== EVENT_OF_ACTION[last.action]) return false;
  const justRolled = last?.seat === event.seat && last?.faces.length > 0;
  const ranking = rankings.find((each) => each.seat === event.seat);
  switch (event.type) {
    case "rolled":
      return kind !== "race" || isNextTotal(event, seat.score, rules);
    case "extra_roll":
      return justRolled && endsWith(seat, 1, rules.bonus_face);
    case "penalty":
      return justRolled && endsWith(seat, rules.penalty_streak, rules.penalty_face);
    case "turn_skipped":
      return seat.owesTurn;
    case "completed":
      return (
        ranking.completed &&
        ranking.rank === event.rank &&
        (seat.score >= rules.target || last.action === "resign")
      );
    case "out":
      return (
        !ranking.completed &&
        (seat.rolls.length === rules.max_rolls || rules.end === "first_finish")
      );
    default:
      return event.type !== "cancelled";
  }
}

function wrongStanding(snapshot, seats, { kind, moves }) {
  const over = snapshot.move === moves.length;
  if ((snapshot.status === "finished") !== over) return true;
  const stateOf = ({ exit }) => {
    if (exit?.move <= snapshot.move) return exit.state;
    return over && kind === "three_dice" ? "finished" : "playing";
  };
  if (seats.some((seat, index) => snapshot.states[index] !== stateOf(seat))) return true;
  const runners = [...seats.keys()].filter((index) => snapshot.states[index] === "playing");
  const byScore = runners.toSorted((a, b) => snapshot.scores[b] - snapshot.scores[a]);
  return byScore.some((index, place) => snapshot.ranks[index] > snapshot.ranks[byScore[place + 1]]);
}

function wrongWinner({ won, winner_seat, winner_seats }, { kind, rules, rankings: [first] }) {
  const wins = kind === "race" ? first.completed : first.score >= rules.winning_score;
  const winner = wins ? first.seat : undefined;
  if (winner_seats[0] !== winner || (winner_seat && winner_seat !== winner)) return true;
  return kind === "race" ? won !== undefined : won !== wins;
}

/** For events whose moves are known to be those of the record. */
export function wrongClaim(record, events, snapshots) {
  const seats = record.order.map(() => ({ score: 0, rolls: [], owesTurn: false, exit: null }));
  let last = null;
  for (const event of events) {
    if (event.move) last = record.moves[event.move - 1];
    const [seat, move] = [seats[event.seat - 1], last?.move ?? 0];
    if (!hasGrounds(event, seat, last, record)) {
      return `The record does not bear out what you were told of move ${move}.`;
    }
    if (event.type === "rolled") seat.score = event.score;
    if (event.type === "rolled") seat.rolls.push(event.faces);
    if (["penalty", "turn_skipped"].includes(event.type)) seat.owesTurn = event.type === "penalty";
    if (STATE_AFTER.has(event.type)) seat.exit = { move, state: STATE_AFTER.get(event.type) };
  }
  for (const snapshot of snapshots) {
    if (wrongStanding(snapshot, seats, record)) {
      return `The standings shown after move ${snapshot.move} are not those of the moves.`;
    }
    if (snapshot.status === "finished" && wrongWinner(snapshot, record)) {
      return "The result that you were shown is not that of the record.";
    }
  }
}
