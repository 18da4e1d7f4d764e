// The frame of every game: picks the board for its kind and status, and announces its events.

import { button, link } from "../shared/controls.js";
import { focusedNear, h, refiller, setText } from "../shared/dom.js";
import { playerButton } from "../shared/player-menu.js";
import { doneIf } from "../shared/problems.js";
import { rulesSummary } from "../shared/rules-summary.js";
import { termsBadge } from "../shared/terms.js";
import { attentionSwitches } from "./attention.js";
import { raceScreen } from "./classic/race.js";
import { threeDiceScreen } from "./classic/three-dice.js";
import { fairnessCard } from "./fairness-card.js";
import { chatCard } from "./feed-card.js";
import { gameNotice } from "./game-notice.js";
import { genericBoard } from "./kit/board.js";
import { LiveGame } from "./live-game.js";
import { watchEnd, watchTurns } from "./milestones.js";
import { achievementName, isClassic, sentenceOf } from "./sentences.js";
import { termsCard } from "./terms-card.js";
import { waitingRoom } from "./waiting-room.js";
import { winBanner } from "./win.js";

const BOARDS = new Map([
  ["three_dice", threeDiceScreen],
  ["race", raceScreen],
]);

export function boardOf({ kind }) {
  return BOARDS.get(kind) ?? genericBoard;
}

/**
 * Gives the focus to the main control, when the one that had it is gone or the game has begun.
 * Rematch never gets it, as Enter may be held. Nor is it taken from the page around the table.
 */
function keepFocus(live, table) {
  live.watch((news) => {
    const before = focusedNear(table);
    const started = news.some(({ type }) => type === "started");
    if (!table.contains(before) && !(started && before?.matches("h1, .frame"))) return;
    queueMicrotask(() => {
      const now = focusedNear(table);
      if (now && !now.matches("h1, .frame, .table, [hidden], .gone")) return;
      const main = table.querySelector("button.big:not([hidden], .gone)");
      (main ?? table).focus({ preventScroll: true });
    });
  });
}

function announceEvents(live) {
  const { announce } = live.viewer;
  let calledFor = null;
  live.watch((news) => {
    for (const event of news) {
      // An offer is told where it is shown, as it may come from someone whom I have blocked.
      if (event.type === "rematch") continue;
      if (event.type !== "chat" || event.text) announce(sentenceOf(event, live.game));
    }
    // My clock starts anew for each move that is due from me, and not at another seat's.
    const due = live.myTurn ? live.game.deadline : null;
    if (news.length && due && due !== calledFor) announce("It is your turn.");
    if (news.length) calledFor = due;
  });
}

function achievements(live) {
  const element = h("ul.earned-now", { role: "status" });
  live.watch((news) => {
    for (const event of news) {
      if (event.type !== "achievement" || event.user_id !== live.viewer.userId) continue;
      const words = isClassic(live.game)
        ? ` earned the achievement ${achievementName(event)}.`
        : event.message.slice(event.name.length);
      element.append(h("li", "You", words));
    }
  });
  return element;
}

function playersCard(live) {
  const { viewer } = live;
  const element = h("div.contents");
  const refill = refiller(element);
  live.watch(() => {
    const { game } = live;
    const others = game.order && game.seating === "online" ? viewer.opponents(game) : [];
    const item = (seat) => h("li", playerButton(viewer, seat, { game }));
    const challenge = viewer.linkTo("new") ? "challenge, " : "";
    refill(
      others.map(({ name }) => name),
      () =>
        others.length > 0 &&
        h(
          "section.card.stack.tight",
          h("h2", "Players"),
          h("ul.row", others.map(item)),
          h("small", `Choose a name to ${challenge}block or report.`),
        ),
    );
  });
  return element;
}

/** It is under the table, so that a phone's first screen has the dice and their controls. */
function about({ viewer, game, club }) {
  const clubLink = club && link(viewer, "", `club/${club.id}`, h("bdi", club.name));
  const address = game.visibility === "public" && viewer.addressOf(`game/${game.id}`);
  const bracket = game.tournament_id && `tournament/${game.tournament_id}`;
  return h(
    "div.row.about-game",
    h("p.muted", clubLink && ["In ", clubLink, " · "], rulesSummary(viewer, game)),
    bracket && link(viewer, "button.quiet", bracket, "See the bracket"),
    address && button("quiet", "Copy link to watch", () => viewer.copyLink(address)),
  );
}

function pausedScreen(viewer, id) {
  async function cancel() {
    const label = "Cancel this game";
    if (!(await viewer.confirmed(`${label}?`, "It will count for nobody.", label))) return;
    await viewer.hall.post(`games/${id}/resign`);
    viewer.reloadScreen();
  }
  return h(
    "section.card.stack",
    h("h1", "This game is paused"),
    h(
      "p",
      "Its rules were changed or removed. It goes on if they come back, or a player can cancel it.",
    ),
    h(
      "div.row",
      button("", "Cancel this game", cancel),
      link(viewer, "button.quiet", "", viewer.homeLabel),
    ),
  );
}

/** Dicehall's own page gives `extras`: `cardAbove(live)`, `addAlert(element, signal)` and `onStart()`. */
export async function gameScreen(viewer, { parts: [id], signal, extras, onTurn, onOver }) {
  const live = await LiveGame.open(viewer, id, signal).catch(doneIf("kind_unavailable"));
  if (!live) return pausedScreen(viewer, id);
  const { game } = live;
  // The site may have gained this kind since the page was loaded.
  if (!viewer.offers(game.kind)) await viewer.loadRulesets();
  const board = boardOf(game);
  const [table, cards] = [h("div.table", { tabindex: -1 }), h("div.contents")];
  const refillTable = refiller(table);
  const [ranking, alerts] = [h("span.badge"), h("div.contents")];
  const addAlert = extras.addAlert ?? ((alert) => alerts.append(alert));

  keepFocus(live, table);
  announceEvents(live);
  live.watch((news) => {
    setText(ranking, termsBadge(live.game));
    refillTable(Boolean(live.game.order), () => {
      const screen = live.game.order ? board(live) : waitingRoom(live);
      cards.replaceChildren(...screen.cards);
      return screen.table;
    });
    if (news.some(({ type }) => type === "started")) extras.onStart?.();
  });
  watchTurns(live, () => onTurn(live.game));
  watchEnd(live, onOver);

  return h(
    "div.stack.game",
    h("div.row.title", h("h1", viewer.gameTitle(game)), ranking, alerts, attentionSwitches(live)),
    gameNotice(live),
    h(
      "div.columns.sidebar",
      h(
        "div.stack",
        extras.cardAbove?.(live),
        h("div.stage", winBanner(live), table),
        achievements(live),
        about(live),
      ),
      h(
        "aside.stack",
        game.seating === "online" && chatCard(live, addAlert),
        cards,
        fairnessCard(live),
        termsCard(live),
        playersCard(live),
      ),
    ),
  );
}
