// Odds as figures and bars.

import { h } from "./dom.js";
import { fraction, percent } from "./words.js";

const MOST_BARS = 5;

export function figure(value, label) {
  return h("div.figure", h("strong", value), h("span", label));
}

function bar(label, share, largest) {
  return h(
    "li",
    h("span", label),
    h("i", { "--share": share / largest }),
    h("span", percent(share)),
  );
}

export function bars(label, shares) {
  const largest = Math.max(...shares.map(([, share]) => share)) || 1;
  const items = shares.map(([name, share]) => bar(name, share, largest));
  return shares.length > 0 && [h("h3", label), h("ul.bars", items)];
}

function total(chances) {
  return chances.reduce((sum, { probability }) => sum + fraction(probability), 0);
}

/** The scores above 0, in a few ranges. */
function scoreRanges(chances) {
  const size = Math.ceil(chances.length / MOST_BARS);
  const ranges = [];
  for (let start = 0; start < chances.length; start += size) {
    const range = chances.slice(start, start + size);
    const [low, high] = [range[0].score, range.at(-1).score];
    ranges.push([low === high ? `${low}` : `${low}–${high}`, total(range)]);
  }
  return ranges;
}

/** A ranked game's odds name none. */
function bestMove(action) {
  return action && figure(action.die ? `Die ${action.die}` : "Stand", "best move");
}

/** The move that wins most often is not always the one that scores most, so both are shown. */
export function scoreOdds(odds) {
  const toWin = fraction(odds.win_probability);
  return [
    h("h3", "Playing to win"),
    h(
      "div.figures",
      figure(percent(toWin), "to win"),
      toWin > 0 && bestMove(odds.best_action_to_win),
    ),
    h("h3", "Playing for points"),
    h(
      "div.figures",
      figure(fraction(odds.expected_score).toFixed(2), "mean score"),
      bestMove(odds.best_action),
    ),
    bars(
      "Scores, playing for points",
      scoreRanges(odds.distribution.filter(({ score }) => score > 0)),
    ),
  ];
}

export function turnOrderOdds({ seats }, nameOf) {
  const shares = seats.map(({ seat, win_probability }) => [nameOf(seat), win_probability]);
  return bars("Chance to win, by turn order", shares);
}
