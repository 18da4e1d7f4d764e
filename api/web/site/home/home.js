import { button, card, form } from "../../shared/controls.js";
import { h, refiller } from "../../shared/dom.js";
import { giveUpSeat, openGame } from "../../shared/game-actions.js";
import { doneIf } from "../../shared/problems.js";
import { duration, listed } from "../../shared/words.js";
import { guestReminder, signOutButton } from "../accounts/account-card.js";
import { get, post } from "../api.js";
import { clubMention } from "../clubs/link.js";
import { gamesList, lobbyCards } from "../games/game-list.js";
import { lastPart } from "../links.js";
import { go } from "../navigation.js";
import { wayBackToClub } from "../private-name.js";
import {
  byUrgency,
  gameTitle,
  isInvited,
  loadMe,
  mayPlayIn,
  myGames,
  opponents,
  viewer,
} from "../viewer.js";
import { gameCards } from "./game-cards.js";
import { missedGames } from "./missed-games.js";

const NO_GAME = "No game has that invite code. A club’s code goes under Clubs.";

/** What accepting commits me to. */
function terms({ ranked, turn_seconds, seats, host_id }) {
  const away = seats.some(({ user_id, online }) => user_id === host_id && !online);
  const clock = turn_seconds ? `${duration(turn_seconds)} a move` : "No time limit";
  return `${ranked ? "Ranked" : "Unranked"} · ${clock}${away ? " · The sender is away" : ""}`;
}

function invitation(game) {
  const from = listed(
    opponents(game)
      .filter(({ user_id }) => user_id === game.host_id)
      .map(({ name }) => name),
  );
  async function accept() {
    if (await mayPlayIn(game)) openGame(viewer, await post(`games/${game.id}/join`));
  }
  return h(
    "li.row.spread",
    h(
      "p",
      h("strong", from),
      " invites you: ",
      h("a", { href: `#/game/${game.id}` }, gameTitle(game)),
      game.club_id && clubMention(game.club_id),
      h("br"),
      h("small", terms(game)),
    ),
    h(
      "div.row",
      button("primary", "Accept", accept),
      button("quiet", "Decline", () => giveUpSeat(viewer, game, "decline")),
    ),
  );
}

function inviteForm() {
  const attributes = { name: "code", required: true, autocomplete: "off" };
  async function find({ code }) {
    const path = lastPart(code);
    // A slip is shown here, where it can be mended.
    await get(`invites/${path}`)
      .catch(doneIf("game_not_open"))
      .catch((error) => Promise.reject(error.code === "not_found" ? new Error(NO_GAME) : error));
    go(`invite/${path}`);
  }
  const label = { placeholder: "Invite code", "aria-label": "Invite code" };
  const input = h("input", { ...attributes, ...label, autocapitalize: "characters" });
  return form("inline", find, input, h("button", "Find"));
}

export async function homeScreen({ signal }) {
  const [me, [lobby, watch]] = await Promise.all([loadMe(), lobbyCards(signal)]);
  const wayBack = await wayBackToClub(me);
  lobby.append(inviteForm());
  const mine = gamesList("Nothing in play. Start a game above.");
  const offers = h("ul.stack.tight");
  const [offersCard, refillOffers] = [card("Challenges and rematches", offers), refiller(offers)];
  myGames.watch(() => {
    const games = byUrgency(myGames.all ?? []);
    const invited = games.filter(isInvited);
    offersCard.hidden = !invited.length;
    refillOffers(
      invited.map(({ id, host_id, seats }) => [
        id,
        host_id,
        seats.map(({ name, online }) => [name, online]),
      ]),
      () => invited.map(invitation),
    );
    if (myGames.all) mine.show(games.filter((game) => !isInvited(game)));
  }, signal);

  return h(
    "div.stack",
    h(
      "div.row.spread.greeting",
      h("h1", "Hello, ", h("bdi", me.display_name)),
      signOutButton("quiet"),
    ),
    wayBack,
    guestReminder(me),
    missedGames(signal),
    offersCard,
    gameCards(),
    h("div.columns", card("Your games", mine.element), h("div.stack", lobby, watch)),
  );
}
