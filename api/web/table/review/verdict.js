// Why a game went as it did for one seat: a headline, a sentence, and the sum behind them.

import { h } from "../../shared/dom.js";
import { creditsNoWin } from "../../shared/words.js";
import { accountOf, isMistake } from "./luck.js";
import { measureOf, personAt } from "./words.js";

// One cause is the main one when it is this many times the other.
const MOSTLY = 2;

/** Points are each seat's own, so they explain a result only beside those of the best other seat. */
function rivalOf(review, seat) {
  if (review.unit !== "points") return null;
  const others = review.seats.filter((each) => each.seat !== seat);
  return others.map((each) => accountOf(review, each.seat)).sort((a, b) => b.end - a.end)[0];
}

/** Of the dice and the choices, those that pushed towards the result. */
function cause(dice, choices, words) {
  if (dice <= 0 && choices <= 0) return "";
  if (dice < choices * MOSTLY && choices < dice * MOSTLY)
    return ` ${words.link} the dice and ${words.choices}`;
  const mostly = Math.min(dice, choices) > 0 ? " mostly" : "";
  return `${mostly} ${words.link} ${dice > choices ? "the dice" : words.choices}`;
}

function headline(replay, mine, rival) {
  const { final: game, review, log } = replay;
  const [{ Name, whose }, { round }] = [personAt(replay, mine.seat), measureOf(review)];
  const { state, score, rank } = game.seats[mine.seat - 1];
  const resigners = log.filter(({ action }) => action === "resign");
  if (state === "resigned" || resigners.some(({ seat }) => seat === mine.seat))
    return `${Name} resigned`;
  if (game.players === 1 && game.won === undefined) return `${Name} scored ${score}`;
  const won = game.won ?? game.winner_seats.includes(mine.seat);
  if (won && creditsNoWin(game)) return `${Name} came first, but no win is credited`;
  if (won && resigners.length && resigners.length === game.players - 1) {
    return `${Name} won, as nobody else played on`;
  }
  if (
    game.players > 1 &&
    (won ? game.winner_seats.length > 1 : rank === 1) &&
    !measureOf(review).chance
  ) {
    return `${Name} tied`;
  }
  const dice = round(mine.dice - (rival?.dice ?? 0));
  const choices = round((rival?.lost ?? mine.gift) - mine.lost);
  return won
    ? `${Name} won${cause(dice, choices, { link: "thanks to", choices: "better choices" })}`
    : `${Name} lost${cause(-dice, -choices, { link: "because of", choices: `${whose} choices` })}`;
}

function sentence(replay, { seat, dice, lost }) {
  const { final: game, review } = replay;
  const [{ name, whose }, { chance, round, amount }] = [personAt(replay, seat), measureOf(review)];
  if (game.kind === "race" && !round(lost)) {
    return "A race has no choices to make, so nobody can play it better or worse.";
  }
  const [gave, took] = chance
    ? [
        `added ${amount(dice)} to ${whose} chance to win`,
        `took ${amount(dice)} off ${whose} chance to win`,
      ]
    : [`gave ${name} an extra ${amount(dice)}`, `cost ${name} ${amount(dice)}`];
  const luck = round(dice)
    ? dice > 0
      ? `Good luck ${gave}`
      : `Bad luck ${took}`
    : `Luck neither helped nor hurt ${name}`;
  const cost = round(lost) ? amount(lost) : isMistake({ lost }) ? "almost nothing" : "nothing";
  return `${luck}, and ${whose} choices cost ${cost}.`;
}

/** Rounded so that it still adds up: the dice take the remainder. */
function rounded(account, { round }) {
  const [start, lost, gift, end] = ["start", "lost", "gift", "end"].map((n) => round(account[n]));
  return { ...account, start, lost, gift, end, dice: round(end - start + lost - gift) };
}

function sum(replay, accounts) {
  const { final: game, review } = replay;
  const { chance, plain, signed } = measureOf(review);
  const names = accounts.map(({ seat }) => personAt(replay, seat));
  const line = (label, figure) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      accounts.map((each) => h("td", figure(each))),
    );
  const change = (label, of) =>
    line(label, (each) => h("span", { "data-sign": Math.sign(of(each)) }, signed(of(each))));
  const other = game.players === 2 && chance && personAt(replay, 3 - accounts[0].seat);
  const choosing = game.kind !== "race" || accounts[0].lost > 0;
  return h(
    "table.sum",
    accounts.length > 1 &&
      h(
        "thead",
        h(
          "tr",
          h("td"),
          names.map(({ Name }) => h("th", { scope: "col" }, Name)),
        ),
      ),
    h(
      "tbody",
      line(chance ? "Chance at the start" : "Best play averages", (a) => plain(a.start)),
      change(chance && game.players > 1 ? "Everyone’s dice" : "The dice", (a) => a.dice),
      choosing &&
        change(accounts.length > 1 ? "Choices" : `${names[0].Whose} choices`, (a) => -a.lost),
      accounts.some(({ gift }) => gift) &&
        change(other ? `${other.Whose} mistakes` : "Others’ choices", (a) => a.gift),
      line(chance ? "Chance at the end" : "Final score", (a) => plain(a.end)),
    ),
  );
}

export function verdictCard(replay) {
  const { review, seat } = replay;
  const [measure, rival] = [measureOf(review), rivalOf(review, seat)];
  const mine = accountOf(review, seat);
  const shown = [mine, rival].filter(Boolean).map((account) => rounded(account, measure));
  return h(
    "section.card.stack.tight.why",
    h("h2", headline(replay, mine, rival)),
    h("p", sentence(replay, { ...mine, dice: shown[0].dice })),
    sum(replay, shown),
    !measure.chance &&
      h("small", "Best play here means the best average score, not the best chance to win."),
  );
}
