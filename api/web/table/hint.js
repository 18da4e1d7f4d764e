// The Hint button. Each kind's screen marks `live.advice` on its own table.

import { button } from "../shared/controls.js";
import { moveInWords } from "./move-words.js";

export function hintText({ advice, game }) {
  return advice && `Hint: ${moveInWords(advice, game)}.`;
}

export function hintButton(live) {
  const { seating, ranked } = live.game;
  if (live.isReplay || seating !== "local" || ranked) return null;
  const element = button("hint", "Hint", async () => {
    if (!live.myTurn || live.moving) return;
    await live.askForAdvice();
    if (live.advice) live.viewer.announce(hintText(live));
  });
  live.watch(() => {
    element.hidden = live.ended || !live.mySeats.length;
    element.ariaDisabled = String(!live.myTurn);
  });
  return element;
}
