// A leaderboard or league with its tabs, for the whole site or for a club.

import { card, paged, tabs } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { playerButton } from "../../shared/player-menu.js";
import { doneIf } from "../../shared/problems.js";
import { count, ordinal, shortDate } from "../../shared/words.js";
import { get } from "../api.js";
import { session } from "../session.js";
import { rulesetOf, viewer } from "../viewer.js";
import { openSeasonButton, pastPicker } from "./periods.js";

const PERIODS = { all: "All time", season: "Season", week: "This week", day: "Today" };
const PAST_PERIODS = { week: "Past week", day: "Past day" };
const [LEAGUE, RATING] = ["_league", "_rating"];
const UNLISTED = "You have taken yourself off the site’s boards. Your profile can put you back.";
const GAMES_TO_BE_RATED = 10;
const GUEST_USERNAME = /^guest-[0-9a-f]{16}$/;

/** An admin is led from the date to the game that made the entry, to judge it. */
function dateOf({ user_id, achieved_at }) {
  const href = `#/admin/games/of/${user_id}/${achieved_at}`;
  const date = shortDate(achieved_at);
  return viewer.me.admin ? h("a", { href }, `Game of ${date}`) : date;
}

function row(entry, club_id) {
  const { rank, user_id, username, display_name, value } = entry;
  return h(
    "tr",
    { "aria-current": user_id === session.userId && "true" },
    h("td", h("span.place", { "data-medal": value > 0 && rank }, rank)),
    // Anyone can take a display name, so the username tells equals apart.
    h(
      "th",
      { scope: "row" },
      playerButton(viewer, { user_id, name: display_name }, { club_id }),
      h("small", GUEST_USERNAME.test(username) ? "Guest" : `@${username}`),
    ),
    h("td.muted", dateOf(entry)),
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
    season: "A season has the games that ended in it.",
    week: "Weeks start on Monday at midnight UTC.",
  }[period];
}

/** A kind's boards by their sort. Clubs have no rating boards. */
function boardsOf({ kind, rating_board }, club) {
  const rating = rating_board && !club && { [RATING]: rating_board };
  return { "": kind, [LEAGUE]: kind + LEAGUE, ...rating };
}

/** The ruleset and sort of the board with that name, or else of the first. */
function boardNamed(name, club) {
  for (const ruleset of viewer.rulesets)
    for (const [sort, board] of Object.entries(boardsOf(ruleset, club)))
      if (board === name) return { ruleset, sort, board };
  return boardNamed(viewer.rulesets[0].kind, club);
}

function whatItMeasures(sort, scored) {
  if (sort === RATING)
    return "Measures skill: a rating rises with a win and falls with a loss, by more for an upset.";
  if (sort === LEAGUE)
    return `Measures steady play: it adds up your ${scored ? "points" : "wins"} in your first 10 ranked games of each day (UTC), so playing more does not help.`;
  return scored
    ? "Measures your one best game, so luck and playing often both help."
    : "Measures how many ranked games you have won, so playing often helps.";
}

function gamesLeft(left) {
  return left
    ? `You have ${count(left, "league game")} left today.`
    : "You have played today’s 10 league games. The site and your clubs share the ten, and each counts only where its results go.";
}

function waitForRating({ games }) {
  const left = GAMES_TO_BE_RATED - games;
  return left > 0
    ? `Finish ${count(left, "more rated game")} to appear here.`
    : "You are not on this board, which needs a rated game in the last 90 days.";
}

/**
 * The parts name the board, the period and any past one, as they follow `base` in the address.
 * `club` is left out for the site's boards.
 */
export async function boardView([wanted = "", wantedPeriod, wantedPast = ""], base, club) {
  const { ruleset, sort, board } = boardNamed(wanted, club);
  const [scored, rated] = [ruleset.board !== "wins", sort === RATING];
  const period = !rated && Object.hasOwn(PERIODS, wantedPeriod) ? wantedPeriod : "all";
  const [club_id, past] = [club?.id, period === "all" ? "" : wantedPast];
  const query = { club_id, period, [period === "season" ? "season" : "on"]: past || undefined };
  const fetchPage = (cursor) => get(`leaderboards/${board}`, { ...query, cursor, limit: 20 });
  // Until the first season is opened, that period has no board.
  const unlessSeasonless = period === "season" ? doneIf("not_found") : undefined;
  const [{ items: seasons }, top, mine, me] = await Promise.all([
    get("seasons", { club_id, limit: 100 }),
    fetchPage().catch(unlessSeasonless),
    get(`leaderboards/${board}/me`, { ...query, around: 2 }).catch(unlessSeasonless),
    rated && get("me"),
  ]);
  const mayOpen = viewer.me.admin || club?.owner_id === session.userId;
  const periods = { ...PERIODS };
  if (!seasons.length && !mayOpen) delete periods.season;
  if (past) periods[period] = PAST_PERIODS[period] ?? PERIODS[period];
  const address = (name, span) =>
    [base, name, span, span === period && past].filter(Boolean).join("/");
  const current = `${base}/${board}/${period}`;

  const plainMeasure = scored ? "Best score" : "Wins";
  const measure = { [RATING]: "Rating", [LEAGUE]: scored && "Total" }[sort] || plainMeasure;
  const boards = boardsOf(ruleset, club);
  const sorts = {
    "": plainMeasure,
    [LEAGUE]: "League",
    ...(boards[RATING] && { [RATING]: "Rating" }),
  };
  const kinds = Object.fromEntries(viewer.rulesets.map(({ kind, name }) => [kind, name]));
  const note = [whatItMeasures(sort, scored), periodNote(period)].filter(Boolean).join(" ");
  const entering =
    ruleset.max_players > 1 ? "with the standard rules and no bots" : "with the classic rules";

  function cards() {
    const { entry, above, below, games_left } = mine;
    const body = h("tbody");
    const line = (entry) => row(entry, club_id);
    const more = paged(body, top, fetchPage, line);
    const wayIn = rated
      ? waitForRating(me.ratings[ruleset.kind])
      : `Finish a ranked game${games_left === 0 ? " tomorrow" : ""}, ${entering}, to appear here.`;
    const [nobody, notMe] = past
      ? ["Nobody finished a ranked game then.", "You are not on this board."]
      : ["Nobody yet. Be the first.", wayIn];
    const unlisted = !club && viewer.me.listed === false;
    return h(
      "div.columns.mine-first",
      card("Top players", top.items.length ? [table(measure, body), more] : h("p.empty", nobody)),
      card(
        entry ? `You ${past ? "were" : "are"} ${ordinal(entry.rank)}` : "Around you",
        sort === LEAGUE && !past && h("p", gamesLeft(games_left)),
        entry
          ? table(measure, h("tbody", [...above, entry, ...below].map(line)))
          : h("p.empty", unlisted ? UNLISTED : notMe),
      ),
    );
  }

  return h(
    "div.stack",
    tabs("Game", kinds, ruleset.kind, (kind) =>
      address(boardsOf(rulesetOf(kind), club)[sort] ?? kind, period),
    ),
    h(
      "div.row.spread",
      tabs("Board", sorts, sort, (each) => address(boards[each], period)),
      !rated && tabs("Period", periods, period, (span) => `${base}/${board}/${span}`),
    ),
    period !== "all" &&
      h(
        "div.row.spread.periods",
        top && pastPicker(current, period, past, seasons),
        period === "season" && mayOpen && openSeasonButton(current, seasons[0], club_id),
      ),
    h("p.muted", note),
    top && mine ? cards() : h("p.empty", "No season has been opened yet."),
  );
}
