// The board of every kind that has none of its own, drawn from its `display` and `actions`.

import { h, refiller } from "../../shared/dom.js";
import { placing, seatTags } from "../../shared/seats.js";
import { ordinal } from "../../shared/words.js";
import { logCard } from "../feed-card.js";
import { hintButton } from "../hint.js";
import { liveOddsCard, ownOdds } from "../live-odds.js";
import { afterGame } from "../rematch.js";
import { resignButton } from "../resign.js";
import { countdown, turnHeading, turnNotes } from "../turn.js";
import { actionControls } from "./action-controls.js";
import { blockList, blocksOn } from "./display.js";
import { DraftMove } from "./draft-move.js";
import { rowsOf } from "./offers.js";
import { seatColour, seatFigures } from "./seat-marks.js";

const STATES = { out: "Out", resigned: "Resigned" };
const RECENT_MOVES = 3;
const MOST_COLUMNS_BESIDE = 4;

/** `element` keeps the greatest height that it has had, so that what follows it stays put. */
function keepHeight(element, draft) {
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
  // The heading has the clock of a seat that is awaited alone.
  const clockOf = ({ seat, bot }) =>
    !bot && countdown(live, ({ seats, to_move }) => to_move.length > 1 && seats[seat - 1]);
  const clocks = live.viewer.isSimultaneous(live.game) ? live.game.seats.map(clockOf) : [];
  live.watch(() => {
    const { game } = live;
    const place = (seat) =>
      live.viewer.rulesetOf(game.kind).teams
        ? placing(live.viewer, game, seat)
        : ordinal(seat.rank);
    const awaited = ({ seat }) => game.to_move.includes(seat);
    const ranked = game.status === "finished" && game.players > 1;
    const seats = game.order.map((seat) => game.seats[seat - 1]);
    if (ranked) seats.sort((a, b) => a.rank - b.rank);
    const row = (seat) =>
      h(
        "li",
        { "aria-current": awaited(seat) && "true", "data-state": seat.state },
        ranked && h("span.rank", place(seat)),
        h(
          "span.name",
          seatColour(game, seat.seat),
          h("bdi", seat.name),
          seatTags(live.viewer, game, seat),
        ),
        seat.state in STATES && h("small", STATES[seat.state]),
        clocks[seat.seat - 1],
        h("strong.score", seat.score),
        seatFigures(game, seat.seat),
      );
    const blocks = game.display.filter(({ type }) => type === "seat");
    refill([seats, blocks, game.to_move, game.status], () => seats.map(row));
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

/** Number keys press dice, unless they are being typed into something. Enter then makes that move. */
function pressByKey(event, draft, controls) {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  const [target] = event.composedPath();
  const typed = target.closest?.("select, textarea, input:not([type=radio]), dialog");
  if (!plain || typed || !/^[1-9]$/.test(event.key) || !draft.mayPress(Number(event.key))) return;
  draft.press(Number(event.key));
  controls.focusPicked();
}

export function genericBoard(live) {
  const draft = new DraftMove(live);
  const above = blockList(draft, "above");
  const controls = actionControls(draft);
  const [resign, watching] = [resignButton(live), h("span.badge", "Watching")];
  const table = h(
    "section.felt.generic",
    // A held Enter must not go on to make the next move too.
    { onkeydown: (event) => event.key === "Enter" && event.repeat && event.preventDefault() },
    h(
      "div.areas",
      h(
        "div.play",
        turnHeading(live, hintButton(live)),
        keepHeight(above, draft),
        controls.element,
        afterGame(live, live.game.players > 1 ? "Rematch" : "Play again"),
      ),
      h("div.below", blockList(draft, "below")),
      h("div.news", turnNotes(live), recentMoves(live)),
      h("div.players", standings(live), h("div.row.end", resign, watching)),
    ),
  );
  const onkeydown = (event) => pressByKey(event, draft, controls);
  live.viewer.root.addEventListener("keydown", onkeydown, { signal: live.signal });
  live.watch(() => {
    const playing = !live.ended && live.mySeats.some(({ state }) => state === "playing");
    if (!playing) for (const element of [controls.element, resign]) element.remove();
    table.ariaBusy = live.moving ? "true" : null;
    watching.hidden = playing || live.ended || Boolean(live.isReplay);
    const columns = blocksOn("below", live.game).flatMap((block) =>
      rowsOf(block).map((row) => row.length),
    );
    const hasBoard = blocksOn("above", live.game).some(({ type }) => type === "board");
    table.classList.toggle("with-board", hasBoard);
    table.classList.toggle("wide", Math.max(...columns) > MOST_COLUMNS_BESIDE);
  });
  const ruleset = live.viewer.rulesetOf(live.game.kind);
  const odds = ruleset.has_odds ? [liveOddsCard(live, ownOdds)] : [];
  return { table, cards: [...odds, logCard(live), ...howToPlay(ruleset)] };
}
