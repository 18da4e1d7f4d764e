// The header's alerts of the most urgent other game and to an invitation, and the tab's title.
// The header stays in view and keeps room for them, so an alert covers nothing and moves nothing.

import { h, refiller, setText } from "../shared/dom.js";
import { repeat } from "../shared/time.js";
import { count, duration } from "../shared/words.js";
import { isNewMatch } from "./tournaments/state.js";
import {
  announce,
  byUrgency,
  gameTitle,
  isInvited,
  isMyTurn,
  myGames,
  secondsLeft,
} from "./viewer.js";

const TITLE_PREFIX = /^(\(\d+ due\) )?(Your turn · )?(Invitation · )?/;
const element = document.getElementById("calls");
const clock = h("small");

/** Shows `alert` in the header until `signal` aborts. */
export function addAlert(alert, signal) {
  if (signal?.aborted) return;
  element.append(alert);
  signal?.addEventListener("abort", () => alert.remove());
}

/** Returns `(game, label) => void`, which shows a link to that game, or none. */
function gameAlert(announcement, extra) {
  const place = h("div.contents");
  const refill = refiller(place);
  addAlert(place);
  return (game, label) =>
    refill([game?.id, label], () => {
      if (!game) return null;
      announce(announcement);
      return h("a.button.gold", { href: `#/game/${game.id}` }, h("span", label), extra);
    });
}

const turnAlert = gameAlert("A game is waiting for your move.", clock);
const matchAlert = gameAlert("Your tournament game has begun.");
const invitationAlert = gameAlert("You are invited to a game.");

function turnLabel(games) {
  const several = games.length > 1 ? `${games.length} games: ` : "";
  return games.length > 0 && `Your turn in ${several}${gameTitle(games[0])}`;
}

export function showAlerts() {
  const games = byUrgency(myGames.all ?? []);
  const isElsewhere = ({ id }) => location.hash !== `#/game/${id}`;
  const due = games.filter((game) => game.deadline && isMyTurn(game));
  const elsewhere = due.filter(isElsewhere);
  const invitations = games.filter(isInvited).filter(isElsewhere);

  // Among several tabs, only that of the game itself says whose turn it is.
  const turn =
    due.length > elsewhere.length ? "Your turn · " : due.length && `(${due.length} due) `;
  const prefix = (turn || "") + (invitations.length ? "Invitation · " : "");
  setText(document.querySelector("title"), prefix + document.title.replace(TITLE_PREFIX, ""));

  setText(clock, elsewhere.length ? duration(secondsLeft(elsewhere[0])) : "");
  turnAlert(elsewhere[0], turnLabel(elsewhere));
  // Once it is my turn there, the alert above says so.
  const match = games.filter(isElsewhere).find((game) => isNewMatch(game) && !due.includes(game));
  matchAlert(match, "Your tournament game");
  invitationAlert(invitations[0], count(invitations.length, "invitation"));
}

myGames.watch(showAlerts);
repeat(1000, null, showAlerts);
