// A tournament, and the signed-in player's part in it.

import { inTab } from "../../shared/storage.js";
import { repeat, sleep } from "../../shared/time.js";
import { go } from "../navigation.js";
import { session } from "../session.js";
import { myGames } from "../viewer.js";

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

/** The entrants who can still win. */
export function stillIn({ entrants, rounds }) {
  const decided = rounds.flat().filter((match) => match.decided);
  const beaten = decided.flatMap((match) => match.user_ids.filter((id) => id !== match.winner_id));
  return entrants.filter((each) => !each.forfeited_at && !beaten.includes(each.user_id));
}

/** A race is decided once it is won, though its loser rolls on. */
export function isUndecided({ status, kind, seats }) {
  const won = kind === "race" && seats.some(({ state }) => state === "finished");
  return status === "active" && !won;
}

/** Whether it is a tournament's game that this tab has not been to. */
export function isNewMatch(game) {
  const { id, tournament_id } = game;
  if (!tournament_id || !isUndecided(game)) return false;
  return id !== inTab.read(`${VISITED_KEY}.${tournament_id}`);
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
  return myGames.all?.find((game) => game.tournament_id === id && isNewMatch(game));
}

export function goToNewGame(id) {
  const game = newGameIn(id);
  if (!game) return;
  noteVisit(game);
  go(`game/${game.id}`);
}
