// The player's clubs, and the ways into one.

import { hall } from "../lib/api.js";
import { go, h, redirect } from "../lib/dom.js";
import { decoded, lastPart } from "../lib/links.js";
import { session } from "../lib/session.js";
import { count } from "../lib/words.js";
import { card, field, form } from "../parts/controls.js";
import { badge, linkEntry, pagedList } from "../parts/lists.js";

const PITCH = "A club has its own lobby, boards and tournaments, which only its members see.";

function clubEntry({ id, name, members, owner_id }) {
  const mine = owner_id === session.userId && badge("Yours");
  return linkEntry(`#/club/${id}`, h("bdi", name), count(members, "member"), mine);
}

function oneLine(label, name, verb, submit) {
  const input = h("input", { name, required: true, autocomplete: "off" });
  const open = async (values) => go(`club/${(await submit(values[name])).id}`);
  return form("inline", open, field(label, input), h("button.primary", verb));
}

export async function clubsScreen() {
  const join = (pasted) => hall.joinClub(decoded(lastPart(pasted)));
  const mine = await pagedList("games", "You are in no club yet.", "clubs", {}, clubEntry);
  return h(
    "div.stack.loose",
    h("div.stack.tight", h("h1", "Clubs"), h("p.muted", PITCH)),
    h(
      "div.columns",
      card("Your clubs", mine),
      h(
        "div.stack",
        card("Join a club", oneLine("Its code or link", "code", "Join", join)),
        card("Start a club", oneLine("Its name", "name", "Start", hall.createClub)),
      ),
    ),
  );
}

/** Following a link joins nothing by itself: nobody is put in a club without asking. */
export async function joinClubScreen({ parts: [code] }) {
  return form(
    "felt.narrow.stack",
    async () => redirect(`club/${(await hall.joinClub(decoded(code))).id}`),
    h("h1", "You are invited to a club"),
    h("p", PITCH),
    h("button.gold", "Join the club"),
  );
}
