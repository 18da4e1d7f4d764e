// Choosing a board's past day, week or season, and opening the next season.

import { button, field, form, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { listed } from "../../shared/words.js";
import { post } from "../api.js";
import { go, reloadScreen } from "../navigation.js";
import { ask, toast } from "../viewer.js";

const DAY_MS = 86_400_000;
const [DAYS_OFFERED, WEEKS_OFFERED] = [31, 53];
const UTC_DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const LOCAL_DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** The current period, then those before it, by the date on which each began. */
function datesBack(period, chosen) {
  const [days, offered] = period === "week" ? [7, WEEKS_OFFERED] : [1, DAYS_OFFERED];
  const sinceStart = period === "week" ? (new Date().getUTCDay() + 6) % 7 : 0;
  const options = { "": period === "week" ? "This week" : "Today" };
  for (let back = 1; back < offered; back++) {
    const first = new Date(Date.now() - (sinceStart + back * days) * DAY_MS);
    const last = first.getTime() + (days - 1) * DAY_MS;
    options[first.toISOString().slice(0, 10)] = UTC_DATES.formatRange(first, last);
  }
  // A link may name any date.
  options[chosen] ??= period === "week" ? `The week of ${chosen}` : chosen;
  return options;
}

function seasonOption({ id, name, started_at, ended_at }) {
  if (!ended_at) return ["", `${listed([name])} (now)`];
  const dates = LOCAL_DATES.formatRange(new Date(started_at), new Date(ended_at));
  return [id, `${listed([name])} (${dates})`];
}

/** `address` is the board's, for the current period. */
export function pastPicker(address, period, chosen, seasons) {
  const options =
    period === "season" ? Object.fromEntries(seasons.map(seasonOption)) : datesBack(period, chosen);
  const label = { day: "Which day", week: "Which week", season: "Which season" }[period];
  return form(
    "inline.past",
    ({ past }) => go(`${address}/${past}`.replace(/^#\/|\/$/g, "")),
    field(label, select("past", options, chosen)),
    h("button", "Show"),
  );
}

/** `address` is the board's, for the current season. */
export function openSeasonButton(address, current, club_id) {
  const ending = current ? `This ends ${listed([current.name])}, whose boards are kept. ` : "";
  const question = (close) =>
    form(
      "stack",
      async ({ name }) => close(await post("seasons", { name, club_id })),
      h("p", `${ending}The new season's boards start empty; the others stay. It cannot be undone.`),
      field("Name", h("input", { name: "name", required: true, autocomplete: "off" })),
      h(
        "div.row.end",
        button("", "Back", () => close()),
        h("button.primary", "Open the season"),
      ),
    );
  return button("", "Open a new season", async () => {
    const season = await ask("Open a new season", question);
    if (!season) return;
    toast(`${listed([season.name])} has begun.`);
    if (location.hash === address) reloadScreen();
    else location.hash = address;
  });
}
