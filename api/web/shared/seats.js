// How a seat is shown, at the table and in lists.

import { die } from "./dice.js";
import { h } from "./dom.js";
import { playerButton } from "./player-menu.js";
import { creditsNoWin, listed, ordinal, signed } from "./words.js";

const MOST_EMPTY_SEATS = 4;

/** How a seat fared in a finished game. Teams win or lose; a loser's rank would only mislead. */
export function placing(viewer, game, { seat, rank }) {
  const { kind, winner_seats } = game;
  const teams = viewer.rulesetOf(kind).teams;
  if (winner_seats.includes(seat)) return creditsNoWin(game) ? "No win" : "Won";
  if (!teams && game.players === 2) return rank === 1 ? "Tied" : "Lost";
  if (!teams) return ordinal(rank);
  return teams > 1 && rank === 1 ? "Tied" : "Lost";
}

export function seatTags(viewer, game, seat) {
  return [whoTag(viewer, game, seat), ratingTag(seat)];
}

function ratingTag({ rating, rating_change: change }) {
  if (rating === null) return null;
  const moved = change === null ? "" : ` (${signed(change)})`;
  return h("em.rating", `rated ${rating + (change ?? 0)}${moved}`);
}

function whoTag({ isMe, mySeats, rulesetOf }, game, { seat, bot, online }) {
  // Where all of a kind's bots play alike, a level would say nothing.
  if (bot) return h("em", rulesetOf(game.kind).bot_levels?.[1] ? `${game.bot_level} bot` : "bot");
  if (isMe(game, seat)) return game.players > 1 && h("em", "you");
  // Spectators are not told when someone comes or goes.
  const known = game.status === "waiting" || (game.status === "active" && mySeats(game).length);
  if (online === null || !known) return null;
  return h("em.presence", { "data-online": `${online}` }, online ? "online" : "away");
}

/** `extra(seat)` may give a control for that seat. `awaited` names those for whom seats are kept. */
export function seatList(viewer, game, extra = () => null, awaited = []) {
  const { seats, players, host_id, invited } = game;
  const taken = (seat) =>
    h(
      "li",
      die(5, { skin: seat.dice_skin }),
      h(
        "span.who",
        playerButton(viewer, seat, { club_id: game.club_id }),
        seat.user_id === host_id && h("em", "host"),
        seatTags(viewer, game, seat),
      ),
      extra(seat),
    );
  const free = players - seats.length;
  const open = free > MOST_EMPTY_SEATS ? [`${free} free seats`] : Array(free).fill("Free seat");
  const labels = invited ? awaited.map((name) => `Waiting for ${listed([name])}`) : open;
  const empty = (label) => h("li.free", die(null), label);
  return h("ul.seats", seats.map(taken), labels.map(empty));
}
