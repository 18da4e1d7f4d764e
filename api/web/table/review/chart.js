// The values over a game, as lines. Pressing or dragging on it goes to that move.

import { h, svg } from "../../shared/dom.js";
import { mistakesOf, valuesOf } from "./luck.js";
import { MOST_SHOWN } from "./moments.js";
import { measureOf, personAt } from "./words.js";

const MOST_OTHER_LINES = 7;

function extremes(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return [sorted[0], sorted.at(-1)];
}

/** Three to five round numbers that span the values, the highest first. */
function ticksFor(values) {
  const [low, high] = extremes(values);
  const least = Math.max(high - low, 3) / 3;
  const step = [1, 2, 5, 10]
    .map((n) => n * 10 ** Math.floor(Math.log10(least)))
    .find((n) => n >= least);
  const top = Math.floor(high / step) + 1;
  return Array.from({ length: top - Math.floor(low / step) + 1 }, (_, n) => (top - n) * step);
}

/** What the seat's line shows, for those who cannot see it. The slider tells of each move. */
function description(values, { plain }) {
  const [low, high] = extremes(values);
  const at = (value) => `${plain(value)} at move ${values.indexOf(value)}`;
  const course = `It began at ${plain(values[0])} and ended at ${plain(values.at(-1))}.`;
  return `${course} Its highest was ${at(high)}, and its lowest ${at(low)}.`;
}

export function chartTitle(replay) {
  const { review, seat } = replay;
  return `${personAt(replay, seat).Whose} ${measureOf(review).name}`;
}

export function valueChart(replay, onPick) {
  const { review, final, seat } = replay;
  const [measure, mine] = [measureOf(review), valuesOf(review, seat)];
  // Between two, one chance is the mirror of the other.
  const mirrored = measure.chance && final.players === 2;
  const others = final.seats
    .filter((each) => each.seat !== seat && !mirrored)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_OTHER_LINES);
  const lines = others.map((each) => valuesOf(review, each.seat));
  const ticks = measure.chance ? [1, 0.5, 0] : ticksFor([mine, lines].flat(2));
  const x = (move) => (100 * move) / Math.max(final.move, 1);
  const y = (value) => (100 * (ticks[0] - value)) / (ticks[0] - ticks.at(-1));
  const points = (values) => values.map((value, move) => `${x(move)},${y(value)}`).join(" ");
  const place = (move) => ({ "--x": `${x(move)}%`, "--y": `${y(mine[move])}%` });
  const slips = mistakesOf(review, seat).slice(0, MOST_SHOWN);
  const cursor = h("i.cursor");

  function pick({ buttons, clientX, type }) {
    const { left, width } = plot.getBoundingClientRect();
    if (buttons || type === "click") onPick(Math.round(((clientX - left) / width) * final.move));
  }
  const plot = h(
    "div.plot",
    { onclick: pick, onpointermove: pick },
    ticks.map((tick) => h("small.tick", { "--y": `${y(tick)}%` }, h("span", measure.plain(tick)))),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { points: `0,100 ${points(mine)} 100,100` }),
      ...lines.map((values) => svg("polyline", { class: "other", points: points(values) })),
      svg("polyline", { points: points(mine) }),
    ),
    slips.map(({ move }) => h("i.slip", place(move - 1))),
    cursor,
  );
  const key = (style, text) => h("small", h(`i.${style}`), text);
  const rivals =
    others.length > 1 ? "The others" : others[0] && personAt(replay, others[0].seat).Name;
  const element = h(
    "div.value-chart",
    { role: "img", "aria-label": `${chartTitle(replay)}. ${description(mine, measure)}` },
    h(
      "div.row.legend",
      rivals && [key("line", personAt(replay, seat).Name), key("line.other", rivals)],
      slips.length > 0 && key("slip", "Costly move"),
    ),
    plot,
  );
  function show(move) {
    for (const [name, value] of Object.entries(place(move))) cursor.style.setProperty(name, value);
  }
  return { element, show };
}
