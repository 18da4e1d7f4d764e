import { h, refiller } from "../shared/dom.js";
import { termsInWords, whyRatingStayed } from "../shared/terms.js";

const MOST_SEATS_TOLD = 8;

/** My own seat's rating is told above the table, by `gameNotice`. */
export function termsCard(live) {
  const body = h("div.contents");
  const refill = refiller(body);
  live.watch(() => {
    const { game, viewer } = live;
    const others = game.seats.filter(({ seat }) => !viewer.isMe(game, seat));
    const stayed = others.map((seat) => whyRatingStayed(viewer, game, seat)).filter(Boolean);
    const lines = [termsInWords(viewer, game), ...stayed.slice(0, MOST_SEATS_TOLD)];
    refill(lines, () => lines.map((line) => h("p.muted", line)));
  });
  return h("section.card.stack.tight.terms", h("h2", "What it counts for"), body);
}
