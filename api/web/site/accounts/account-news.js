// What others have done to my account. Stored notices stay above the screen until dismissed.

import { button } from "../../shared/controls.js";
import { h, refiller } from "../../shared/dom.js";
import { repeat } from "../../shared/time.js";
import { quietly, remove } from "../api.js";
import { clubLink } from "../clubs/link.js";
import { resultsNote } from "../clubs/lookup.js";
import { reloadScreen } from "../navigation.js";
import { session } from "../session.js";
import { clubOf, myGames, toast, viewer } from "../viewer.js";

const RECHECK_MS = 10_000;
const MUTED = "A moderator has muted you: you can play, but not chat or choose names.";
const UNMUTED = "You are no longer muted.";

/** Each gives nothing if the notice is no longer true. */
const WORDING = {
  username_changed: (_, me) =>
    `A moderator changed your username to @${me.username}.${me.guest ? "" : " Sign in with it from now on."}`,
  async club_received({ club_id }, me) {
    const club = await clubOf(club_id);
    return club?.owner_id === me.id && ["You are now the owner of ", clubLink(club), "."];
  },
  async club_privacy_changed({ club_id }) {
    const club = await clubOf(club_id);
    return club && ["The owner of ", clubLink(club), " changed its privacy. ", resultsNote(club)];
  },
  async keys_revoked({ club_id }, me) {
    const club = await clubOf(club_id);
    const settings = h("a", { href: `#/club/${club_id}/settings` }, "Make new ones");
    const news = " were revoked, as the site was restored from a backup. ";
    return club?.owner_id === me.id && ["The keys of ", clubLink(club), news, settings, "."];
  },
};

const bar = h("div.account-news.stack.tight", { "aria-live": "polite" });
const refill = refiller(bar);
let latest = 0;

async function noticeLine(notice, me) {
  const words = await WORDING[notice.type]?.(notice, me);
  const dismiss = () => remove(`me/notices/${notice.id}`).then(refresh);
  return words ? h("div.notice.row.spread", h("p", words), button("", "Got it", dismiss)) : null;
}

async function refresh() {
  const asked = (latest += 1);
  const [me, { items }] = await Promise.all([quietly.get("me"), quietly.get("me/notices")]);
  const lines = await Promise.all(items.map((notice) => noticeLine(notice, me)));
  if (asked !== latest) return;
  refill(
    lines.map((line) => line?.textContent),
    () => lines,
  );
  const before = viewer.me;
  if (before?.id !== me.id) return;
  viewer.me = me;
  if (me.muted !== before.muted) toast(me.muted ? MUTED : UNMUTED);
  if (me.muted !== before.muted || me.admin !== before.admin) reloadScreen();
}

/** The next connection asks again. */
function tryRefresh() {
  return refresh().catch((error) => error.name === "DicehallError" || reportError(error));
}

document.querySelector("main").before(bar);
session.onChangeOfUser(() => {
  latest += 1;
  refill([], () => null);
});
myGames.watch(({ ready, player }) => (ready || player === session.userId) && tryRefresh());

// A notice can stop being true, as when its club closes, and nothing tells of that.
const recheck = () => bar.hasChildNodes() && tryRefresh();
addEventListener("hashchange", recheck);
repeat(RECHECK_MS, null, recheck);
