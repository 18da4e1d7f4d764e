import { post } from "../lib/api.js";
import { go } from "../lib/dom.js";
import { confirmed, toast } from "../lib/notices.js";
import { button } from "./controls.js";

export function openGame({ id }) {
  go(`game/${id}`);
}

export async function createGame(settings) {
  openGame(await post("games", settings));
}

export function rematchButton(live, label) {
  return button("gold", label, async () => {
    const offered = live.game.rematch_id;
    const rematch = await live.post("rematch");
    if (offered && offered !== rematch.id) toast("That rematch was called off. This is a new one.");
    openGame(rematch);
  });
}

export function resignButton(live) {
  const calledOff = live.game.kind === "race" && live.game.seating === "local";
  const [label, consequence] = calledOff
    ? ["End the race", "It will be cancelled, with no winner."]
    : ["Resign", "It counts as a game played and lost."];
  return button("quiet", label, async () => {
    if (await confirmed(`${label}?`, consequence, label)) await live.move("resign");
  });
}
