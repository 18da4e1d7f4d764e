import { get, post } from "../lib/api.js";
import { h, redirect } from "../lib/dom.js";
import { mySeats } from "../lib/live-game.js";
import { gameTitle } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { rulesSummary } from "../parts/rules-summary.js";
import { seatList } from "./waiting-room.js";

export async function inviteScreen({ parts: [code] }) {
  const join = async () => redirect(`game/${(await post(`invites/${code}/join`)).id}`);
  const game = await get(`invites/${code}`).catch((error) => {
    // A player who opens their own link again is let back in; anyone else is refused here too.
    if (error.code === "game_not_open") return post(`invites/${code}/join`);
    throw error;
  });
  if (mySeats(game).length) redirect(`game/${game.id}`);
  return h(
    "section.felt.narrow.stack",
    h("h1", gameTitle(game)),
    h("p", rulesSummary(game)),
    seatList(game),
    button("gold", "Join the race", join),
  );
}
