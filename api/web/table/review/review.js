// A finished game's review and replay. Its path is review/ID, which may go on /MOVE/SEAT.

import { link, select } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { fairnessCard } from "../fairness-card.js";
import { boardOf } from "../game.js";
import { mistakesCard, swingsCard } from "./moments.js";
import { replayControls } from "./replay-controls.js";
import { Replay } from "./replay.js";
import { verdictCard } from "./verdict.js";

const NO_VALUES = "Its luck cannot be measured: the best play is unknown, or too much to work out.";

function numberIn(text, otherwise) {
  return /^\d+$/.test(text) ? Number(text) : otherwise;
}

/** Dicehall's own page gives `extras.onStep(path)`, to keep its address at the move on screen. */
export async function reviewScreen(viewer, { parts: [id, move, seat], signal, extras }) {
  const final = await viewer.hall.get(`games/${id}`);
  if (final.status !== "finished") {
    viewer.redirect(`game/${id}`);
    return h("h1", viewer.gameTitle(final));
  }
  if (!viewer.offers(final.kind)) await viewer.loadRulesets();
  const replay = await Replay.open(viewer, final, signal);
  const usualSeat = viewer.mySeats(final)[0]?.seat ?? 1;
  replay.seat = final.seats[numberIn(seat) - 1]?.seat ?? usualSeat;
  const pathOf = (move) =>
    `review/${final.id}/${move}${replay.seat === usualSeat ? "" : `/${replay.seat}`}`;
  const [findings, player, swings] = [h("div.stack"), h("div.stack.replay"), h("div")];

  function linkTo(move) {
    async function open() {
      await replay.show(move);
      player.querySelector("input").focus({ preventScroll: true });
      player.querySelector(".slider").scrollIntoView();
    }
    return viewer.linkTo(pathOf(move), () => open().catch(viewer.report));
  }

  async function showFindings() {
    const { review, seat } = replay;
    if (!review) return;
    const mistakes = await mistakesCard(replay, linkTo);
    if (seat !== replay.seat) return;
    fill(findings, verdictCard(replay), mistakes);
    fill(swings, swingsCard(replay, linkTo));
  }

  const option = ({ seat, name }) => [seat, viewer.isMe(final, seat) ? "You" : name];
  const names = Object.fromEntries(final.seats.map(option));
  const seats = select("seat", names, replay.seat);
  seats.addEventListener("change", () => {
    replay.seat = Number(seats.value);
    replay.show(replay.wanted).then(showFindings).catch(viewer.report);
  });

  await replay.show(numberIn(move, replay.review ? final.move : 0));
  await showFindings();
  fill(player, replayControls(replay), boardOf(final)(replay).table, fairnessCard(replay.whole));
  replay.watch(() => extras.onStep?.(pathOf(replay.game.move)));

  const differs = final.players > 1 && (replay.review || viewer.rulesetOf(final.kind).has_secrets);
  return h(
    "div.stack.review",
    h(
      "div.row.spread",
      h("h1", `${viewer.gameTitle(final)}: ${replay.review ? "review" : "replay"}`),
      h(
        "div.row",
        differs && h("label.inline-field", h("span", "Player"), seats),
        link(viewer, "", `game/${final.id}`, "Back to the game"),
      ),
    ),
    replay.review ? h("div.columns", findings, player, swings) : [player, h("small", NO_VALUES)],
  );
}
