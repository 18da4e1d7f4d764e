// The header's call to the most urgent other game, and the tab's title, which says the same.

import { h, refiller, setText } from "../lib/dom.js";
import { myGames } from "../lib/my-games.js";
import { announce } from "../lib/notices.js";
import { byUrgency, isInvited, isMyTurn } from "../lib/seats.js";
import { repeat } from "../lib/time.js";
import { count, duration } from "../lib/words.js";
import { secondsLeft } from "./turn.js";

const TITLE_PREFIX = /^Your turn · /;
const element = document.getElementById("calls");
const refill = refiller(element);
const clock = h("small");

export function showCalls() {
  const games = byUrgency(myGames.all ?? []);
  const due = games.filter((game) => game.deadline && isMyTurn(game));
  const elsewhere = due.filter(({ id }) => location.hash !== `#/game/${id}`);
  const invitations = games.filter(
    (game) => isInvited(game) && location.hash !== `#/game/${game.id}`,
  );
  const title = (due.length ? "Your turn · " : "") + document.title.replace(TITLE_PREFIX, "");
  setText(document.querySelector("title"), title);

  const [game] = [...elsewhere, ...invitations];
  const turns = elsewhere.length > 1 ? `Your turn in ${elsewhere.length} games` : "Your turn";
  const label = elsewhere.length ? turns : count(invitations.length, "invitation");
  setText(clock, elsewhere.length ? duration(secondsLeft(game)) : "");
  refill([game?.id, label], () => {
    if (!game) return null;
    announce(elsewhere.length ? "It is your turn in another game." : "You are invited to a game.");
    return h("a.button.gold", { href: `#/game/${game.id}` }, label, clock);
  });
}

myGames.watch(showCalls);
repeat(1000, null, showCalls);
