import { serverNow } from "../lib/api.js";
import { fill, h, refiller } from "../lib/dom.js";
import { duration } from "../lib/words.js";
import { diceRow } from "../parts/dice.js";
import { logCard } from "../parts/feed-card.js";
import { rematchButton, resignButton } from "../parts/game-actions.js";
import { followOdds } from "../parts/odds.js";
import { track } from "../parts/track.js";

const ODDS_PAUSE_MS = 1500;
const HURRY_SECONDS = 10;
const CONSEQUENCES = ["extra_roll", "penalty", "turn_skipped", "completed", "out", "resigned"];

function headline(live) {
  const { status, seats, current_seat, winner_seat, seating } = live.game;
  const alone = seating === "online" || live.mySeats.length === 1;
  const isMe = (seat) => alone && live.mySeats[0]?.seat === seat;
  const name = (seat) => h("bdi", seats[seat - 1].name);
  if (status === "cancelled") return "The race was cancelled";
  if (status === "active")
    return isMe(current_seat) ? "Your turn" : [name(current_seat), "’s turn"];
  if (!winner_seat) return "Nobody reached the target";
  return isMe(winner_seat) ? "You win!" : [name(winner_seat), " wins"];
}

function countdown(live, signal) {
  const element = h("span.badge", { role: "timer" });
  function tick() {
    const { deadline, seats, current_seat } = live.game;
    const left = Math.max(Math.ceil((Date.parse(deadline) - serverNow()) / 1000), 0);
    element.hidden = !deadline || seats[current_seat - 1].bot;
    element.dataset.tone = left <= HURRY_SECONDS ? "gold" : "";
    if (!element.hidden) element.textContent = `${duration(left)} left`;
  }
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : tick()), 250);
  live.watch(tick);
  return element;
}

/** The last roll's dice, and what followed from it. */
function lastRoll(live) {
  const [dice, words] = [h("div.last-dice"), h("div.last-words")];
  const [refillDice, refillWords] = [refiller(dice), refiller(words)];
  live.watch(() => {
    dice.classList.toggle("rolling", live.moving === "turn");
    if (live.moving) return;
    const { rules, seats } = live.game;
    const roll = live.events.findLast((event) => event.type === "rolled");
    const since = live.events
      .slice(roll?.seq ?? 0)
      .filter(({ type }) => CONSEQUENCES.includes(type));
    const look = { sides: rules.sides, skin: roll && seats[roll.seat - 1].dice_skin };
    refillDice(roll?.seq ?? 0, () => diceRow(roll?.faces ?? Array(rules.dice).fill(null), look));
    refillWords([roll?.seq, since.length], () => [
      h("p", roll?.message ?? "Nobody has rolled yet."),
      since.slice(0, 3).map(({ type, message }) => h("p", { "data-type": type }, message)),
    ]);
  });
  return { dice, words };
}

function controls(live) {
  const element = h("div.row.race-controls");
  const refill = refiller(element);
  const onclick = (event) => event.detail < 2 && live.myTurn && live.move("turn");
  const roll = h("button.gold.big", { type: "button", onclick }, "Roll");
  live.watch(() => {
    const playing = !live.ended && live.mySeats.some(({ state }) => state === "playing");
    const again = live.ended && live.mySeats.length > 0;
    const offered = Boolean(live.game.rematch_id) && live.game.seating === "online";
    roll.ariaDisabled = String(!live.myTurn || Boolean(live.moving));
    refill([playing, again, offered], () => [
      playing && [roll, resignButton(live)],
      again && rematchButton(live, offered ? "Join the rematch" : "Rematch"),
      !live.mySeats.length && h("span.badge", "Watching"),
    ]);
  });
  return element;
}

export function raceScreen(live, signal) {
  const title = h("h2");
  const lanes = track(live.game);
  const { dice, words } = lastRoll(live);
  let odds = null;

  function show() {
    const open = !live.ended && live.game.seats.every(({ state }) => state !== "finished");
    fill(title, headline(live));
    lanes.show(live.game, open ? odds : null);
  }
  live.watch(show);
  followOdds(live, ODDS_PAUSE_MS, (answer) => {
    odds = answer;
    show();
  });

  const table = h(
    "section.felt.stack.loose",
    h("div.turn", dice, h("div.stack.tight", h("div.row", title, countdown(live, signal)), words)),
    controls(live),
    lanes.element,
  );
  return { table, cards: [logCard(live)] };
}
