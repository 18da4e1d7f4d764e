// Shows the screen that the address names. A screen is `async (route) => element`, and stops
// whatever it started when `route.signal` aborts.

import { h } from "./shared/dom.js";
import { explain } from "./shared/problems.js";
import { signOutButton } from "./site/accounts/account-card.js";
import { profileScreen } from "./site/accounts/profile.js";
import { signInScreen } from "./site/accounts/sign-in.js";
import { signUpScreen } from "./site/accounts/sign-up.js";
import { adminScreen } from "./site/admin/admin.js";
import { showAlerts } from "./site/alerts.js";
import { clubScreen } from "./site/clubs/club.js";
import { clubsScreen, joinClubScreen } from "./site/clubs/clubs.js";
import { inviteScreen } from "./site/games/invite.js";
import { newGameScreen } from "./site/games/new-game.js";
import { gamePage, reviewPage } from "./site/games/table.js";
import { homeScreen } from "./site/home/home.js";
import { welcomeScreen } from "./site/home/welcome.js";
import { showMenu } from "./site/menu.js";
import { session } from "./site/session.js";
import { leaderboardsScreen } from "./site/standings/leaderboards.js";
import { tournamentScreen } from "./site/tournaments/tournament.js";
import { newTournamentScreen, tournamentsScreen } from "./site/tournaments/tournaments.js";
import { loadSite, myGames, report, viewer } from "./site/viewer.js";
import "./elements.js";
import "./site/accounts/account-news.js";
import "./site/games/lobby-news.js";

const OPEN_SCREENS = new Map([
  ["sign-in", signInScreen],
  ["sign-up", signUpScreen],
]);
const SCREENS = new Map([
  ["new", newGameScreen],
  ["game", gamePage],
  ["review", reviewPage],
  ["invite", inviteScreen],
  ["leaderboards", leaderboardsScreen],
  ["profile", profileScreen],
  ["clubs", clubsScreen],
  ["club", clubScreen],
  ["join-club", joinClubScreen],
  ["tournaments", tournamentsScreen],
  ["tournament", tournamentScreen],
  ["new-tournament", newTournamentScreen],
  ["admin", adminScreen],
]);

const main = document.querySelector("main");
let showing = new AbortController();
let wasBanned = false;

function bannedScreen(error) {
  return h(
    "section.card.narrow.stack",
    h("h1", "This account is banned"),
    h("p", explain(error), " A guest who signs out cannot come back, even if the ban is lifted."),
    signOutButton(""),
  );
}

function failureScreen(error) {
  if (error.code === "banned") return bannedScreen(error);
  const refused = error.status >= 400 && error.status < 429;
  if (!refused) addEventListener("online", show, { signal: showing.signal });
  return h(
    "section.card.narrow.stack",
    h("h1", error.status === 404 ? "Nothing here" : "That did not work"),
    h("p", error.status ? explain(error) : error.message),
    refused
      ? h("a.button.primary", { href: "#/" }, "Back to the hall")
      : h("button.primary", { onclick: show }, "Try again"),
  );
}

async function show() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  // Screens put these in the paths of requests, which a made-up link must not be able to steer.
  const address = location.hash.slice(1).replace(/[\\?#]/g, encodeURIComponent);
  const [name = "", ...parts] = address.split("/").slice(1);
  const screen =
    OPEN_SCREENS.get(name) ?? (session.userId ? (SCREENS.get(name) ?? homeScreen) : welcomeScreen);
  const element = await loadSite()
    .then(() => signal.aborted || screen({ name, parts, signal }))
    .catch((error) => signal.aborted || failureScreen(error));
  if (signal.aborted) return;
  showMenu(name);
  const chosenTab = document.activeElement.closest(".tabs a")?.text;
  main.replaceChildren(element);
  const heading = (element.shadowRoot ?? main).querySelector("h1");
  document.title = `${heading.textContent} · Dicehall`;
  showAlerts();
  heading.tabIndex = -1;
  const tab = [...main.querySelectorAll(".tabs a")].find(({ text }) => text === chosenTab);
  (tab ?? heading).focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
addEventListener("unhandledrejection", (event) => {
  // What a screen was fetching for the last account is no concern of the next.
  if (event.reason?.code === "account_changed") event.preventDefault();
  else report(event.reason);
});
session.onChangeOfUser(show);
myGames.watch(({ refusal, ready }) => {
  if (wasBanned ? !ready : refusal?.code !== "banned") return;
  wasBanned = !wasBanned;
  viewer.me = null;
  show();
});
show();
