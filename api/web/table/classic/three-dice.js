import { button, link } from "../../shared/controls.js";
import { die } from "../../shared/dice.js";
import { fill, focusedNear, h, refiller } from "../../shared/dom.js";
import { figure, scoreOdds } from "../../shared/odds.js";
import { count } from "../../shared/words.js";
import { hintButton, hintText } from "../hint.js";
import { liveOddsCard } from "../live-odds.js";
import { afterGame } from "../rematch.js";
import { resignButton } from "../resign.js";

/** Read from what the dice check covers, which `outcome` is not. */
function reason({ dice, rules, score, seats }) {
  if (seats[0].state === "resigned") return "The game was resigned.";
  if (score < 0) return "A die was rolled a second time.";
  if (dice.includes(null)) return "No way of rolling the rest could score.";
  if (!score) return "The dice are in no order that scores.";
  const [verb, scoring] =
    dice[0] < dice[1] ? ["rise", rules.ascending] : ["fall", rules.descending];
  const working = dice.join(scoring === "sum" ? "\u00a0+\u00a0" : "\u00a0×\u00a0");
  return `The dice ${verb}, so they score their ${scoring}: ${working}.`;
}

/** Dice that are pressed while another is rolling wait their turn, each once. */
function rollQueue({ report }) {
  const waiting = new Set();
  let last = Promise.resolve();
  return (number, roll) => {
    if (waiting.has(number)) return;
    waiting.add(number);
    last = last
      .then(roll)
      .catch(report)
      .finally(() => waiting.delete(number));
  };
}

function dieButton(live, number, enqueue) {
  const onclick = (event) => event.detail < 2 && enqueue(number, roll);
  async function roll() {
    if (live.moving || !live.myTurn || live.signal.aborted) return;
    const { dice, spare_rolls, move } = live.game;
    if (dice[number - 1] !== null) {
      const cost = spare_rolls ? "It uses a spare roll." : "That ends the game with a score of −1.";
      if (!(await live.viewer.confirmed(`Roll die ${number} again?`, cost, "Roll again"))) return;
    }
    // Another tab may have used the last spare while we were asking.
    if (live.game.move === move) await live.move({ type: "roll", die: number });
  }

  const element = h("button.die-button", { type: "button", onclick });
  const refill = refiller(element);
  live.watch(() => {
    const { dice, rules, seats } = live.game;
    const face = dice[number - 1];
    element.ariaLabel = face === null ? `Roll die ${number}` : `Die ${number} shows ${face}`;
    element.ariaDisabled = String(!live.myTurn);
    element.classList.toggle("rolling", live.moving?.die === number);
    element.classList.toggle("advised", live.advice?.die === number);
    refill(face, () => [
      die(face, { skin: seats[0].dice_skin, sides: rules.sides }),
      `Die ${number}`,
    ]);
  });
  return element;
}

function inPlay(live, hint) {
  const { spare_rolls, actions, move, seats } = live.game;
  if (live.isReplay) return null;
  if (!live.myTurn) return h("p", "Watching ", h("bdi", seats[0].name));
  const spares = spare_rolls > 0 && ` ${count(spare_rolls, "spare roll")} left.`;
  const canStand = actions.some(({ type }) => type === "stand");
  const prompt = canStand
    ? "Stand, or roll a die again."
    : move
      ? "Pick the next die."
      : "Pick any die to roll it.";
  const stand = live.advice?.type === "stand" ? "gold.advised" : "gold";
  return [
    live.advice ? h("p.advice", hintText(live)) : h("p", prompt, spares),
    h(
      "div.row.centre",
      canStand && button(stand, "Stand", () => live.move({ type: "stand" })),
      hint,
      resignButton(live),
    ),
  ];
}

/** Beside a ranked game only: a score under other rules cannot be compared with these. */
function bests({ quietly }, club) {
  const element = h("div.figures");
  const query = { club_id: club?.id };
  const myBest = club
    ? quietly.get("leaderboards/three_dice/me", query).then(({ entry }) => entry?.value)
    : quietly.get("me").then(({ best_score }) => best_score);
  Promise.all([myBest, quietly.leaderboard("three_dice", { ...query, limit: 1 })]).then(
    ([best, { items }]) => {
      const holder = items[0] && [" (", h("bdi", items[0].display_name), ")"];
      fill(
        element,
        figure(best ?? "–", "your best"),
        figure(items[0]?.value ?? "–", [club ? "best in the club" : "best overall", holder]),
      );
    },
    () => element.remove(),
  );
  return element;
}

function unrankedKind({ practice, notice }) {
  if (notice) return "Unranked games";
  return practice ? "Practice games" : "Custom rules";
}

function gameOver(live) {
  const { game, club, viewer } = live;
  const boards = club ? `club/${club.id}/boards` : "leaderboards";
  const score = String(game.score).replace("-", "−");
  const seated = live.mySeats.length > 0;
  const record = h("span.badge", { "data-tone": "gold" }, "New personal best");
  live.watch(() => (record.hidden = !live.events.some((event) => event.personal_best)));
  if (game.status === "cancelled")
    return [h("h2", "The game was cancelled"), afterGame(live, "Play again")];
  if (live.isReplay) return [h("p.final-score", score), h("p", reason(game))];
  const { winning_score } = game.rules;
  const shortfall = !game.won && winning_score > 1 && ` It takes ${winning_score} or more to win.`;
  return [
    h("h2", seated && !game.voided ? (game.won ? "You win!" : "You lose") : "Game over"),
    h("p.final-score", score),
    h("p", reason(game), shortfall),
    record,
    h(
      "div.row.centre",
      afterGame(live, "Play again"),
      game.ranked && link(viewer, "button.quiet", `${boards}/three_dice`, "See the leaderboard"),
    ),
    game.ranked
      ? bests(viewer, club)
      : h("small", `${unrankedKind(game)} do not count for the leaderboard.`),
  ];
}

export function threeDiceScreen(live) {
  const status = h("div.stack.centred");
  const refillStatus = refiller(status);
  const hint = hintButton(live);
  live.watch(() => {
    const focused = hint && focusedNear(hint) === hint;
    const { move, dice, score, seats } = live.game;
    refillStatus(
      [move, live.ended, live.game.voided, dice, score, seats[0].name, live.advice],
      () => (live.ended ? gameOver(live) : inPlay(live, hint)),
    );
    if (focused) hint.focus();
  });
  const enqueue = rollQueue(live.viewer);
  const dice = live.game.dice.map((_, index) => dieButton(live, index + 1, enqueue));
  return {
    table: h("section.felt.stack.loose.solo", h("div.dice-tray", dice), status),
    cards: [liveOddsCard(live, scoreOdds)],
  };
}
