// A finished game's review and replay. The address is #/review/ID, which may go on /MOVE/SEAT.

import { get } from "../../site/api.js";
import { fill, h, redirect } from "../../shared/dom.js";
import { report } from "../../shared/problems.js";
import { Replay } from "./replay.js";
import { isMe, mySeats } from "../../shared/seats.js";
import { loadRulesets, rulesetOf } from "../../site/viewer.js";
import { gameTitle } from "../../shared/words.js";
import { select } from "../../shared/controls.js";
import { fairnessCard } from "../fairness-card.js";
import { replayControls } from "./replay-controls.js";
import { mistakesCard, swingsCard } from "./moments.js";
import { verdictCard } from "./verdict.js";
import { boardOf } from "../game.js";

// Browsers refuse a page that rewrites its address at every step of a drag.
const ADDRESS_PAUSE_MS = 150;
const NO_VALUES = "Its luck cannot be measured: the best play is unknown, or too much to work out.";

function numberIn(text, otherwise) {
  return /^\d+$/.test(text) ? Number(text) : otherwise;
}

export async function reviewScreen({ parts: [id, move, seat], signal }) {
  const final = await get(`games/${id}`);
  if (final.status !== "finished") {
    redirect(`game/${id}`);
    return h("h1", gameTitle(final));
  }
  if (!rulesetOf(final.kind)) await loadRulesets();
  const replay = await Replay.open(final, signal);
  const usualSeat = mySeats(final)[0]?.seat ?? 1;
  replay.seat = final.seats[numberIn(seat) - 1]?.seat ?? usualSeat;
  const addressOf = (move) =>
    `#/review/${final.id}/${move}${replay.seat === usualSeat ? "" : `/${replay.seat}`}`;
  const [findings, player, swings] = [h("div.stack"), h("div.stack.replay"), h("div")];

  function linkTo(move) {
    async function onclick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      await replay.show(move);
      player.querySelector("input").focus({ preventScroll: true });
      player.querySelector(".slider").scrollIntoView();
    }
    return { href: addressOf(move), onclick };
  }

  async function showFindings() {
    const { review, seat } = replay;
    if (!review) return;
    const mistakes = await mistakesCard(replay, linkTo);
    if (seat !== replay.seat) return;
    fill(findings, verdictCard(replay), mistakes);
    fill(swings, swingsCard(replay, linkTo));
  }

  const option = ({ seat, name }) => [seat, isMe(final, seat) ? "You" : name];
  const names = Object.fromEntries(final.seats.map(option));
  const seats = select("seat", names, replay.seat);
  seats.addEventListener("change", () => {
    replay.seat = Number(seats.value);
    replay.show(replay.wanted).then(showFindings).catch(report);
  });

  await replay.show(numberIn(move, replay.review ? final.move : 0));
  await showFindings();
  fill(player, replayControls(replay), boardOf(final)(replay).table, fairnessCard(replay.whole));
  let pause;
  replay.watch(() => {
    clearTimeout(pause);
    const here = () => !signal.aborted && location.hash.startsWith(`#/review/${id}`);
    const rewrite = () => here() && history.replaceState(null, "", addressOf(replay.game.move));
    pause = setTimeout(rewrite, ADDRESS_PAUSE_MS);
  });

  const differs = final.players > 1 && (replay.review || rulesetOf(final.kind).has_secrets);
  return h(
    "div.stack.review",
    h(
      "div.row.spread",
      h("h1", `${gameTitle(final)}: ${replay.review ? "review" : "replay"}`),
      h(
        "div.row",
        differs && h("label.inline-field", h("span", "Player"), seats),
        h("a", { href: `#/game/${final.id}` }, "Back to the game"),
      ),
    ),
    replay.review ? h("div.columns", findings, player, swings) : [player, h("small", NO_VALUES)],
  );
}
