import { doneIf, hall, post } from "../site/api.js";
import { confirmed } from "./dialogs.js";
import { clubOf } from "../site/clubs/lookup.js";
import { go } from "./dom.js";
import { startSearch } from "./searches.js";
import { rulesetOf, site } from "../site/viewer.js";
import { button } from "./controls.js";
import { mayPlayIn } from "../site/private-name.js";

export function openGame({ id }) {
  go(`game/${id}`);
}

export async function createGame(settings) {
  if (!(await mayPlayIn(await clubOf(settings.club_id)))) return;
  const waits = settings.seating === "online";
  const againstBots = !waits && settings.bots > 0 && settings.players - settings.bots === 1;
  // The API would say "Player-1". It takes no names from a muted account.
  const names = againstBots && !site.me.muted ? [site.me.display_name] : settings.names;
  openGame(await hall.createGame({ ...settings, names, start_without_host: waits || undefined }));
}

export async function playNow(kind, settings) {
  if (await mayPlayIn(await clubOf(settings?.club_id))) openGame(await startSearch(kind, settings));
}

/** Gives up a seat, or one that is kept for us. */
export function giveUpSeat({ id }, how) {
  return post(`games/${id}/${how}`).catch(doneIf("not_found", "not_seated"));
}

export function resignButton(live) {
  const { kind, seating, players } = live.game;
  const calledOff = seating === "local" && (players > 1 || kind === "race");
  const label = calledOff ? `End the ${kind === "race" ? "race" : "game"}` : "Resign";
  function consequence() {
    if (players === 1 && !calledOff) return "Your score becomes 0, and it counts as a game played.";
    const team = rulesetOf(kind).teams ? " Your whole team is out with you." : "";
    if (!calledOff) return `It counts as a game played and lost.${team}`;
    const someoneWon = live.game.seats.some(({ state }) => state === "finished");
    return someoneWon
      ? "The ranks stay as they are now, but there will be no record to check."
      : "It will be cancelled, with no winner.";
  }
  return button("quiet", label, async () => {
    if (await confirmed(`${label}?`, consequence(), label)) await live.move({ type: "resign" });
  });
}
