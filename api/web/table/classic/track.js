import { fill, h } from "../../shared/dom.js";
import { seatTags } from "../../shared/seats.js";
import { ordinal, percent } from "../../shared/words.js";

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

function noteFor({ seat, state, skips_next_turn }, odds) {
  if (state in STATES) return STATES[state];
  if (skips_next_turn) return "Misses a turn";
  if (odds === null) return "";
  return `${odds ? percent(odds.seats[seat - 1].win_probability) : "…"} to win`;
}

/** A lane for each seat, by rank. They are updated in place so that the runners glide. */
export function track(viewer, { order, seats }) {
  const lanes = new Map(order.map((seat) => [seat, lane(seats[seat - 1])]));
  const element = h("ol.track", { "aria-label": "Standings" });

  function show(game, odds) {
    const { status, move, seats, rules, current_seat } = game;
    const ranked = status === "cancelled" ? seats.some(({ state }) => state === "finished") : move;
    const byRank = order.toSorted((a, b) => seats[a - 1].rank - seats[b - 1].rank);
    for (const [index, seat] of byRank.entries()) {
      const { row } = lanes.get(seat);
      if (element.children[index] !== row) element.insertBefore(row, element.children[index]);
    }
    // A lane that has just changed places must be laid out before its runner can glide.
    element.getBoundingClientRect();
    for (const seat of seats) {
      const { row, rank, name, note, score } = lanes.get(seat.seat);
      row.ariaCurrent = seat.seat === current_seat ? "true" : null;
      row.dataset.state = seat.state;
      row.style.setProperty("--progress", Math.min(seat.score / rules.target, 1));
      fill(rank, ranked ? ordinal(seat.rank) : "–");
      fill(name, h("bdi", seat.name), seatTags(viewer, game, seat));
      fill(score, seat.score);
      fill(note, noteFor(seat, odds));
    }
  }

  return { element, show };
}
