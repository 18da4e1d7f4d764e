import { h } from "../../shared/dom.js";
import { boardView } from "./board.js";

export async function leaderboardsScreen({ parts }) {
  return h("div.stack.loose", h("h1", "Leaderboards"), await boardView(parts, "#/leaderboards"));
}
