import { fill, h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { ordinal, percent } from "../lib/words.js";

const COLOURS = 8;
const STATES = { finished: "Finished", out: "Out", resigned: "Resigned" };

function lane({ seat }) {
  const parts = {
    rank: h("span.rank"),
    name: h("span.name"),
    note: h("small"),
    score: h("strong.score"),
    runner: h("span.runner", { "aria-hidden": "true" }),
  };
  const { rank, name, note, score, runner } = parts;
  const colour = { "--colour": `var(--seat-${(seat - 1) % COLOURS})` };
  return { ...parts, row: h("li", colour, rank, name, note, score, h("span.rail", runner)) };
}

/** A lane for each seat in turn order until the end. They are updated in place so that the runners glide. */
export function track(game) {
  const lanes = new Map(game.order.map((seat) => [seat, lane(game.seats[seat - 1])]));
  const rows = [...lanes.values()].map(({ row }) => row);

  const element = h("ol.track", { "aria-label": "Standings" }, rows);

  function show({ status, move, seats, rules, current_seat, seating }, odds) {
    if (status === "finished") {
      const byRank = seats.toSorted((a, b) => a.rank - b.rank);
      fill(
        element,
        byRank.map(({ seat }) => lanes.get(seat).row),
      );
    }
    for (const seat of seats) {
      const { row, rank, name, note, score } = lanes.get(seat.seat);
      const mine =
        seat.user_id === session.userId && (seating === "online" || seats.some((s) => s.bot));
      const chance = odds?.seats[seat.seat - 1].win_probability;
      row.ariaCurrent = seat.seat === current_seat ? "true" : null;
      row.dataset.state = seat.state;
      row.style.setProperty("--progress", Math.min(seat.score / rules.target, 1));
      fill(rank, move && status !== "cancelled" ? ordinal(seat.rank) : "–");
      fill(name, h("bdi", seat.name), mine && h("em", "you"), seat.bot && h("em", "bot"));
      fill(score, seat.score);
      const state = STATES[seat.state] ?? (seat.skips_next_turn ? "Misses a turn" : null);
      fill(note, state ?? (chance === undefined ? "" : `${percent(chance)} to win`));
    }
  }

  return { element, show };
}
