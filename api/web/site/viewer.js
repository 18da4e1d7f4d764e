// Who is using Dicehall's own page, and what the site offers them. It is loaded before any screen.

import { closeDialogs } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { Viewer } from "../shared/viewer.js";
import { get, hall, line, quietly } from "./api.js";
import { linkTo } from "./links.js";
import { go, redirect, reloadScreen } from "./navigation.js";
import { agreesToPlayIn } from "./private-name.js";
import { session } from "./session.js";

class SiteViewer extends Viewer {
  signUps = null;
  homeLabel = "Back to the hall";

  get userId() {
    return session.userId;
  }

  go = go;
  redirect = redirect;
  reloadScreen = reloadScreen;
  addressOf = linkTo;

  linkTo = (path, open) => {
    function onclick(event) {
      if (!open || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open();
    }
    return { href: `#/${path}`, onclick };
  };

  mayPlayIn = (place) => agreesToPlayIn(this, place);

  choicesAbout = ({ user_id }, where, blocked) =>
    [
      !blocked && ["Challenge to a game", () => this.#challenge(user_id, where)],
      this.me.admin && ["Moderate", () => go(`admin/accounts/${user_id}`)],
      this.me.admin && ["Ranked games", () => go(`admin/games/of/${user_id}`)],
    ].filter(Boolean);

  signature = () => {
    const { me } = this;
    return (
      me && h("small", "You are signed in as ", h("bdi", me.display_name), ` (@${me.username})`)
    );
  };

  async #challenge(userId, { game, club_id = game?.club_id }) {
    const { username } = await get(`users/${userId}`);
    const kind = game && this.rulesetOf(game.kind).max_players > 1 ? game.kind : "any";
    go(`new/${kind}/against/${username}${club_id ? `/club/${club_id}` : ""}`);
  }
}

export const viewer = new SiteViewer({ hall, quietly, root: document });
export const { myGames, searches, loadMe, clubOf, mayPlayIn, rulesetOf, kindName, gameTitle } =
  viewer;
export const { mySeats, isMe, isMyTurn, isInvited, opponents, byUrgency, secondsLeft } = viewer;
export const { toast, announce, report, ask, confirmed, setCutOff, copyLink } = viewer;

async function loadOffer() {
  const [{ sign_ups }] = await Promise.all([get("site"), viewer.loadRulesets()]);
  viewer.signUps = sign_ups;
}

export async function loadSite() {
  if (viewer.me?.id !== session.userId) viewer.me = null;
  await Promise.all([viewer.signUps ?? loadOffer(), session.userId && (viewer.me ?? loadMe())]);
}

let following = new AbortController();

function followUser() {
  following.abort();
  following = new AbortController();
  if (session.userId) myGames.follow(following.signal);
}

line.addEventListener("trouble", ({ detail }) => setCutOff(hall, detail));
addEventListener("hashchange", () => closeDialogs(document));
session.onChangeOfUser(() => closeDialogs(document));
session.onChangeOfUser(followUser);
followUser();
