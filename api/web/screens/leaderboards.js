import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { kindName, ordinal, shortDate } from "../lib/words.js";
import { paged, tabs } from "../parts/controls.js";

const BOARDS = { three_dice: "Best score", race: "Wins" };
const PERIODS = { all: "All time", week: "This week", day: "Today" };
const HOW_TO_ENTER = {
  three_dice: "Finish a game of three dice with the classic rules to appear here.",
  race: "Finish a ranked race, online and with no bots, to appear here.",
};

function row({ rank, user_id, display_name, value, achieved_at }) {
  return h(
    "tr",
    { "aria-current": user_id === session.userId && "true" },
    h("td", h("span.place", { "data-rank": rank }, rank)),
    h("th", { scope: "row" }, h("bdi", display_name)),
    h("td.muted", shortDate(achieved_at)),
    h("td", h("strong", value)),
  );
}

function table(board, body) {
  const heading = (text) => h("th", { scope: "col" }, text);
  return h(
    "table.board",
    h("thead", h("tr", ["Rank", "Player", "Date", BOARDS[board]].map(heading))),
    body,
  );
}

export async function leaderboardsScreen({ parts }) {
  const board = Object.hasOwn(BOARDS, parts[0]) ? parts[0] : "three_dice";
  const period = Object.hasOwn(PERIODS, parts[1]) ? parts[1] : "all";
  const fetchPage = (cursor = "") => get(`leaderboards/${board}`, { period, cursor, limit: 20 });
  const [top, { entry, above, below }] = await Promise.all([
    fetchPage(),
    get(`leaderboards/${board}/me`, { period, around: 2 }),
  ]);
  const body = h("tbody");
  const more = paged(body, top, fetchPage, row);
  const boards = Object.fromEntries(Object.keys(BOARDS).map((kind) => [kind, kindName(kind)]));
  return h(
    "div.stack.loose",
    h("h1", "Leaderboards"),
    h(
      "div.row.spread",
      tabs("Game", boards, board, (kind) => `#/leaderboards/${kind}/${period}`),
      tabs("Period", PERIODS, period, (span) => `#/leaderboards/${board}/${span}`),
    ),
    h(
      "div.columns",
      h(
        "section.card.stack",
        h("h2", "Top players"),
        top.items.length ? [table(board, body), more] : h("p.empty", "Nobody yet. Be the first."),
      ),
      h(
        "section.card.stack",
        h("h2", entry ? `You are ${ordinal(entry.rank)}` : "Around you"),
        entry
          ? table(board, h("tbody", [...above, entry, ...below].map(row)))
          : h("p.empty", HOW_TO_ENTER[board]),
      ),
    ),
  );
}
