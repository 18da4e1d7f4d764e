import { card } from "../../shared/controls.js";
import { h, refiller } from "../../shared/dom.js";
import { placing } from "../../shared/seats.js";
import { repeat } from "../../shared/time.js";
import { count, listed, shortDate, signed } from "../../shared/words.js";
import { get } from "../api.js";
import { clubMention } from "../clubs/link.js";
import { gameTitle, isInvited, isMyTurn, mySeats, viewer } from "../viewer.js";

const LOBBY_REFRESH_MS = 10_000;

const names = (seats) => listed(seats.map(({ name }) => name));

function company(game) {
  if (game.players === 1 && game.practice) return "Practice";
  if (game.players === 1 && game.notice) return "Unranked";
  if (game.players === 1) return game.ranked ? "Classic rules" : "Custom rules";
  const bots = game.seats.filter((seat) => seat.bot).length;
  if (game.players - bots === 1 && bots) return `Against ${count(bots, "bot")}`;
  if (game.seating === "local") return `${count(game.players, "player")} on one device`;
  const others = game.seats.filter(({ seat }) => !viewer.isMe(game, seat));
  const mine = game.order && others.length < game.seats.length;
  return mine ? `With ${names(others)}` : names(game.seats);
}

function result(game, seat) {
  const place = placing(viewer, game, seat);
  const rating = seat.rating_change === null ? "" : `, rating ${signed(seat.rating_change)}`;
  return [place + rating, place === "Won" && "good"];
}

function standing(game) {
  const mine = mySeats(game);
  switch (game.status) {
    case "waiting":
      return isInvited(game)
        ? ["Invited", "gold"]
        : [`${game.seats.length} of ${game.players} seats`];
    case "active":
      return isMyTurn(game) ? ["Your turn", "gold"] : ["In play"];
    case "finished":
      if (game.voided) return ["Voided"];
      if (game.players === 1) return [`Scored ${game.seats[0].score}`, game.won && "good"];
      if (mine.length !== 1) return ["Finished"];
      return result(game, mine[0]);
    default:
      return [game.seats.some(({ state }) => state === "finished") ? "Stopped" : "Cancelled"];
  }
}

/** When it was made; or for someone else's lobby, whether anyone is there. */
function timing(game) {
  if (game.status !== "waiting" || mySeats(game).length) return shortDate(game.created_at);
  const online = game.seats.some((seat) => seat.online);
  return h("span.presence", { "data-online": `${online}` }, online ? "Online" : "Away");
}

export function gameItem(game, { withChat = false } = {}) {
  const [text, tone] = standing(game);
  return h(
    "li",
    h(
      "a",
      { href: `#/${game.status === "finished" && !withChat ? "review" : "game"}/${game.id}` },
      h(
        "span",
        h("strong", gameTitle(game)),
        h("small", timing(game), " · ", company(game), game.club_id && clubMention(game.club_id)),
      ),
      h("span.badge", { "data-tone": tone }, text),
    ),
  );
}

export function gamesList(emptyText) {
  const element = h("div");
  const refill = refiller(element);
  function show(games) {
    const items = games.map(gameItem);
    // A move that changes nothing here must not take a link from under the pointer.
    const key = [games.map(({ id }) => id), items.map((item) => item.textContent)];
    refill(key, () => (games.length ? h("ul.games", items) : h("p.empty", emptyText)));
  }
  return { element, show };
}

/** Other people's games: those with a free seat, and those to watch. */
export async function lobbyCards(signal, query) {
  // In a club, "public" would read as open to the whole site.
  const none = query?.club_id ? "No game that is open to all members" : "No public game";
  const open = gamesList(`${none} is waiting for players.`);
  const inPlay = gamesList(`${none} is in play.`);
  async function refresh(list, filter) {
    const { items } = await get("lobby", { kind: "any", per_host: 2, ...filter, ...query });
    list.show(items.filter((game) => !mySeats(game).length));
  }
  const refreshBoth = () =>
    Promise.all([refresh(open, { limit: 20 }), refresh(inPlay, { status: "active", limit: 8 })]);
  await refreshBoth();
  repeat(LOBBY_REFRESH_MS, signal, refreshBoth);
  return [card("Lobby", open.element), card("Watch", inPlay.element)];
}
