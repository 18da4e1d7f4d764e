// The check of a tournament's draw against the seed that the server committed to.

import { fill, h } from "../../shared/dom.js";
import { canCheck, commitmentOf, orderFrom } from "../../lib/fairness.js";
import { inTab } from "../../shared/storage.js";

const PROMISE = "The server has committed to the seed of the draw. Your browser checks it later.";

async function faultOf({ id, server_seed, commitment, entrants, rounds }, noted) {
  const hash = await commitmentOf({ server_seed });
  if (hash !== commitment || hash !== noted) {
    return "The seed is not the one that the server committed to.";
  }
  const order = await orderFrom({ server_seed, game_id: id }, entrants.length);
  const drawn = order.map((number) => entrants[number - 1].user_id);
  // The first in the draw get the byes.
  const byes = 2 * rounds[0].length - drawn.length;
  const places = drawn.flatMap((user_id, index) => (index < byes ? [user_id, null] : user_id));
  if (`${places}` !== `${rounds[0].map(({ user_ids }) => user_ids)}`) {
    return "The first round does not follow from the seed.";
  }
}

async function verdict(tournament, noted) {
  if (!canCheck) return h("p", "Browsers can check the draw only over HTTPS.");
  const fault = await faultOf(tournament, noted).catch(() => "The seed is damaged.");
  return fault
    ? h("p.verdict.bad", h("strong", "The draw is wrong"), fault)
    : h("p.verdict.good", h("strong", "Draw verified"), "It follows from the committed seed.");
}

export function drawCheck({ id, commitment }) {
  const key = `dicehall.draw.${id}`;
  const noted = inTab.read(key) ?? commitment;
  inTab.write(key, noted);
  const result = h("div", h("p.muted", PROMISE));
  const details = h("details", h("summary", "Commitment"), h("code", noted));
  const element = h("section.card.stack.tight.fairness", h("h2", "Fair draw"), result, details);
  let checked = false;
  async function show(tournament) {
    element.hidden = tournament.status === "cancelled" && !tournament.rounds.length;
    if (checked || !tournament.rounds.length) return;
    checked = true;
    fill(result, await verdict(tournament, noted));
  }
  return { element, show };
}
