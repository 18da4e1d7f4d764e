// Where a player stands in a tournament, on its screen and beside each of its games.

import { hasEnded } from "../../client.js";
import { h, refiller } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { sleep } from "../../shared/time.js";
import { dateAndTime, listed } from "../../shared/words.js";
import { hall } from "../api.js";
import { session } from "../session.js";
import { myGames } from "../viewer.js";
import {
  goToNewGame,
  isMine,
  isUndecided,
  myEntry,
  namesIn,
  newGameIn,
  noteVisit,
  poll,
  roundName,
} from "./state.js";

// Time to see how the last game ended, while the next one's clock is already running.
const RESULT_MS = 3000;
const MOST_TIES = 3;
const TAKEN = "Keep this page open, and it takes you to your game.";
const FORFEITED = "You left or were taken out, so you play no more games. ";
const CANCELLED = {
  organiser: "Its organiser called it off.",
  club_owner: "The club’s owner called it off.",
  admin: "An admin called it off.",
  too_few_entrants: "It had fewer than two entrants when its time came.",
  never_started: "Its organiser did not start it within 30 days.",
  organiser_gone: "Its organiser is no longer here to start it.",
  all_forfeited: "All who were left in it forfeited.",
};
const OUT_OF_CLUB = [
  "You have left the tournament",
  "You are no longer in its club, so you play no more games in it. A win in this one stands.",
];

function beforeStart(tournament) {
  const { starts_at, organiser_id, organiser_name } = tournament;
  const who = organiser_id === session.userId ? "you start" : `${listed([organiser_name])} starts`;
  const start = starts_at ? `It starts on ${dateAndTime(starts_at)}.` : `It begins when ${who} it.`;
  return myEntry(tournament) ? ["You are entered", `${start} ${TAKEN}`] : ["Open to enter", start];
}

/** A headline, a sentence, and the id of my game if one is in play. */
export function progress(tournament) {
  const { status, rounds, winner_id } = tournament;
  const nameOf = (id) => listed([namesIn(tournament)(id)]);
  if (status === "waiting") return beforeStart(tournament);
  if (status === "cancelled") {
    return ["The tournament was cancelled", CANCELLED[tournament.cancel_reason] ?? ""];
  }
  const index = rounds.findLastIndex((round) => round.some(isMine));
  const match = rounds[index]?.find(isMine);
  const round = roundName(tournament, index)
    .toLowerCase()
    .replace(/^(?!round)/, "the ");
  const opponent = match?.user_ids.find((id) => id !== session.userId);
  const gone = tournament.entrants.some((each) => each.user_id === opponent && each.forfeited_at);
  const walkover = gone ? `${nameOf(opponent)} has forfeited.` : "";
  if (winner_id === session.userId) return ["You won the tournament!", walkover];
  const forfeited = myEntry(tournament)?.forfeited_at;
  const tie = match?.ties === MOST_TIES ? "A third tie goes to the earlier in the draw. " : "";
  const why = forfeited ? FORFEITED : tie;
  const out = match?.decided ? `${why}You went out in ${round}.` : "";
  if (winner_id) return [`${nameOf(winner_id)} won the tournament`, out];
  if (!match) return ["The tournament is under way", "Choose a game to watch it."];
  if (out)
    return [`You went out in ${round}`, `${why}You can watch the other games from the bracket.`];
  if (forfeited) return ["You have forfeited", FORFEITED];
  if (!match.game_id) return [`You are in ${round}`, `Your opponent is not known yet. ${TAKEN}`];
  if (gone)
    return [
      `You are in ${round}`,
      `${walkover} You go on unless they win this game.`,
      match.game_id,
    ];
  const again = match.ties ? " again, after a tie" : "";
  return [`You are in ${round}`, `You play ${nameOf(opponent)}${again}.`, match.game_id];
}

/** For a game's screen. Once my game is decided it says what comes next, and takes me there. */
export function nextGameCard(live) {
  const { id, tournament_id } = live.game;
  const element = h("section.card.stack.tight", { hidden: true, role: "status" });
  if (!tournament_id || !live.mySeats.length) return element;
  const refill = refiller(element);
  // Someone who comes back to look at an old game is left in peace.
  const played = isUndecided(live.game);
  if (played) noteVisit(live.game);
  let settled = false;

  function show([headline, detail, next]) {
    // The bracket takes a moment to hear of this game's end.
    if (next === id) return;
    element.hidden = false;
    refill([headline, detail, next], () => [
      h("h2", headline),
      detail ? h("p.muted", detail) : null,
      next &&
        h("div.row", h("a.button.primary", { href: `#/game/${next}` }, "Go to your next game")),
    ]);
  }

  async function refresh() {
    if (isUndecided(live.game) || settled) return null;
    const tournament = await hall.tournament(tournament_id).catch(doneIf("not_found"));
    show(tournament ? progress(tournament) : OUT_OF_CLUB);
    settled =
      !tournament || hasEnded(tournament) || tournament.rounds.flat().findLast(isMine).decided;
    return tournament;
  }

  async function moveOn() {
    if (!played || isUndecided(live.game) || !newGameIn(tournament_id)) return;
    await sleep(RESULT_MS);
    if (!live.signal.aborted) goToNewGame(tournament_id);
  }

  live.watch(moveOn);
  myGames.watch(moveOn, live.signal);
  poll(live.signal, refresh);
  return element;
}
