// The frame of every game: picks the screen for its kind and status, and announces its events.

import { h, refiller, setText } from "../shared/dom.js";
import { LiveGame } from "./live-game.js";
import { announce } from "../shared/notices.js";
import { opponents } from "../shared/seats.js";
import { achievementName, isClassic, sentenceOf } from "./sentences.js";
import { session } from "../site/session.js";
import { loadRulesets, rulesetOf } from "../site/viewer.js";
import { termsBadge } from "../shared/terms.js";
import { gameTitle } from "../shared/words.js";
import { clubLink } from "../site/clubs/link.js";
import { button, copy } from "../shared/controls.js";
import { fairnessCard } from "./fairness-card.js";
import { chatCard } from "./feed-card.js";
import { gameNotice } from "./game-notice.js";
import { playerButton } from "../shared/player-menu.js";
import { rulesSummary } from "../shared/rules-summary.js";
import { termsCard } from "./terms-card.js";
import { nextGameCard } from "../site/tournaments/progress.js";
import { genericBoard } from "./kit/board.js";
import { raceScreen } from "./classic/race.js";
import { threeDiceScreen } from "./classic/three-dice.js";
import { waitingRoom } from "./waiting-room.js";

const SCREENS = new Map([
  ["three_dice", threeDiceScreen],
  ["race", raceScreen],
]);

export function boardOf({ kind }) {
  return SCREENS.get(kind) ?? genericBoard;
}

/** For when the control that had the focus is gone. Rematch never gets it: Enter may be held. */
function keepFocus(table) {
  if (document.activeElement.matches("body, h1")) {
    (table.querySelector("button.big") ?? table).focus({ preventScroll: true });
  }
}

function achievements(live) {
  const element = h("ul.earned-now", { role: "status" });
  live.watch((news) => {
    for (const event of news) {
      if (event.type !== "achievement" || event.user_id !== session.userId) continue;
      const words = isClassic(live.game)
        ? ` earned the achievement ${achievementName(event)}.`
        : event.message.slice(event.name.length);
      element.append(h("li", "You", words));
    }
  });
  return element;
}

function playersCard(live) {
  const element = h("div.contents");
  const refill = refiller(element);
  live.watch(() => {
    const { game } = live;
    const others = game.order && game.seating === "online" ? opponents(game) : [];
    const item = (seat) => h("li", playerButton(seat, { game }));
    refill(
      others.map(({ name }) => name),
      () =>
        others.length > 0 &&
        h(
          "section.card.stack.tight",
          h("h2", "Players"),
          h("ul.row", others.map(item)),
          h("small", "Choose a name to challenge, block or report."),
        ),
    );
  });
  return element;
}

export async function gameScreen({ parts: [id], signal }) {
  const live = await LiveGame.open(id, signal);
  const { game } = live;
  // The site may have gained this kind since the page was loaded.
  if (!rulesetOf(game.kind)) await loadRulesets();
  const board = boardOf(game);
  const [table, cards] = [h("div.table", { tabindex: -1 }), h("div.contents")];
  const refillTable = refiller(table);
  const ranking = h("span.badge");
  let calledFor = null;

  live.watch((news) => {
    setText(ranking, termsBadge(live.game));
    const started = news.some((event) => event.type === "started");
    if (started || table.contains(document.activeElement)) queueMicrotask(() => keepFocus(table));
    for (const event of news) {
      // An offer is told where it is shown, as it may come from someone whom I have blocked.
      if (event.type === "rematch") continue;
      if (event.type !== "chat" || event.text) announce(sentenceOf(event, live.game));
    }
    // My clock starts anew for each move that is due from me, and not at another seat's.
    const due = live.myTurn ? live.game.deadline : null;
    if (news.length && due && due !== calledFor) announce("It is your turn.");
    if (news.length) calledFor = due;
    refillTable(Boolean(live.game.order), () => {
      const screen = live.game.order ? board(live, signal) : waitingRoom(live);
      cards.replaceChildren(...screen.cards);
      return screen.table;
    });
    if (started) scrollTo(0, 0);
  });

  return h(
    "div.stack.loose",
    h(
      "div.stack.tight",
      h(
        "div.row",
        h("h1", gameTitle(game)),
        ranking,
        game.tournament_id &&
          h("a.button.quiet", { href: `#/tournament/${game.tournament_id}` }, "See the bracket"),
        game.visibility === "public" &&
          button("quiet", "Copy link to watch", () => copy(location.href)),
      ),
      h("p.muted", live.club && ["In ", clubLink(live.club), " · "], rulesSummary(game)),
      gameNotice(live),
    ),
    h(
      "div.columns.sidebar",
      h("div.stack", nextGameCard(live), table, achievements(live)),
      h(
        "aside.stack",
        game.seating === "online" && chatCard(live),
        cards,
        fairnessCard(live),
        termsCard(live),
        playersCard(live),
      ),
    ),
  );
}
