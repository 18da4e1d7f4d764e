// The moments of a game that an app, a sound or a notification tells of.

import { creditsNoWin } from "../shared/words.js";

/** In a race the first to finish has won, though the others play on for their places. */
export function winnerOf({ kind, winner_seat, seats }) {
  const first = seats.find(({ state, rank }) => state === "finished" && rank === 1);
  return winner_seat ?? (kind === "race" ? first?.seat : null);
}

/** The seats that have a win to celebrate. */
export function winnersOf(game) {
  if (game.voided || creditsNoWin(game)) return [];
  if (game.won !== undefined) return game.won ? [1] : [];
  return winnerOf(game) ? [winnerOf(game)] : game.winner_seats;
}

/** Calls `listener(news)` when a move becomes mine. A second roll in one turn is no such move. */
export function watchTurns(live, listener) {
  let wasMine = false;
  live.watch((news) => {
    if (live.moving) return;
    const isMine = ({ seat }) => live.mySeats.some((mine) => mine.seat === seat);
    const moves = news.filter(({ action }) => action);
    // The others may have moved while my own move was still on its way back.
    const cameBack =
      moves.some(isMine) && (live.viewer.isSimultaneous(live.game) || !isMine(moves.at(-1)));
    if (live.myTurn && (!wasMine || cameBack)) listener(news);
    wasMine = live.myTurn;
  });
}

/** Calls `listener(game, check)` once the game has ended and its dice have been checked. */
export function watchEnd(live, listener) {
  let told = false;
  live.watch(async () => {
    if (told || !live.ended || !live.caughtUp) return;
    told = true;
    const check = await live.viewer.hall.verify(live.game);
    if (!live.signal.aborted) listener(live.game, check);
  });
}
