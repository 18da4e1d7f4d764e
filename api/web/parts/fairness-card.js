import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { canCheck, findFault, ledger } from "../lib/fairness.js";
import { count } from "../lib/words.js";

export function fairnessCard(live) {
  const body = h("div.stack.tight");
  const commitment = ledger.read(live.game.id)?.commitment ?? live.game.commitment;
  const hash = h("details", h("summary", "Commitment"), h("code", commitment));
  let shownFor;

  live.watch(async () => {
    const phase = live.ended ? live.game.status : "playing";
    if (phase === shownFor) return;
    shownFor = phase;
    fill(body, phase === "finished" ? await verdict(live) : promise(phase), hash);
  });
  return h("section.card.stack.tight.fairness", h("h2", "Fair dice"), body);
}

function promise(phase) {
  if (phase === "cancelled") return h("p.muted", "A cancelled game has no record to check.");
  return h(
    "p.muted",
    "The server has sealed its seed, and each of your rolls mixes in one of yours. ",
    "When the game ends, this page checks every die.",
  );
}

async function verdict(live) {
  const record = await get(`games/${live.game.id}/record`);
  const file = new Blob([JSON.stringify(record, null, 2)], { type: "application/json" });
  const link = { href: URL.createObjectURL(file), download: `dicehall-${record.game_id}.json` };
  return [await check(record, live.events), h("a.button", link, "Download the record")];
}

async function check(record, seen) {
  if (!canCheck) {
    return h(
      "p.muted",
      "Browsers can check dice only over HTTPS. Run dicehall verify on the record.",
    );
  }
  const notes = ledger.read(record.game_id);
  const fault = await findFault(record, notes, seen);
  if (fault) return h("p.verdict.bad", h("strong", "Check failed"), fault);
  const rolled = record.moves.filter((move) => move.faces.length).length;
  if (!rolled) return h("p.muted", "No dice were rolled.");
  const rolls = count(rolled, "roll");
  if (!notes) {
    const limit = "but did not see the commitment before the game ended.";
    return h(
      "p.verdict",
      h("strong", "The record is consistent"),
      `This browser checked ${rolls}, ${limit}`,
    );
  }
  const mine = Object.values(notes.moves).filter(({ faces }) => faces?.length).length;
  const detail = `This browser checked ${rolls} against the sealed seed, ${mine} with a seed of its own.`;
  return h("p.verdict.good", h("strong", "Dice verified"), detail);
}
