// Naming a game, so that an admin can tell what they act on.

import { dateAndTime, listed } from "../../shared/words.js";
import { gameTitle } from "../viewer.js";

export function players({ seats }) {
  return listed(seats.map(({ name }) => name));
}

export function scores(game) {
  if (!game.order) return players(game);
  return game.seats.map(({ name, score }) => `${listed([name])} ${score}`).join(", ");
}

export function gameInFull(game) {
  return `${gameTitle(game)}: ${scores(game)} (${dateAndTime(game.started_at ?? game.created_at)})`;
}
