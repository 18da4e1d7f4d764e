// Whose turn it is and how long they have, for any kind of game.

import { serverNow } from "../site/api.js";
import { fill, h, refiller, setText } from "../shared/dom.js";
import { isMe, isMyTurn, mySeats, opponents } from "../shared/seats.js";
import { rulesetOf } from "../site/viewer.js";
import { repeat } from "../shared/time.js";
import { count, creditsNoWin, duration, listed } from "../shared/words.js";

const HURRY_SECONDS = 10;
const TIMEOUTS_TO_RESIGN = 3;
const TICK_MS = 250;

export function secondsLeft({ deadline }) {
  return Math.max(Math.ceil((Date.parse(deadline) - serverNow()) / 1000), 0);
}

/** In a race the first to finish has won, though the others play on for their places. */
function winnerOf({ kind, winner_seat, seats }) {
  const first = seats.find(({ state, rank }) => state === "finished" && rank === 1);
  return winner_seat ?? (kind === "race" ? first?.seat : null);
}

function victory(game, seat) {
  return isMe(game, seat) ? "You win!" : [h("bdi", game.seats[seat - 1].name), " wins"];
}

function teamVictory(game) {
  const { winner_seats: winners, seats } = game;
  if (winners.some((seat) => isMe(game, seat))) return "Your team wins!";
  if (winners.length === seats.length) return "Everyone wins";
  return [h("bdi", listed(winners.map((seat) => seats[seat - 1].name))), " win"];
}

/** Several are awaited, and none of them is at this device. */
function waitsForOthers(game) {
  return game.to_move.length > 1 && !isMyTurn(game);
}

function headline(game) {
  const { kind, status, seats, current_seat } = game;
  if (creditsNoWin(game)) return "No win is credited";
  const winner = winnerOf(game);
  if (winner && (status !== "active" || isMe(game, winner))) return victory(game, winner);
  if (status === "active") {
    if (isMe(game, current_seat)) return "Your turn";
    if (waitsForOthers(game)) return `Waiting for ${game.to_move.length} players`;
    return [h("bdi", seats[current_seat - 1].name), "’s turn"];
  }
  if (status === "cancelled") return `The ${kind === "race" ? "race" : "game"} was cancelled`;
  if (kind === "race") return "Nobody reached the target";
  if (game.winner_seats.length) return teamVictory(game);
  if (rulesetOf(kind).teams === 1) return "Nobody wins";
  return seats.filter(({ rank }) => rank === 1).length > 1 ? "It is a tie" : "Game over";
}

/** Counts down to the deadline of what `timed(game)` gives, and is hidden while there is none. */
export function countdown(live, timed, suffix = "") {
  const element = h("span.badge", { role: "timer" });
  function tick() {
    const clock = timed(live.game);
    element.hidden = !clock?.deadline;
    if (element.hidden) return;
    const left = secondsLeft(clock);
    element.dataset.tone = left <= HURRY_SECONDS ? "gold" : "";
    setText(element, left ? duration(left) + suffix : "Time is up");
  }
  repeat(TICK_MS, live.signal, tick);
  live.watch(tick);
  return element;
}

export function turnHeading(live, ...extras) {
  const title = h("h2");
  live.watch(() => fill(title, headline(live.game)));
  const timed = (game) => !waitsForOthers(game) && !game.seats[game.current_seat - 1]?.bot && game;
  return h("div.turn-heading", title, countdown(live, timed, " left"), extras);
}

function notes(game) {
  const winner = winnerOf(game);
  if (game.status === "cancelled" && winner) return ["The race was stopped there."];
  if (game.status !== "active") return [];
  const playing = game.seats.filter(({ state }) => state === "playing");
  const missed = ({ seat, name, timeouts }) => {
    const [who, them] = isMe(game, seat) ? ["You have", "you"] : [`${listed([name])} has`, "them"];
    const rule = `${TIMEOUTS_TO_RESIGN} in a row put ${them} out of the game`;
    return `${who} missed ${count(timeouts, "move")}; ${rule}.`;
  };
  const won =
    winner && (isMe(game, winner) ? "" : `${listed([game.seats[winner - 1].name])} has won. `);
  const away =
    mySeats(game).length > 0 &&
    opponents(game).find((s) => game.to_move.includes(s.seat) && s.online === false);
  return [
    winner && `${won}The race goes on for the other places.`,
    away && `${listed([away.name])} is away. The server moves for them when their time is up.`,
    ...playing.filter(({ timeouts }) => timeouts).map(missed),
  ].filter(Boolean);
}

export function turnNotes(live) {
  const element = h("div.turn-notes", { role: "status" });
  const refill = refiller(element);
  live.watch(() => {
    const lines = notes(live.game).slice(0, 4);
    refill(lines, () => lines.map((line) => h("p", line)));
  });
  return element;
}

export function seatTags(game, seat) {
  return [whoTag(game, seat), ratingTag(seat)];
}

function ratingTag({ rating, rating_change: change }) {
  if (rating === null) return null;
  const moved = change === null ? "" : ` (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  return h("em.rating", `rated ${rating + (change ?? 0)}${moved}`);
}

function whoTag(game, { seat, bot, online }) {
  if (bot) return h("em", "bot");
  if (isMe(game, seat)) return game.players > 1 && h("em", "you");
  // Spectators are not told when someone comes or goes.
  const known = game.status === "waiting" || (game.status === "active" && mySeats(game).length);
  if (online === null || !known) return null;
  return h("em.presence", { "data-online": `${online}` }, online ? "online" : "away");
}
