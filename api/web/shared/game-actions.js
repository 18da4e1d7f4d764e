// Starting games and giving up seats in them.

import { doneIf } from "./problems.js";

export function openGame(viewer, { id }) {
  viewer.go(`game/${id}`);
}

export async function createGame(viewer, settings) {
  if (!(await viewer.mayPlayIn(await viewer.clubOf(settings.club_id)))) return;
  const waits = settings.seating === "online";
  const againstBots = !waits && settings.bots > 0 && settings.players - settings.bots === 1;
  // The API would say "Player-1". It takes no names from a muted account.
  const names = againstBots && !viewer.me.muted ? [viewer.me.display_name] : settings.names;
  const start_without_host = waits || undefined;
  openGame(viewer, await viewer.hall.createGame({ ...settings, names, start_without_host }));
}

export async function playNow(viewer, kind, settings) {
  if (!(await viewer.mayPlayIn(await viewer.clubOf(settings?.club_id)))) return;
  openGame(viewer, await viewer.searches.start(kind, settings));
}

/** Gives up a seat, or one that is kept for us. `how` is "leave" or "decline". */
export function giveUpSeat({ hall }, { id }, how) {
  return hall.post(`games/${id}/${how}`).catch(doneIf("not_found", "not_seated"));
}

export function joinLabel({ kind }) {
  return kind === "race" ? "Join the race" : "Join the game";
}
