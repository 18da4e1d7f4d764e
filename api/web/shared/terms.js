// What a game counts for, and why no rating moved, in words.

import { listed } from "./words.js";

const UNRATED = {
  private_results: "It is not rated, as its results are private.",
  met_too_often: "It is not rated, as these players have had their rated games together for today.",
  started_early: "It is not rated, as its tournament was started before the announced time.",
};
const NO_RATINGS = "Such a game has no ratings.";
const OPENERS = { key: "The club’s app opened it.", tournament: "It is a tournament’s game." };

/** Each takes how to speak of the seat. */
const NO_DUEL = {
  never_came: ({ name }) => `${name} never came`,
  no_contest: () => "a win counts only if both sides made a move of their own",
  new_opponents: ({ whose }) => `${whose} opponents have fewer than 10 rated games`,
  abandoned: () => "the game was abandoned",
};

export function termsBadge({ ranked, unrated_reason }) {
  if (!ranked) return "Unranked";
  return unrated_reason in UNRATED ? "Ranked, not rated" : "Ranked";
}

function boards({ ranked, private_results }) {
  if (!ranked) return "It is unranked, so it counts for no board or rating.";
  return `It is ranked, and counts for ${private_results ? "its club’s boards alone" : "the site’s boards"}.`;
}

function rating(viewer, { ranked, rated, unrated_reason, private_results, kind, status }) {
  if (!ranked) return null;
  if (unrated_reason === "no_ratings" || !viewer.rulesetOf(kind).rating_board) return NO_RATINGS;
  if (rated) return "It is rated.";
  if (status !== "waiting") return UNRATED[unrated_reason];
  return private_results ? UNRATED.private_results : "Whether it is rated is settled as it starts.";
}

export function termsInWords(viewer, game) {
  const counts = game.status !== "cancelled" && !game.voided;
  return [
    counts ? [boards(game), rating(viewer, game)] : "It counts for nobody.",
    game.private_results && "Its result stays in the club.",
    OPENERS[game.opened_by],
  ]
    .flat()
    .filter(Boolean)
    .join(" ");
}

/** For a ranked game that its players would expect to be rated, and is not. */
export function unexpectedlyUnrated({ status, unrated_reason }) {
  const expected = status === "cancelled" || unrated_reason === "private_results";
  return expected ? null : UNRATED[unrated_reason];
}

export function whyRatingStayed(viewer, game, { seat, name, unrated_reason }) {
  if (!(unrated_reason in NO_DUEL)) return null;
  const mine = viewer.isMe(game, seat);
  const person = mine ? { name: "you", whose: "your" } : { name: "they", whose: "their" };
  const owner = mine ? "Your" : `${listed([name])}’s`;
  return `${owner} rating did not move, as ${NO_DUEL[unrated_reason](person)}.`;
}
