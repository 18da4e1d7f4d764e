import { card, paged } from "../../shared/controls.js";
import { h, refiller } from "../../shared/dom.js";
import { repeat } from "../../shared/time.js";
import { count, dateAndTime } from "../../shared/words.js";
import { get } from "../api.js";
import { badge, linkEntry } from "../lists.js";
import { gameTitle } from "../viewer.js";
import { myEntry, namesIn } from "./state.js";

const REFRESH_MS = 15_000;
const STATUSES = {
  waiting: ["Open", "good"],
  active: ["In play", "gold"],
  finished: ["Finished"],
  cancelled: ["Cancelled"],
};

export function statusBadge({ status }) {
  return badge(...STATUSES[status]);
}

function tournamentEntry(tournament) {
  const { id, name, game, status, starts_at, entrants, winner_id } = tournament;
  const detail = [
    winner_id && ["Won by ", h("bdi", namesIn(tournament)(winner_id)), " · "],
    `${gameTitle(game)} · ${count(entrants.length, "entrant")}`,
    status === "waiting" && starts_at && ` · ${dateAndTime(starts_at)}`,
  ];
  const entered = status === "waiting" && myEntry(tournament) && badge("Entered", "gold");
  return linkEntry(
    `#/tournament/${id}`,
    h("bdi", name),
    detail,
    entered || statusBadge(tournament),
  );
}

/** It keeps itself current until someone pages on, and their place is worth more. */
export async function tournamentList(signal, query, emptyText) {
  const fetchPage = (cursor) => get("tournaments", { ...query, cursor, limit: 10 });
  const element = h("div.paged");
  const refill = refiller(element);
  let browsing = false;
  function fetchMore(cursor) {
    browsing = true;
    return fetchPage(cursor);
  }
  async function refresh() {
    const page = await fetchPage();
    if (browsing) return;
    const key = page.items.map((each) => [
      each.id,
      each.name,
      each.starts_at,
      each.status,
      each.entrants.length,
    ]);
    refill(key, () => {
      const list = h("ul.games");
      return [list, h("p.empty", emptyText), paged(list, page, fetchMore, tournamentEntry)];
    });
  }
  await refresh();
  repeat(REFRESH_MS, signal, () => browsing || refresh());
  return element;
}

export async function tournamentsCard(signal, club_id, mayOpen) {
  return card(
    "Tournaments",
    await tournamentList(signal, { club_id }, "The club has had none yet."),
    mayOpen &&
      h("div.row", h("a.button", { href: `#/new-tournament/${club_id}` }, "New tournament")),
  );
}
