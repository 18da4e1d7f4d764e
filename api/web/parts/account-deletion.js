// What deleting my account would do to others.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session } from "../lib/session.js";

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

function clubFate({ name, members }) {
  const fate =
    members > 1
      ? "passes, with its name, to its oldest member who can own it, guests last. If none can, it closes."
      : "closes.";
  return ["Your club ", h("bdi", name), ` ${fate}`];
}

function tournamentFate({ name, status }) {
  const fate = status === "waiting" ? "is called off." : "goes on, without its name.";
  return ["Your tournament ", h("bdi", name), ` ${fate}`];
}

/** A line for each club that I own, and each unfinished tournament that I organise. */
export async function legacy() {
  const clubs = await every("clubs");
  const lists = [undefined, ...clubs.map(({ id }) => id)].flatMap((club_id) =>
    ["waiting", "active"].map((status) => every("tournaments", { club_id, status })),
  );
  const tournaments = (await Promise.all(lists)).flat();
  return [
    ...clubs.filter(({ owner_id }) => owner_id === session.userId).map(clubFate),
    ...tournaments.filter((each) => each.organiser_id === session.userId).map(tournamentFate),
  ].map((line) => [h("br"), h("br"), line]);
}
