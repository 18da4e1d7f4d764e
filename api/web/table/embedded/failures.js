// Why the element has nothing to show: a plain message for the player, and advice for the developer.

import { DicehallError } from "../../client.js";
import { explain } from "../../shared/problems.js";

const NOT_SET_UP = "This game is not set up correctly, so it cannot be shown.";
const NO_CONNECTION = "The game cannot be reached just now.";
const SIGN_IN = "Sign in to play.";
const TOKEN_ROUTE = "It must answer a POST with a play token, as a JSON string.";

const hiddenGame = ({ gameId }) => [
  "This game does not exist, or is not for you to see.",
  gameId &&
    `This user may not see the game "${gameId}". Check its game-id, and that the game is of the token's club. Seat the user in it, or open it with visibility "public".`,
];

/** By the error's code. Each takes the element's settings, and the error. */
const FAILURES = {
  no_source: () => [NOT_SET_UP, "Give it a token-url, or set its property hall to a client."],
  no_target: () => ["No game is chosen.", "Give it a game-id or a kind."],
  no_such_kind: ({ kind }, { message }) => [
    NOT_SET_UP,
    `The site has no kind "${kind}". It has: ${message}.`,
  ],
  token_url_wrong: ({ tokenUrl }, { message }) => [
    NOT_SET_UP,
    `Its token-url, ${tokenUrl}, answered ${message}. ${TOKEN_ROUTE}`,
  ],
  token_url_down: ({ tokenUrl }, { message }) => [
    NO_CONNECTION,
    `Its token-url, ${tokenUrl}, ${message ? `answered ${message}` : "cannot be reached"}. ${TOKEN_ROUTE}`,
  ],
  not_a_token: ({ tokenUrl }) => [
    NOT_SET_UP,
    `Its token-url, ${tokenUrl}, answered with something else than a token. ${TOKEN_ROUTE}`,
  ],
  signed_out: ({ tokenUrl }) => [
    SIGN_IN,
    `Its token-url, ${tokenUrl}, answered null, 401 or 403. If the user is signed in, let a POST with no CSRF token through.`,
  ],
  unauthenticated: ({ url }) => [
    SIGN_IN,
    `It has no token that ${url} takes. Give it a play token of that site, by token-url or by the getToken of hall.`,
  ],
  origin_refused: ({ url }) => [
    NOT_SET_UP,
    `${url} does not allow this page's origin. Add ${location.origin} to DICEHALL_CORS_ORIGINS there.`,
  ],
  not_dicehall: ({ url }) => [
    NOT_SET_UP,
    `There is no Dicehall at ${url}. Set its url to the site's.`,
  ],
  unreachable: ({ url }) => [
    NO_CONNECTION,
    `${url} cannot be reached. Check its url, and that a Content-Security-Policy has it in connect-src.`,
  ],
  not_found: hiddenGame,
  out_of_scope: hiddenGame,
};

/** An error that the element finds itself. A `status` of 503 has it tried again. */
export function setupError(code, detail = "", status = 400) {
  return new DicehallError({ code, detail: `${detail}`, status });
}

/** `passing` says that it may mend by itself. */
export function describeFailure(error, source, target) {
  if (error.name !== "DicehallError") {
    reportError(error);
    return { message: "Something went wrong." };
  }
  const settings = { ...source, ...target, url: source.hall?.url ?? source.url };
  const [message, advice] = FAILURES[error.code]?.(settings, error) ?? [explain(error)];
  return { message, advice, passing: error.code === "unreachable" || error.status >= 429 };
}
