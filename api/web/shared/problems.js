// Refusals in a player's words. The API's own are written for programmers.

import { duration, sentenceCase } from "./words.js";

const MOVED_ON = "The game has moved on.";
const SERVER_FAULT = "Something went wrong on the server. Try again in a moment.";
const WORDS = {
  unreachable:
    "The server cannot be reached, so this may or may not have worked. Check your connection.",
  unavailable: "The server is busy. Try again in a moment.",
  unexpected_reply: SERVER_FAULT,
  internal_error: SERVER_FAULT,
  unauthenticated: "You have been signed out.",
  invalid_credentials: "The username or password is wrong.",
  already_registered: "This account already has a username and password.",
  skin_locked: "You have not unlocked those dice yet.",
  stale_move: MOVED_ON,
  game_not_active: MOVED_ON,
  kind_unavailable: "That cannot be done, as this game’s rules were changed or removed.",
  odds_unavailable: "These rules are too large for exact odds.",
  advice_unavailable: "There is no hint for this move.",
  muted: "A moderator has muted you, so you cannot chat or choose names.",
  removed_from_club:
    "You are no longer in this club. If its owner removed you, only they can let you back.",
  owner_must_stay: "Others depend on your club. Hand it to a member, or close it, first.",
  banned: "A moderator has banned this account.",
};
// The API names that account by its id, which means nothing to a player.
const CANNOT_COME = "Someone you invited cannot play here.";
const FIELDS = { username_taken: "username" };

/** A refusal that the page makes itself, for `form` to show by that field. */
export function refusal(field, message) {
  return Object.assign(new Error(message), { errors: [{ field, message }] });
}

function plain(text) {
  return text
    .replace(/`(.*?)`/g, (_, name) => name.split(".").at(-1).replaceAll("_", " "))
    .replace(/^(String|Input|List) should/, "must")
    .replace(/ (at|with) (GET|POST) \/\S+\w/, "");
}

function isUnknownInvitee({ field, message }) {
  return field === "invite" && message.startsWith("no account");
}

function sentence(text) {
  return text[0].toUpperCase() + text.slice(1).replace(/(?<![.!?])$/, ".");
}

/** The name of the field at fault, if there is one, and what to say beside it. */
export function fieldProblem(error) {
  const [first] = error.errors ?? [];
  if (first && isUnknownInvitee(first)) return [first.field, CANNOT_COME];
  if (first) return [first.field, sentence(plain(first.message))];
  return [FIELDS[error.code], explain(error)];
}

export function explain({ code, message, errors, retryAfter }) {
  if (code === "rate_limited") return `Too many tries. Wait ${duration(retryAfter ?? 1)} first.`;
  if (code !== "invalid_request" || !errors.length) return WORDS[code] ?? plain(message);
  if (isUnknownInvitee(errors[0])) return CANNOT_COME;
  const name = errors[0].field.split(".").findLast((part) => /^\D/.test(part)) ?? "that";
  return sentence(`${sentenceCase(name)} ${plain(errors[0].message)}`);
}

/** For `catch`, where these codes mean that an attempt whose reply was lost has done the job. */
export function doneIf(...codes) {
  return (error) => (codes.includes(error.code) ? null : Promise.reject(error));
}
