// A leaderboard or league with its tabs, for the whole site or for a club.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { rulesetOf, site } from "../lib/site.js";
import { count, ordinal, shortDate } from "../lib/words.js";
import { card, paged, tabs } from "./controls.js";
import { playerButton } from "./player-menu.js";

const PERIODS = { all: "All time", week: "This week", day: "Today" };
const LEAGUE = "_league";

function row({ rank, user_id, username, display_name, value, achieved_at }, club_id) {
  return h(
    "tr",
    { "aria-current": user_id === session.userId && "true" },
    h("td", h("span.place", { "data-rank": rank }, rank)),
    // Anyone can take a display name, so the username tells equals apart.
    h(
      "th",
      { scope: "row" },
      playerButton({ user_id, name: display_name }, { club_id }),
      h("small", `@${username}`),
    ),
    h("td.muted", shortDate(achieved_at)),
    h("td", h("strong", value)),
  );
}

function table(measure, body) {
  const heading = (text) => h("th", { scope: "col" }, text);
  return h(
    "table.board",
    h("thead", h("tr", ["Rank", "Player", "Date", measure].map(heading))),
    body,
  );
}

function periodNote(period) {
  const midnight = new Date().setUTCHours(24, 0, 0, 0);
  const local = new Date(midnight).toLocaleTimeString(undefined, { timeStyle: "short" });
  return {
    day: `Days start at midnight UTC, which is ${local} for you.`,
    week: "Weeks start on Monday at midnight UTC.",
  }[period];
}

/** `parts` name the board and the period, as they follow `base` in the address. */
export async function boardView([wanted = "", wantedPeriod], base, query) {
  const suffix = !rulesetOf(wanted) && wanted.endsWith(LEAGUE) ? LEAGUE : "";
  const ruleset = site.rulesets.find(({ kind }) => kind + suffix === wanted) ?? site.rulesets[0];
  const [board, scored] = [ruleset.kind + suffix, ruleset.board !== "wins"];
  const period = Object.hasOwn(PERIODS, wantedPeriod) ? wantedPeriod : "all";
  const fetchPage = (cursor) =>
    get(`leaderboards/${board}`, { ...query, period, cursor, limit: 20 });
  const [top, { entry, above, below, games_left }] = await Promise.all([
    fetchPage(),
    get(`leaderboards/${board}/me`, { ...query, period, around: 2 }),
  ]);

  const plainMeasure = scored ? "Best score" : "Wins";
  const measure = suffix && scored ? "Total" : plainMeasure;
  const kinds = Object.fromEntries(site.rulesets.map(({ kind, name }) => [kind, name]));
  const leagueNote =
    "Only your first 10 ranked games of each day (UTC) count, so playing more does not help.";
  const note = [suffix && leagueNote, periodNote(period)].filter(Boolean).join(" ");
  const entering =
    ruleset.max_players > 1 ? "with the standard rules and no bots" : "with the classic rules";
  const body = h("tbody");
  const line = (entry) => row(entry, query?.club_id);
  const more = paged(body, top, fetchPage, line);
  return h(
    "div.stack",
    tabs("Game", kinds, ruleset.kind, (kind) => `${base}/${kind}${suffix}/${period}`),
    h(
      "div.row.spread",
      tabs(
        "Board",
        { "": plainMeasure, [LEAGUE]: "League" },
        suffix,
        (each) => `${base}/${ruleset.kind}${each}/${period}`,
      ),
      tabs("Period", PERIODS, period, (span) => `${base}/${board}/${span}`),
    ),
    note ? h("p.muted", note) : null,
    h(
      "div.columns.mine-first",
      card(
        "Top players",
        top.items.length ? [table(measure, body), more] : h("p.empty", "Nobody yet. Be the first."),
      ),
      card(
        entry ? `You are ${ordinal(entry.rank)}` : "Around you",
        suffix ? h("p", `You have ${count(games_left, "league game")} left today.`) : null,
        entry
          ? table(measure, h("tbody", [...above, entry, ...below].map(line)))
          : h("p.empty", `Finish a ranked game, ${entering}, to appear here.`),
      ),
    ),
  );
}
