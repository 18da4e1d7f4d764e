// Whose turn it is and how long they have, for any kind of game.

import { fill, h, refiller, setText } from "../shared/dom.js";
import { repeat } from "../shared/time.js";
import { count, creditsNoWin, duration, listed } from "../shared/words.js";
import { winnerOf } from "./milestones.js";

const HURRY_SECONDS = 10;
const TIMEOUTS_TO_RESIGN = 3;
const TICK_MS = 250;

function victory(viewer, game, seat) {
  return viewer.isMe(game, seat) ? "You win!" : [h("bdi", game.seats[seat - 1].name), " wins"];
}

function teamVictory(viewer, game) {
  const { winner_seats: winners, seats } = game;
  if (winners.some((seat) => viewer.isMe(game, seat))) return "Your team wins!";
  if (winners.length === seats.length) return "Everyone wins";
  return [h("bdi", listed(winners.map((seat) => seats[seat - 1].name))), " win"];
}

/** Several are awaited, and none of them is at this device. */
function waitsForOthers(viewer, game) {
  return game.to_move.length > 1 && !viewer.isMyTurn(game);
}

function headline(viewer, game) {
  const { kind, status, seats, current_seat } = game;
  if (game.voided) return "The game was voided";
  if (creditsNoWin(game)) return "No win is credited";
  const winner = winnerOf(game);
  if (winner && (status !== "active" || viewer.isMe(game, winner)))
    return victory(viewer, game, winner);
  if (status === "active") {
    if (viewer.isMe(game, current_seat)) return "Your turn";
    if (waitsForOthers(viewer, game)) return `Waiting for ${game.to_move.length} players`;
    return [h("bdi", seats[current_seat - 1].name), "’s turn"];
  }
  if (status === "cancelled") return `The ${kind === "race" ? "race" : "game"} was cancelled`;
  if (kind === "race") return "Nobody reached the target";
  if (game.winner_seats.length) return teamVictory(viewer, game);
  if (viewer.rulesetOf(kind).teams === 1) return "Nobody wins";
  return seats.filter(({ rank }) => rank === 1).length > 1 ? "It is a tie" : "Game over";
}

/** Counts down to the deadline of what `timed(game)` gives, and is hidden while there is none. */
export function countdown(live, timed, suffix = "") {
  const element = h("span.badge", { role: "timer" });
  function tick() {
    const clock = timed(live.game);
    element.hidden = !clock?.deadline;
    if (element.hidden) return;
    const left = live.viewer.secondsLeft(clock);
    element.dataset.tone = left <= HURRY_SECONDS ? "gold" : "";
    setText(element, left ? duration(left) + suffix : "Time is up");
  }
  repeat(TICK_MS, live.signal, tick);
  live.watch(tick);
  return element;
}

export function turnHeading(live, ...extras) {
  const title = h("h2");
  live.watch(() => fill(title, headline(live.viewer, live.game)));
  const timed = (game) =>
    !waitsForOthers(live.viewer, game) && !game.seats[game.current_seat - 1]?.bot && game;
  return h("div.turn-heading", title, countdown(live, timed, " left"), extras);
}

function notes(viewer, game) {
  const winner = winnerOf(game);
  if (game.status === "cancelled" && winner) return ["The race was stopped there."];
  if (game.status !== "active") return [];
  const playing = game.seats.filter(({ state }) => state === "playing");
  const missed = ({ seat, name, timeouts }) => {
    const [who, them] = viewer.isMe(game, seat)
      ? ["You have", "you"]
      : [`${listed([name])} has`, "them"];
    const rule = `${TIMEOUTS_TO_RESIGN} in a row put ${them} out of the game`;
    return `${who} missed ${count(timeouts, "move")}; ${rule}.`;
  };
  const won =
    winner &&
    (viewer.isMe(game, winner) ? "" : `${listed([game.seats[winner - 1].name])} has won. `);
  const away =
    viewer.mySeats(game).length > 0 &&
    viewer.opponents(game).find((s) => game.to_move.includes(s.seat) && s.online === false);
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
    const lines = notes(live.viewer, live.game).slice(0, 4);
    refill(lines, () => lines.map((line) => h("p", line)));
  });
  return element;
}
