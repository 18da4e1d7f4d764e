// Clubs whose owner is banned or deleted. The address may go on with one's id, for its members.

import { button, card } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { count, dateAndTime, listed } from "../../shared/words.js";
import { get, patch } from "../api.js";
import { closeClub } from "../clubs/closing.js";
import { badge, entry, pagedList } from "../lists.js";
import { go } from "../navigation.js";
import { confirmed, toast } from "../viewer.js";

const STATE =
  "Their owners are banned or deleted, so they admit nobody. Unbanning an owner gives the club back.";

function memberEntry(club, { user_id, username, display_name, joined_at, external, banned }) {
  async function pass() {
    const question = `Pass ${listed([club.name])} to ${listed([display_name])} (@${username})?`;
    const effect =
      "They can then read all the club’s chat, and sign in as any account that its keys made. You cannot take it back.";
    if (!(await confirmed(question, effect, "Pass it on"))) return;
    await patch(`clubs/${club.id}`, { owner_id: user_id }).catch((error) =>
      // An attempt whose reply was lost has given the club an owner, and so hidden it from me.
      error.repeated ? doneIf("not_found", "not_owner")(error) : Promise.reject(error),
    );
    toast("Done, and noted in the log.");
    go("admin/clubs");
  }
  return entry(
    h("bdi", display_name),
    `@${username} · joined ${dateAndTime(joined_at)}`,
    banned && badge("Banned", "gold"),
    external && badge("Made by a key"),
    !banned && !external && button("", "Make owner", pass),
  );
}

async function heirsView(id) {
  const club = await get(`clubs/${id}`);
  const item = (member) => memberEntry(club, member);
  const members = await pagedList("entries", "Nobody.", `clubs/${id}/members`, {}, item);
  return card(["A new owner for ", h("bdi", club.name)], members);
}

function clubEntry(club) {
  const item = entry(
    h("bdi", club.name),
    count(club.members, "member"),
    h("a.button", { href: `#/admin/clubs/${club.id}` }, "Pass to a member"),
    button("quiet", "Close", async () => (await closeClub(club)) && item.remove()),
  );
  return item;
}

export async function clubsView([id]) {
  if (id) return heirsView(id);
  const clubs = await pagedList("entries", "None.", "admin/ownerless-clubs", {}, clubEntry);
  return card("Clubs without an owner", h("p.muted", STATE), clubs);
}
