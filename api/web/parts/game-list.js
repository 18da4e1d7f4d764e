import { h } from "../lib/dom.js";
import { isMyTurn, mySeats } from "../lib/live-game.js";
import { count, gameTitle, ordinal, shortDate } from "../lib/words.js";

function company(game) {
  if (game.kind !== "race") return game.ranked ? "Classic rules" : "Custom rules";
  const bots = game.seats.filter((seat) => seat.bot).length;
  if (game.players - bots === 1 && bots) return `Against ${count(bots, "bot")}`;
  if (game.seating === "local") return `${count(game.players, "player")} on one device`;
  return game.seats.map((seat) => seat.name).join(", ");
}

function standing(game) {
  const mine = mySeats(game);
  switch (game.status) {
    case "waiting":
      return [`${game.seats.length} of ${game.players} seats`];
    case "active":
      return isMyTurn(game) ? ["Your turn", "gold"] : ["In play"];
    case "finished":
      if (game.kind === "three_dice") return [`Scored ${game.score}`, game.won && "good"];
      if (mine.length !== 1) return ["Finished"];
      return mine[0].seat === game.winner_seat ? ["Won", "good"] : [ordinal(mine[0].rank)];
    default:
      return ["Cancelled"];
  }
}

export function gameItem(game) {
  const [text, tone] = standing(game);
  return h(
    "li",
    h(
      "a",
      { href: `#/game/${game.id}` },
      h(
        "span",
        h("strong", gameTitle(game)),
        h("small", shortDate(game.created_at), " · ", company(game)),
      ),
      h("span.badge", { "data-tone": tone }, text),
    ),
  );
}
