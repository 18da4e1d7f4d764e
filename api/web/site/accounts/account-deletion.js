// What deleting my account would do to others.

import { h } from "../../shared/dom.js";
import { get } from "../api.js";
import { session } from "../session.js";
import { ask, confirmed } from "../viewer.js";

const WARNING = "Your games are resigned, and your scores and chat erased. This cannot be undone.";

async function every(path, query) {
  const items = [];
  let cursor;
  do {
    const page = await get(path, { ...query, cursor, limit: 100 });
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}

function clubFate({ name }) {
  return ["Your club ", h("bdi", name), " closes."];
}

/** Tells me of a club that I must first hand over or close. */
function explainStay({ id, name }) {
  return ask("Your club needs an owner", (close) => [
    h("p", "Others are in ", h("bdi", name), ". Hand it to one of them, or close it, first."),
    h(
      "div.row.end",
      h("button", { autofocus: true, onclick: () => close() }, "Cancel"),
      h("a.button.primary", { href: `#/club/${id}/settings` }, "Go to the club"),
    ),
  ]);
}

function tournamentFate({ name, status }) {
  const fate = status === "waiting" ? "is called off." : "goes on, without its name.";
  return ["Your tournament ", h("bdi", name), ` ${fate}`];
}

/** A line for each club that I own, and each unfinished tournament that I organise. */
async function legacy(clubs, owned) {
  const lists = [undefined, ...clubs.map(({ id }) => id)].flatMap((club_id) =>
    ["waiting", "active"].map((status) => every("tournaments", { club_id, status })),
  );
  const tournaments = (await Promise.all(lists)).flat();
  return [
    ...owned.map(clubFate),
    ...tournaments.filter((each) => each.organiser_id === session.userId).map(tournamentFate),
  ].map((line) => [h("br"), h("br"), line]);
}

/** Resolves to whether my account can be deleted, and I have agreed to all that follows. */
export async function mayDeleteAccount() {
  const clubs = await every("clubs");
  const owned = clubs.filter(({ owner_id }) => owner_id === session.userId);
  const shared = owned.find(({ members }) => members > 1);
  if (shared) return Boolean(await explainStay(shared));
  return confirmed("Delete your account?", [WARNING, await legacy(clubs, owned)], "Delete");
}
