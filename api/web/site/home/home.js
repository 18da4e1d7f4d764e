import { botLevelSelect } from "../../shared/bot-level.js";
import { button, card, form } from "../../shared/controls.js";
import { diceRow } from "../../shared/dice.js";
import { h, refiller } from "../../shared/dom.js";
import { createGame, giveUpSeat, openGame, playNow } from "../../shared/game-actions.js";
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
import { missedGames } from "./missed-games.js";

const RACE = { kind: "race", players: 4, rules: { target: 30 } };
const NO_GAME = "No game has that invite code. A club’s code goes under Clubs.";

/** The two games that have screens of their own get the large cards. */
const CLASSICS = {
  three_dice: () => ({
    faces: [1, 3, 5],
    custom: "Custom rules",
    pitch: "Roll them in any order. Rising dice score their sum, falling dice their product.",
    actions: [
      button("gold", "Play three dice", () => createGame(viewer, { kind: "three_dice" })),
      practiseButton("three_dice"),
    ],
  }),
  race: () => ({
    faces: [6],
    custom: "Custom race",
    pitch: "First to the target wins. A 6 rolls again; two 1s in a row miss a turn.",
    actions: [
      button("gold", "Play now", () => playNow(viewer, "race")),
      friendLink("race"),
      button("", "Race friends", () => createGame(viewer, { ...RACE, seating: "online" })),
      button("", "Race bots", () => createGame(viewer, { ...RACE, bots: 3 })),
    ],
  }),
};

function practiseButton(kind) {
  return button("", "Practise", () => createGame(viewer, { kind, practice: true }));
}

function friendLink(kind) {
  return h("a.button", { href: `#/new/${kind}/against/` }, "Play a friend");
}

function customLink(kind, label) {
  return h("a.button.quiet.custom", { href: `#/new/${kind}` }, label);
}

function classicCard({ kind, name }) {
  const { faces, custom, pitch, actions } = CLASSICS[kind]();
  return h(
    "section.felt.stack.offer",
    { "aria-label": name },
    h("div.row.spread", diceRow(faces, { skin: viewer.me.dice_skin }), customLink(kind, custom)),
    h("h2", name),
    h("p", pitch),
    h("div.row", actions),
  );
}

function otherCard(ruleset) {
  const {
    kind,
    name,
    description,
    player_counts: [fewest],
    max_players,
  } = ruleset;
  const level = fewest > 1 ? botLevelSelect(ruleset) : null;
  const players = max_players > 1 ? fewest : undefined;
  const play = () =>
    createGame(viewer, { kind, players, bots: players && players - 1, bot_level: level?.value });
  const company = fewest > 2 ? "Play bots" : "Play a bot";
  return h(
    "section.card.stack.offer",
    { "aria-label": name },
    h("div.row.spread", h("h2", name), customLink(kind, "Custom")),
    h("p", description),
    h(
      "div.row",
      max_players > 1 && button("primary", "Play now", () => playNow(viewer, kind)),
      max_players > 1 && friendLink(kind),
      button(max_players > 1 ? "" : "primary", fewest > 1 ? company : "Play alone", play),
      fewest === 1 && practiseButton(kind),
      level && h("label.inline-field", h("span", "Bot level"), level),
    ),
  );
}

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

  const classics = viewer.rulesets.filter(({ kind }) => Object.hasOwn(CLASSICS, kind));
  const others = viewer.rulesets.filter((ruleset) => !classics.includes(ruleset));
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
    classics.length > 0 && h("div.columns.even", classics.map(classicCard)),
    others.length > 0 && h("div.offers", others.map(otherCard)),
    h("div.columns", card("Your games", mine.element), h("div.stack", lobby, watch)),
  );
}
