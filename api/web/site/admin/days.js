import { card } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { figure } from "../../shared/odds.js";
import { get } from "../api.js";

function dayName({ date }) {
  const options = { month: "short", day: "numeric", timeZone: "UTC" };
  return new Date(date).toLocaleDateString(undefined, options);
}

/** Bars for one of the days' counts. The figure beside the title follows the pointer. */
function chart(title, days, counted) {
  const most = Math.max(...days.map((day) => day[counted]));
  const reading = (day) => `${dayName(day)}: ${day[counted].toLocaleString()}`;
  const caption = h("span.muted", reading(days.at(-1)));
  const bar = (day) =>
    h("i", {
      "--share": day[counted] / (most || 1),
      onpointerenter: () => (caption.textContent = reading(day)),
    });
  return h(
    "section.card.stack.tight",
    h("div.row.spread", h("h2", title), caption),
    h(
      "div.chart",
      { role: "img", "aria-label": `${title}, at most ${most}. The table below has each day.` },
      h("small", (most || 1).toLocaleString()),
      h("div.days", days.map(bar)),
      h("small", 0),
      h(
        "div.row.spread",
        [days[0], days.at(-1)].map((day) => h("small", dayName(day))),
      ),
    ),
  );
}

function daysTable(days) {
  const row = (day) =>
    h("tr", h("th", { scope: "row" }, dayName(day)), h("td", day.players), h("td", day.games));
  const heading = (text) => h("th", { scope: "col" }, text);
  return h(
    "details.card",
    h("summary", "The days as a table. Each starts at midnight UTC."),
    h(
      "table.day-table",
      h("thead", h("tr", ["Day", "Players", "Games"].map(heading))),
      h("tbody", days.toReversed().map(row)),
    ),
  );
}

export async function daysView() {
  const { accounts, online, games_in_play, days } = await get("admin/stats");
  const counts = { accounts, online, "games in play": games_in_play };
  return h(
    "div.stack",
    card(
      "Now",
      h(
        "div.figures",
        Object.entries(counts).map(([label, value]) => figure(value.toLocaleString(), label)),
      ),
    ),
    h("div.columns", chart("Players a day", days, "players"), chart("Games a day", days, "games")),
    daysTable(days),
  );
}
