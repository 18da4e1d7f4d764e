import { diceRow } from "../../shared/dice.js";
import { h, refiller } from "../../shared/dom.js";
import { logCard } from "../feed-card.js";
import { followOdds } from "../live-odds.js";
import { afterGame } from "../rematch.js";
import { resignButton } from "../resign.js";
import { sentenceOf } from "../sentences.js";
import { turnHeading, turnNotes } from "../turn.js";
import { track } from "./track.js";

const CONSEQUENCES = ["extra_roll", "penalty", "turn_skipped", "completed", "out", "resigned"];

/** Every roll scores, unless it would pass a target that must be hit exactly. */
function overshoot(roll, { events, game }) {
  const before = events.findLast(
    (e) => e.type === "rolled" && e.seat === roll.seat && e.seq < roll.seq,
  );
  if (roll.score !== (before?.score ?? 0)) return null;
  const needed = game.rules.target - roll.score;
  return h("p", { "data-type": "penalty" }, `Too far, so it scores nothing: ${needed} to go.`);
}

/** The last roll's dice, and what followed from it. */
function lastRoll(live) {
  const [dice, words] = [h("div.last-dice"), h("div.last-words")];
  const [refillDice, refillWords] = [refiller(dice), refiller(words)];
  live.watch(() => {
    dice.classList.toggle("rolling", live.moving?.type === "turn");
    if (live.moving) return;
    const { rules, seats } = live.game;
    const roll = live.caughtUp ? live.events.findLast((event) => event.type === "rolled") : null;
    const since = live.events
      .slice(roll?.seq ?? 0)
      .filter(({ type }) => live.caughtUp && CONSEQUENCES.includes(type));
    const look = { sides: rules.sides, skin: roll && seats[roll.seat - 1].dice_skin };
    refillDice([roll?.seq, roll?.faces], () =>
      diceRow(roll?.faces ?? Array(rules.dice).fill(null), look),
    );
    refillWords([roll?.seq, since.length, live.caughtUp, live.revision], () => [
      h("p", roll ? sentenceOf(roll, live.game) : live.caughtUp && "Nobody has rolled yet."),
      roll && overshoot(roll, live),
      since
        .slice(0, 3)
        .map((event) => h("p", { "data-type": event.type }, sentenceOf(event, live.game))),
    ]);
    // The box has a fixed height, and what followed the roll cannot be read from the dice.
    words.scrollTop = words.scrollHeight;
  });
  return { dice, words };
}

function controls(live) {
  const element = h("div.row.race-controls");
  const refill = refiller(element);
  const onclick = (event) => event.detail < 2 && live.myTurn && live.move({ type: "turn" });
  const roll = h("button.gold.big", { type: "button", onclick }, "Roll");
  const after = afterGame(live);
  live.watch(() => {
    const playing = !live.ended && live.mySeats.some(({ state }) => state === "playing");
    roll.ariaDisabled = String(!live.myTurn || Boolean(live.moving));
    refill(playing, () => [
      playing && [roll, resignButton(live)],
      after,
      !live.mySeats.length && h("span.badge", "Watching"),
    ]);
  });
  return element;
}

export function raceScreen(live) {
  const lanes = track(live.viewer, live.game);
  const { dice, words } = lastRoll(live);
  const hopeless = h("p.muted", "Nobody has enough rolls left to reach the target.");
  followOdds(live, (odds) => {
    lanes.show(live.game, odds);
    if (odds !== undefined) hopeless.hidden = !odds?.seats.every((s) => !s.win_probability);
  });
  hopeless.hidden = true;

  const table = h(
    "section.felt.stack",
    turnHeading(live),
    h("div.turn", dice, words),
    controls(live),
    turnNotes(live),
    lanes.element,
    hopeless,
  );
  return { table, cards: [logCard(live)] };
}
