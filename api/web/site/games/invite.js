import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { joinLabel } from "../../shared/game-actions.js";
import { doneIf } from "../../shared/problems.js";
import { rulesSummary } from "../../shared/rules-summary.js";
import { seatList } from "../../shared/seats.js";
import { termsInWords } from "../../shared/terms.js";
import { get, post } from "../api.js";
import { clubMention } from "../clubs/link.js";
import { redirect, reloadScreen } from "../navigation.js";
import { gameTitle, mayPlayIn, mySeats, viewer } from "../viewer.js";

function closedScreen() {
  return h(
    "section.card.narrow.stack",
    h("h1", "There is no seat for you here"),
    h("p", "This game has started, has closed, or is kept for other players."),
    h("a.button.primary", { href: "#/" }, "Find another game"),
  );
}

export async function inviteScreen({ parts: [code] }) {
  let game;
  try {
    game = await get(`invites/${code}`);
  } catch (error) {
    if (error.code !== "game_not_open") throw error;
    // The refusal names a game that is ours, or that we may watch.
    if (error.game_id) redirect(`game/${error.game_id}`);
    return closedScreen();
  }
  if (mySeats(game).length) redirect(`game/${game.id}`);
  const host = game.seats.find(({ user_id }) => user_id === game.host_id);
  async function join() {
    if (!(await mayPlayIn(game))) return;
    if (await post(`invites/${code}/join`).catch(doneIf("game_not_open")))
      redirect(`game/${game.id}`);
    else reloadScreen();
  }
  return h(
    "section.felt.narrow.stack",
    h("h1", h("bdi", host.name), ` invites you to ${gameTitle(game)}`),
    h("p", rulesSummary(viewer, game), game.club_id && clubMention(game.club_id)),
    h("p.muted", termsInWords(viewer, game)),
    seatList(viewer, game),
    button("gold", joinLabel(game), join),
  );
}
