// The board of every kind that has none of its own, drawn from its `display` and `actions`.

import { h, refiller } from "../lib/dom.js";
import { DraftMove } from "../lib/draft-move.js";
import { rulesetOf } from "../lib/site.js";
import { ordinal } from "../lib/words.js";
import { actionControls } from "../parts/action-controls.js";
import { blockList } from "../parts/display.js";
import { logCard } from "../parts/feed-card.js";
import { resignButton } from "../parts/game-actions.js";
import { liveOddsCard, ownOdds } from "../parts/odds.js";
import { afterGame } from "../parts/rematch.js";
import { seatTags, turnHeading, turnNotes } from "../parts/turn.js";

const STATES = { out: "Out", resigned: "Resigned" };
const RECENT_MOVES = 3;
const MOST_COLUMNS_BESIDE = 4;

/** A table that ends the display may be long, so the controls come before it. */
function isBelow(block, index, display) {
  return block.below || display.slice(index).every(({ type, below }) => type === "table" || below);
}

/** `element` keeps the greatest height that it has had, so that what follows it stays put. */
function steady(element, draft) {
  let width;
  draft.watch(() => {
    if (draft.live.ended || width !== element.offsetWidth) element.style.minHeight = "";
    width = element.offsetWidth;
    const { height } = element.getBoundingClientRect();
    if (!draft.live.ended) element.style.minHeight = `${height}px`;
  });
  return element;
}

/** In turn order while the game lasts, so that the rows stay where they are; then by rank. */
function standings(live) {
  const element = h("ol.standings", { "aria-label": "Standings" });
  const refill = refiller(element);
  live.watch(() => {
    const { game } = live;
    const ranked = game.status === "finished" && game.players > 1;
    const seats = game.order.map((seat) => game.seats[seat - 1]);
    if (ranked) seats.sort((a, b) => a.rank - b.rank);
    const row = (seat) =>
      h(
        "li",
        { "aria-current": seat.seat === game.current_seat && "true", "data-state": seat.state },
        ranked && h("span.rank", ordinal(seat.rank)),
        h("span.name", h("bdi", seat.name), seatTags(game, seat)),
        seat.state in STATES && h("small", STATES[seat.state]),
        h("strong.score", seat.score),
      );
    refill([seats, game.current_seat, game.status], () => seats.map(row));
  });
  return element;
}

function recentMoves(live) {
  const element = h("div.recent-moves");
  const refill = refiller(element);
  live.watch(() => {
    const told = live.events.filter(({ seat, type }) => seat && !type.startsWith("chat"));
    const lines = told.slice(-RECENT_MOVES).map(({ message }) => message);
    refill(lines, () => lines.toReversed().map((line) => h("p", line)));
  });
  return element;
}

function howToPlay({ instructions }) {
  const paragraphs = instructions.split(/\n\s*\n/).map((text) => h("p", text));
  return instructions ? [h("details.card.how-to", h("summary", "How to play"), paragraphs)] : [];
}

/** Number keys press dice. A held Enter must not go on to make the next move too. */
function onKey(event, draft) {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (plain && /^[1-9]$/.test(event.key) && !event.target.matches("select")) {
    draft.press(Number(event.key));
  }
}

export function genericBoard(live) {
  const draft = new DraftMove(live);
  const above = blockList(draft, (...place) => !isBelow(...place));
  const controls = actionControls(draft);
  const [resign, watching] = [resignButton(live), h("span.badge", "Watching")];
  const table = h(
    "section.felt.generic",
    { onkeydown: (event) => onKey(event, draft) },
    h(
      "div.areas",
      h(
        "div.play",
        turnHeading(live),
        steady(above, draft),
        steady(controls, draft),
        afterGame(live, live.game.players > 1 ? "Rematch" : "Play again"),
      ),
      h("div.below", blockList(draft, isBelow)),
      h("div.news", turnNotes(live), recentMoves(live)),
      h("div.players", standings(live), h("div.row.end", resign, watching)),
    ),
  );
  live.watch(() => {
    const playing = !live.ended && live.mySeats.some(({ state }) => state === "playing");
    if (!playing) for (const element of [controls, resign]) element.remove();
    table.ariaBusy = live.moving ? "true" : null;
    watching.hidden = playing || live.ended;
    const columns = live.game.display
      .filter(isBelow)
      .flatMap(({ rows = [] }) => rows.map((row) => row.length));
    table.classList.toggle("wide", Math.max(...columns) > MOST_COLUMNS_BESIDE);
  });
  const ruleset = rulesetOf(live.game.kind);
  const odds = ruleset.has_odds ? [liveOddsCard(live, ownOdds)] : [];
  return { table, cards: [...odds, logCard(live), ...howToPlay(ruleset)] };
}
