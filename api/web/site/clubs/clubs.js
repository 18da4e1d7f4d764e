// The player's clubs, and the ways into one.

import { card, field, form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { count } from "../../shared/words.js";
import { get, hall } from "../api.js";
import { decoded, lastPart } from "../links.js";
import { badge, linkEntry, pagedList } from "../lists.js";
import { go, redirect } from "../navigation.js";
import { session } from "../session.js";
import { closedDoor } from "./door.js";
import { resultsNote } from "./lookup.js";

const PITCH = "A club has its own lobby, boards and tournaments, for its members.";
const NO_SUCH_CODE =
  "Its code was replaced or mistyped, or the club has closed. Ask for a new link.";

function clubEntry({ id, name, members, owner_id }) {
  const mine = owner_id === session.userId && badge("Yours");
  return linkEntry(`#/club/${id}`, h("bdi", name), count(members, "member"), mine);
}

function oneLine(label, name, verb, submit) {
  const input = h("input", { name, required: true, autocomplete: "off" });
  const open = async (values) => go(await submit(values[name]));
  return form("inline", open, field(label, input), h("button.primary", verb));
}

async function find(pasted) {
  const code = lastPart(pasted);
  // A slip is shown here, where it can be mended.
  await get("clubs/join", { code: decoded(code) });
  return `join-club/${code}`;
}

async function start(name) {
  return `club/${(await hall.createClub(name)).id}`;
}

export async function clubsScreen() {
  const mine = await pagedList("games", "You are in no club yet.", "clubs", {}, clubEntry);
  return h(
    "div.stack.loose",
    h("div.stack.tight", h("h1", "Clubs"), h("p.muted", PITCH)),
    h(
      "div.columns",
      card("Your clubs", mine),
      h(
        "div.stack",
        card("Join a club", oneLine("Its code or link", "code", "Find", find)),
        card("Start a club", oneLine("Its name", "name", "Start", start)),
      ),
    ),
  );
}

/** Following a link joins nothing by itself: nobody is put in a club without asking. */
export async function joinClubScreen({ parts: [code] }) {
  const club = await get("clubs/join", { code: decoded(code) }).catch(doneIf("not_found"));
  if (!club) return closedDoor("This link does not work", NO_SUCH_CODE);
  return form(
    "felt.narrow.stack",
    async () => redirect(`club/${(await hall.joinClub(decoded(code))).id}`),
    h("h1", "You are invited to a club"),
    h("p", h("strong", h("bdi", club.name)), ` · ${count(club.members, "member")}`),
    h("p", PITCH),
    h("p", resultsNote(club), " Its owner can change that, and can read the chat of its games."),
    h("button.gold", "Join the club"),
  );
}
