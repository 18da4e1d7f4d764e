// The signed-in player's part in a game.

import { hall } from "../site/api.js";
import { session } from "../site/session.js";
import { rulesetOf } from "../site/viewer.js";

export const { isMyTurn } = hall;

export function isSimultaneous({ kind }) {
  return Boolean(rulesetOf(kind)?.simultaneous);
}

/** Whether the game's `actions` are mine: in my turn, or as calls out of turn. */
export function mayAct(game) {
  return isSimultaneous(game) ? game.actions.length > 0 : isMyTurn(game);
}

export function mySeats({ seats }) {
  return seats.filter((seat) => seat.user_id === session.userId);
}

/** Whether to call this seat "you". Several people at one device go by their names. */
export function isMe(game, seatNumber) {
  const mine = mySeats(game);
  return mine.length === 1 && mine[0].seat === seatNumber;
}

export function isInvited(game) {
  const kept = game.status === "waiting" && Boolean(game.invited?.includes(session.userId));
  return kept && !mySeats(game).length;
}

/** No account can take this name. */
export function isDeleted({ name }) {
  return name === "Deleted player";
}

export function opponents({ seats }) {
  return seats.filter(
    (seat) => seat.user_id && seat.user_id !== session.userId && !isDeleted(seat),
  );
}

/** The games that wait for me come first, by deadline; then the newest. */
export function byUrgency(games) {
  const due = (game) => (isMyTurn(game) ? Date.parse(game.deadline ?? "9999") : Number.MAX_VALUE);
  return games.toSorted((a, b) => due(a) - due(b) || b.created_at.localeCompare(a.created_at));
}
