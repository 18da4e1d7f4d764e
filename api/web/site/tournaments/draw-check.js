// The check of a tournament's draw against the seed that the server committed to.

import { verifyDraw } from "../../client.js";
import { fill, h } from "../../shared/dom.js";
import { inTab } from "../../shared/storage.js";

const PROMISE = "The server has committed to the seed of the draw. Your browser checks it later.";

async function verdict(tournament, noted) {
  const { verdict, problems } = await verifyDraw(tournament, noted);
  if (verdict === "unchecked") return h("p", "Browsers can check the draw only over HTTPS.");
  return verdict === "failed"
    ? h("p.verdict.bad", h("strong", "The draw is wrong"), problems.join(" "))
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
