import { h } from "../lib/dom.js";
import { boardView } from "../parts/board.js";

export async function leaderboardsScreen({ parts }) {
  return h("div.stack.loose", h("h1", "Leaderboards"), await boardView(parts, "#/leaderboards"));
}
