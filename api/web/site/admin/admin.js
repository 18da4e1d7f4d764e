// The admins' screen. The address is #/admin/TAB, which may go on with a search or an id.

import { tabs } from "../../shared/controls.js";
import { h, setText } from "../../shared/dom.js";
import { dateAndTime, sentenceCase } from "../../shared/words.js";
import { quietly } from "../api.js";
import { entry, pagedList } from "../lists.js";
import { loadMe } from "../viewer.js";
import { accountsView } from "./accounts.js";
import { clubsView } from "./clubs.js";
import { daysView } from "./days.js";
import { gameInFull } from "./game-words.js";
import { gamesView } from "./games.js";
import { accountLink, reportsView } from "./reports.js";

/** The log stores no names. The link gets one if the admin may see what it leads to. */
function subjectLink(href, unnamed, name) {
  const link = h("a", { href }, unnamed);
  name.then(
    (text) => setText(link, text),
    () => {},
  );
  return link;
}

const game = (id) =>
  subjectLink(`#/admin/games/${id}`, "The game", quietly.get(`games/${id}`).then(gameInFull));
const tournament = (id) =>
  subjectLink(
    `#/tournament/${id}`,
    "The tournament",
    quietly.tournament(id).then(({ name }) => name),
  );

const SUBJECTS = {
  remove_chat: game,
  cancel_game: game,
  void_game: game,
  cancel_tournament: tournament,
  rename_tournament: tournament,
  remove_entrant: tournament,
};

function logEntry({ at, admin_id, admin_name, action, user_id, user_name, subject_id, reason }) {
  const whom = user_id && [": ", accountLink(user_id, user_name ?? "a deleted account")];
  const who = admin_id ? h("bdi", admin_name ?? "A deleted admin") : "The command line";
  return entry(
    [sentenceCase(action), whom],
    [who, ` · ${dateAndTime(at)}`, reason ? [" · ", h("bdi", reason)] : null],
    SUBJECTS[action]?.(subject_id),
  );
}

async function logView() {
  return h("section.card", await pagedList("entries", "Nothing yet.", "admin/log", {}, logEntry));
}

const VIEWS = {
  reports: reportsView,
  accounts: accountsView,
  games: gamesView,
  clubs: clubsView,
  log: logView,
  days: daysView,
};

export async function adminScreen({ parts: [wanted, ...rest] }) {
  if (!(await loadMe()).admin) {
    throw Object.assign(new Error("This screen is for the site's admins."), { status: 403 });
  }
  const tab = Object.hasOwn(VIEWS, wanted) ? wanted : "reports";
  const labels = Object.fromEntries(Object.keys(VIEWS).map((name) => [name, sentenceCase(name)]));
  return h(
    "div.stack.admin",
    h("h1", "Admin"),
    tabs("Admin", labels, tab, (name) => `#/admin/${name}`),
    await VIEWS[tab](rest),
  );
}
