// A tournament, and the signed-in player's part in it.

import { go } from "./dom.js";
import { myGames } from "./my-games.js";
import { session } from "./session.js";
import { inTab } from "./storage.js";
import { repeat, sleep } from "./time.js";

const VISITED_KEY = "dicehall.tournamentGame";
const POLL_MS = 2000;
const POLL_MS_AN_ENTRANT = 30;
const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

/**
 * Calls `refresh`, which resolves to the tournament if it fetched it. A large one is a large reply
 * that many ask for, so it is asked for less often. Players' games come by the stream anyway.
 */
export function poll(signal, refresh) {
  repeat(POLL_MS, signal, async () => {
    const tournament = await refresh();
    if (tournament) await sleep(tournament.entrants.length * POLL_MS_AN_ENTRANT);
  });
}

export function roundName({ rounds }, index) {
  return LAST_ROUNDS[rounds.length - 1 - index] ?? `Round ${index + 1}`;
}

/** The earliest that is still open, or else the final. */
export function currentRound({ rounds }) {
  const open = rounds.findIndex((round) => round.some(({ decided }) => !decided));
  return open < 0 ? rounds.length - 1 : open;
}

export function myEntry({ entrants }) {
  return entrants.find(({ user_id }) => user_id === session.userId);
}

export function isMine({ user_ids }) {
  return user_ids.includes(session.userId);
}

export function namesIn({ entrants }) {
  const names = new Map(entrants.map(({ user_id, display_name }) => [user_id, display_name]));
  return (id) => names.get(id) ?? "A deleted account";
}

export function noteVisit({ tournament_id, id }) {
  inTab.write(`${VISITED_KEY}.${tournament_id}`, id);
}

/** My game in that tournament, unless I have been to it: Back must lead to the bracket. */
export function newGameIn(id) {
  const visited = inTab.read(`${VISITED_KEY}.${id}`);
  return myGames.all?.find((game) => game.tournament_id === id && game.id !== visited);
}

export function goToNewGame(id) {
  const game = newGameIn(id);
  if (!game) return;
  noteVisit(game);
  go(`game/${game.id}`);
}
