import { hasEnded } from "../../client.js";
import { button, card, field, form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { placing } from "../../shared/seats.js";
import { dateAndTime } from "../../shared/words.js";
import { get, hall, post } from "../api.js";
import { lastPart } from "../links.js";
import { badge, entry, linkEntry, pagedList } from "../lists.js";
import { go, reloadScreen } from "../navigation.js";
import { edit } from "../tournaments/powers.js";
import { confirmed, gameTitle, toast, viewer } from "../viewer.js";
import { players, scores } from "./game-words.js";
import { cancelGame, removeLine, voidGame } from "./powers.js";
import { accountLink } from "./reports.js";

const HIDDEN = "This game is private, or there is none. A private one can be cancelled unseen.";
const WITHHELD = "No lines to show. An admin reads a game’s chat only once it is reported.";

function lineEntry(game_id, { seq, user_id, name, text, at }) {
  const remove = async () => (await removeLine({ game_id, seq, text })) && item.remove();
  const detail = [accountLink(user_id, name), ` · ${dateAndTime(at)}`];
  const item = entry(h("bdi", text), detail, button("", "Remove", remove));
  return item;
}

function voidControl(game) {
  const { status, voided } = game;
  const mark = badge("Voided", "gold");
  const control = button(
    "",
    "Void",
    async () => (await voidGame(game)) && control.replaceWith(mark),
  );
  return voided ? mark : status === "finished" && control;
}

function outcome(game, user_id) {
  const { seat, score, rank } = game.seats.find((each) => each.user_id === user_id);
  if (game.status !== "finished") return game.status === "active" ? "In play" : "Cancelled";
  if (game.players === 1) return `Scored ${score}`;
  return placing(viewer, game, { seat, rank });
}

async function rankedGamesOf(user_id) {
  const item = (game) =>
    entry(
      h("a", { href: `#/admin/games/${game.id}` }, gameTitle(game), ": ", outcome(game, user_id)),
      `${dateAndTime(game.started_at)} · ${players(game)}`,
      voidControl(game),
    );
  const [{ items }, list] = await Promise.all([
    get("admin/users", { q: user_id }),
    pagedList("entries", "They have played none.", `admin/users/${user_id}/games`, {}, item),
  ]);
  const { display_name } = items.find(({ id }) => id === user_id);
  return card(["Ranked games of ", accountLink(user_id, display_name)], list);
}

async function oneGame(id) {
  const game = await get(`games/${id}`).catch(doneIf("not_found", "kind_unavailable"));
  const cancel = button(
    "",
    "Cancel the game",
    async () => (await cancelGame(id)) && reloadScreen(),
  );
  if (!game) return card("A game that you cannot see", h("p", HIDDEN), h("div.row", cancel));
  const chat = (await hall.events(id)).filter(({ type }) => type === "chat");
  const lines = chat.filter(({ text }) => text);
  return card(
    gameTitle(game),
    h("p", `${scores(game)} · ${game.status} · ${dateAndTime(game.started_at ?? game.created_at)}`),
    h(
      "div.row",
      h("a.button", { href: `#/game/${id}` }, "Open"),
      !hasEnded(game) && cancel,
      voidControl(game),
    ),
    h(
      "div.paged",
      h(
        "ul.entries",
        lines.map((line) => lineEntry(id, line)),
      ),
      h("p.empty", chat.length ? WITHHELD : "Its chat is empty."),
    ),
  );
}

function linkForm(label, verb, use) {
  const input = h("input", { name: "link", required: true, autocomplete: "off" });
  return form("inline", ({ link }) => use(lastPart(link)), field(label, input), h("button", verb));
}

/** An admin cannot open a club's tournament, but may cancel or rename it. */
async function cancelTournament(id) {
  const effect = "It ends with no winner. Games in play go on to their end.";
  if (!(await confirmed("Call off this tournament?", effect, "Call it off"))) return;
  await post(`tournaments/${id}/cancel`);
  toast("The tournament is cancelled.");
}

/** The game behind a board's entry. If it has been voided since, all the account's games. */
async function gameOfEntry(user_id, finished_at) {
  const { items } = await get(`admin/users/${user_id}/games`, { finished_at });
  if (!items.length) return rankedGamesOf(user_id);
  history.replaceState(null, "", `#/admin/games/${items[0].id}`);
  return oneGame(items[0].id);
}

export async function gamesView([id, user_id, finished_at]) {
  if (id === "of") return finished_at ? gameOfEntry(user_id, finished_at) : rankedGamesOf(user_id);
  if (id) return oneGame(id);
  const item = (game) => linkEntry(`#/admin/games/${game.id}`, gameTitle(game), players(game));
  const list = (status) => pagedList("games", "None.", "lobby", { kind: "any", status }, item);
  const [inPlay, waiting] = await Promise.all([list("active"), list("waiting")]);
  return h(
    "div.stack",
    h(
      "section.card.columns",
      linkForm("Game link or id", "Find", (game) => go(`admin/games/${game}`)),
      linkForm("Tournament link", "Call off", cancelTournament),
      linkForm("Tournament to rename", "Rename", (id) => edit({ id })),
    ),
    h("div.columns", card("Public games in play", inPlay), card("Public lobbies", waiting)),
  );
}
