// The frame of every game: picks the screen for its kind and status, and announces its events.

import { h, refiller } from "../lib/dom.js";
import { LiveGame } from "../lib/live-game.js";
import { announce, toast } from "../lib/notices.js";
import { session } from "../lib/session.js";
import { gameTitle } from "../lib/words.js";
import { button, copy } from "../parts/controls.js";
import { fairnessCard } from "../parts/fairness-card.js";
import { chatCard } from "../parts/feed-card.js";
import { rulesSummary } from "../parts/rules-summary.js";
import { raceScreen } from "./race.js";
import { threeDiceScreen } from "./three-dice.js";
import { waitingRoom } from "./waiting-room.js";

const SCREENS = { three_dice: threeDiceScreen, race: raceScreen };

/** For when the control that had the focus is gone. Rematch never gets it: Enter may be held. */
function keepFocus(table) {
  if (document.activeElement.matches("body, h1")) {
    (table.querySelector("button.big") ?? table).focus({ preventScroll: true });
  }
}

export async function gameScreen({ parts: [id], signal }) {
  const live = await LiveGame.open(id, signal);
  const { game } = live;
  if (!SCREENS[game.kind]) throw new Error("This page does not know that kind of game.");
  const [table, cards, chat] = [
    h("div.table", { tabindex: -1 }),
    h("div.contents"),
    h("div.contents"),
  ];
  const [refillTable, refillChat] = [refiller(table), refiller(chat)];

  live.watch((news) => {
    const started = news.some((event) => event.type === "started");
    if (started || table.contains(document.activeElement)) queueMicrotask(() => keepFocus(table));
    for (const event of news) {
      const mine = event.type === "achievement" && event.user_id === session.userId;
      if (mine) toast(event.message.replace(event.name, "You"));
      else announce(event.message);
    }
    if (news.some((event) => event.type !== "chat") && live.myTurn && game.seating === "online") {
      announce("It is your turn.");
    }
    refillTable(Boolean(live.game.order), () => {
      const screen = live.game.order ? SCREENS[game.kind](live, signal) : waitingRoom(live);
      cards.replaceChildren(...screen.cards);
      return screen.table;
    });
    if (started) scrollTo(0, 0);
    refillChat(live.mySeats.length > 0, () => game.seating === "online" && chatCard(live));
    const prompt = live.myTurn && game.seating === "online" ? "Your turn · " : "";
    document.title = `${prompt}${gameTitle(game)} · Dicehall`;
  });

  return h(
    "div.stack.loose",
    h(
      "div.stack.tight",
      h(
        "div.row",
        h("h1", gameTitle(game)),
        h("span.badge", game.ranked ? "Ranked" : "Unranked"),
        game.visibility === "public" &&
          button("quiet", "Copy link to watch", () => copy(location.href)),
      ),
      h("p.muted", rulesSummary(game)),
    ),
    h("div.columns.sidebar", table, h("aside.stack", chat, cards, fairnessCard(live))),
  );
}
