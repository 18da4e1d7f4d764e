// The owner's tools.

import { button, card, field, form } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { dateAndTime } from "../../shared/words.js";
import { hall, patch, post, remove } from "../api.js";
import { linkTo } from "../links.js";
import { entry, pagedList } from "../lists.js";
import { go, reloadScreen } from "../navigation.js";
import { ask, confirmed, copyLink, toast } from "../viewer.js";
import { closeClub } from "./closing.js";

function selectable(value) {
  return h("input", { value, readonly: true, onfocus: ({ target }) => target.select() });
}

export function inviteCard({ id, join_code }) {
  const link = linkTo(`join-club/${join_code}`);
  async function replace() {
    const effect = "The old link and code stop working. Members stay.";
    if (!(await confirmed("Replace the code?", effect, "Replace it"))) return;
    await post(`clubs/${id}/code`);
    reloadScreen();
  }
  return card(
    "Invite people",
    field("Join link", selectable(link), ["Or give them the code ", h("strong", join_code), "."]),
    h(
      "div.row",
      button("primary", "Copy the link", () => copyLink(link)),
      button("quiet", "Replace the code", replace),
    ),
  );
}

function showKey(key) {
  const input = selectable(key);
  async function copyKey() {
    await navigator.clipboard.writeText(key);
    copier.textContent = "Copied";
  }
  const copier = button("", "Copy", copyKey);
  return ask("Your new key", (close) => [
    field("Key", input, "Keep it secret. It is shown only this once."),
    h(
      "div.row.end",
      navigator.clipboard && copier,
      button("primary", "Done", () => close()),
    ),
  ]);
}

async function keysCard(club) {
  const [path, keys] = [`clubs/${club.id}/keys`, h("div")];
  function keyEntry({ id, created_at }) {
    async function revoke() {
      const effect = "Whoever it signed in is signed out at once.";
      if (!(await confirmed("Revoke this key?", effect, "Revoke"))) return;
      await remove(`${path}/${id}`).catch(doneIf("not_found"));
      await refresh();
    }
    return entry(`Made ${dateAndTime(created_at)}`, `Id: ${id}`, button("", "Revoke", revoke));
  }
  async function refresh() {
    fill(keys, await pagedList("entries", "The club has no keys.", path, {}, keyEntry));
  }
  async function make() {
    const { id, key } = await hall.createKey(club.id);
    // The reply that held it was lost, so nobody could ever use this one.
    if (!key) return remove(`${path}/${id}`).then(() => toast("The key was lost. Try again."));
    await Promise.all([showKey(key), refresh()]);
  }
  await refresh();
  return card(
    "Keys",
    h("p.muted", "With a key, a chat bot signs people in to this club by its own ids for them."),
    keys,
    h("div.row", button("", "Make a key", make)),
  );
}

function nameCard({ id, name }) {
  const input = h("input", { name: "name", value: name, required: true, autocomplete: "off" });
  const save = (values) => patch(`clubs/${id}`, values).then(reloadScreen);
  return h("section.card", form("inline", save, field("Name", input), h("button", "Rename")));
}

function resultsCard({ id, private_results }) {
  const [label, effect] = private_results
    ? [
        "Make results public",
        "Members’ names and scores will be on the site’s boards, for anyone to see.",
      ]
    : ["Make results private", "The club’s games will count on its own boards alone."];
  async function change() {
    const scope = "Games and tournaments that are already open stay as they are. Members are told.";
    if (!(await confirmed(`${label}?`, `${effect} ${scope}`, label))) return;
    await patch(`clubs/${id}`, { private_results: !private_results });
    reloadScreen();
  }
  const state = private_results ? "stay off" : "also count on";
  return card(
    "Results",
    h("p.muted", `The club’s games ${state} the site’s public boards.`),
    h("div.row", button("", label, change)),
  );
}

function switchesCard(club) {
  function toggle(name, label) {
    async function save({ target }) {
      const wanted = target.checked;
      // It shows what the server has, so that a change that failed does not look saved.
      target.checked = club[name];
      Object.assign(club, await patch(`clubs/${club.id}`, { [name]: wanted }));
      target.checked = club[name];
    }
    return h(
      "label.check",
      h("input", { type: "checkbox", checked: club[name], onchange: save }),
      label,
    );
  }
  return card(
    "What members may do",
    toggle("chat", "Chat in the club’s games"),
    toggle("members_open_games", "Open games and tournaments of their own"),
  );
}

function closingCard(club) {
  const { id } = club;
  const close = async () => (await closeClub(club)) && go("clubs");
  return card(
    "Hand over or close",
    h(
      "p.muted",
      "To leave the club, first make one of its ",
      h("a", { href: `#/club/${id}/members` }, "members"),
      " the owner.",
    ),
    h("div.row", button("", "Close the club", close)),
  );
}

export async function settingsView(club) {
  return h(
    "div.columns",
    h("div.stack", nameCard(club), resultsCard(club), switchesCard(club), inviteCard(club)),
    h("div.stack", await keysCard(club), closingCard(club)),
  );
}
