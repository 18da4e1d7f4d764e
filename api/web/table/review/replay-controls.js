// The chart, the slider and the words for the move on screen.

import { fill, h, refiller, setText } from "../../shared/dom.js";
import { chartTitle, valueChart } from "./chart.js";
import { mistakeInWords, moveSentences } from "./moments.js";
import { measureOf } from "./words.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** Fields, and the spaces of a board, have their own use for the arrow keys. */
function stepOf(event) {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
  return plain && !event.composedPath()[0].closest?.("input, select, dialog") && STEPS[event.key];
}

export function replayControls(replay) {
  const { viewer, final, review, signal } = replay;
  const go = (move) => replay.show(move).catch(viewer.report);
  const oninput = () => go(slider.valueAsNumber);
  const slider = h("input", { type: "range", max: final.move, "aria-label": "Move", oninput });
  const [back, on] = [
    [-1, "Previous move", "‹"],
    [1, "Next move", "›"],
  ].map(([step, label, sign]) =>
    h(
      "button",
      { type: "button", "aria-label": label, onclick: () => go(replay.wanted + step) },
      sign,
    ),
  );
  const [title, value, holder] = [h("h2", "Replay"), h("strong.now"), h("div.contents")];
  const caption = h("div.told", { role: "status" });
  const refillChart = refiller(holder);
  let chart = null;

  function onkeydown(event) {
    const step = stepOf(event);
    if (!step) return;
    event.preventDefault();
    go(replay.wanted + step);
  }
  viewer.root.addEventListener("keydown", onkeydown, { signal });

  function showValue(move) {
    refillChart(replay.seat, () => (chart = valueChart(replay, go)).element);
    chart.show(move);
    const values = move ? review.moves[move - 1].values : review.start;
    setText(title, chartTitle(replay));
    setText(value, measureOf(review).plain(values[replay.seat - 1]));
    return `${title.textContent}: ${value.textContent}`;
  }

  replay.watch(() => {
    const { game, nextMistake } = replay;
    const place = game.move ? `Move ${game.move} of ${final.move}` : "The start";
    slider.value = game.move;
    slider.ariaValueText = [place, review && showValue(game.move)].filter(Boolean).join(". ");
    [back.ariaDisabled, on.ariaDisabled] = [String(!game.move), String(replay.ended)];
    fill(
      caption,
      h("p", h("span.muted", `${place}. `), game.move > 0 && moveSentences(replay, game.move)),
      nextMistake &&
        h("p.next", h("span.muted", "Next: "), mistakeInWords(replay, nextMistake, game)),
    );
  });
  return h(
    "section.card.stack.tight.replay-controls",
    h("div.row.spread", title, value),
    holder,
    h("div.slider", back, slider, on),
    caption,
  );
}
