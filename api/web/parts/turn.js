// Whose turn it is and how long they have, for any kind of game.

import { serverNow } from "../lib/api.js";
import { fill, h, refiller, setText } from "../lib/dom.js";
import { isMe, mySeats, opponents } from "../lib/seats.js";
import { repeat } from "../lib/time.js";
import { count, duration, listed } from "../lib/words.js";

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

function headline(game) {
  const { kind, status, seats, current_seat } = game;
  const winner = winnerOf(game);
  if (winner && (status !== "active" || isMe(game, winner))) return victory(game, winner);
  if (status === "active") {
    if (isMe(game, current_seat)) return "Your turn";
    return [h("bdi", seats[current_seat - 1].name), "’s turn"];
  }
  if (status === "cancelled") return `The ${kind === "race" ? "race" : "game"} was cancelled`;
  if (kind === "race") return "Nobody reached the target";
  return seats.filter(({ rank }) => rank === 1).length > 1 ? "It is a tie" : "Game over";
}

function countdown(live) {
  const element = h("span.badge", { role: "timer" });
  function tick() {
    const { deadline, seats, current_seat } = live.game;
    element.hidden = !deadline || seats[current_seat - 1].bot;
    if (element.hidden) return;
    const left = secondsLeft(live.game);
    element.dataset.tone = left <= HURRY_SECONDS ? "gold" : "";
    setText(element, left ? `${duration(left)} left` : "Time is up");
  }
  repeat(TICK_MS, live.signal, tick);
  live.watch(tick);
  return element;
}

export function turnHeading(live) {
  const title = h("h2");
  live.watch(() => fill(title, headline(live.game)));
  return h("div.turn-heading", title, countdown(live));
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
    opponents(game).find((s) => s.seat === game.current_seat && s.online === false);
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

export function seatTags(game, { seat, bot, online }) {
  if (bot) return h("em", "bot");
  if (isMe(game, seat)) return game.players > 1 && h("em", "you");
  // Spectators are not told when someone comes or goes.
  const known = game.status === "waiting" || (game.status === "active" && mySeats(game).length);
  if (online === null || !known) return null;
  return h("em.presence", { "data-online": `${online}` }, online ? "online" : "away");
}
