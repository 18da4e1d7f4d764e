import { get, sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { fraction, percent } from "../lib/words.js";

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

function bars(label, shares) {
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

export function scoreOdds({ expected_score, distribution, best_action }, { winning_score = 1 }) {
  const ranges = scoreRanges(distribution.filter(({ score }) => score > 0));
  return [
    h(
      "div.figures",
      figure(percent(total(distribution.filter(({ score }) => score >= winning_score))), "to win"),
      figure(fraction(expected_score).toFixed(2), "mean score"),
      figure(best_action.die ? `Die ${best_action.die}` : "Stand", "best move"),
    ),
    bars("Chance of each score", ranges),
  ];
}

export function turnOrderOdds({ seats }, nameOf) {
  const shares = seats
    .slice(0, 8)
    .map(({ seat, win_probability }) => [nameOf(seat), win_probability]);
  return bars("Chance to win, by turn order", shares);
}

/**
 * Calls `show(odds)` as the game moves on, at most once every `pauseMs`; `odds` is null if
 * there are none. It stops asking once there is a winner.
 */
export function followOdds(live, pauseMs, show) {
  let [askedAt, asking, tooLarge] = [null, false, false];
  const wanted = ({ status, move, seats }) =>
    status === "active" && move !== askedAt && !seats.some((s) => s.state === "finished");

  live.watch(async () => {
    if (asking) return;
    asking = true;
    while (wanted(live.game) && !live.moving && !tooLarge) {
      askedAt = live.game.move;
      const odds = await get(`games/${live.game.id}/odds`).catch((error) => {
        tooLarge = error.code === "odds_unavailable" && live.game.kind === "race";
        return null;
      });
      show(odds);
      await sleep(pauseMs);
    }
    asking = false;
  });
}
