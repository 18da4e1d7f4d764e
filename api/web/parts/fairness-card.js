import { get } from "../lib/api.js";
import { fill, h, jsonFile } from "../lib/dom.js";
import { canCheck, findFault } from "../lib/fairness.js";
import { acknowledged, ledger } from "../lib/ledger.js";
import { sleep } from "../lib/time.js";
import { count } from "../lib/words.js";
import { button } from "./controls.js";

const RETRY_MS = 1500;
const PROMISE =
  "The server has sealed its seed, and each of your rolls mixes in one of yours. " +
  "When the game ends, this page checks every die.";

export function fairnessCard(live) {
  const body = h("div.stack.tight");
  const commitment = ledger.read(live.game.id)?.commitment ?? live.game.commitment;
  const hash = h("details", h("summary", "Commitment"), h("code", commitment));
  const say = (text, ...more) => fill(body, h("p.muted", text), more);
  const fetchRecord = () => get(`games/${live.game.id}/record`);
  let [shownFor, fetching] = [null, null];

  async function check() {
    const checking = shownFor;
    say("Checking the dice…");
    let record;
    try {
      record = await (fetching ??= fetchRecord().catch(() => sleep(RETRY_MS).then(fetchRecord)));
    } catch {
      fetching = null;
      return say(
        "The record did not arrive, so nothing is checked.",
        button("", "Check again", check),
      );
    }
    const outcome = await verdict(record, live);
    const download = h("a.button", jsonFile(record, live.game.id), "Download the record");
    if (checking === shownFor) fill(body, outcome, download);
  }

  live.watch(() => {
    const { status } = live.game;
    // Whatever else the page comes to show of a finished game is checked too.
    const phase = status === "finished" && live.caughtUp ? live.sights.size : status;
    if (phase === shownFor) return;
    shownFor = phase;
    if (typeof phase === "number") check();
    else say(status === "cancelled" ? "A cancelled game has no record to check." : PROMISE);
  });
  return h("section.card.stack.tight.fairness", h("h2", "Fair dice"), body, hash);
}

async function verdict(record, { game, events, sights }) {
  if (!canCheck) {
    const advice = "Browsers can check dice only over HTTPS. Run dicehall verify on the record.";
    return h("p.muted", advice);
  }
  const notes = ledger.read(game.id);
  const shown = { gameId: game.id, notes, events, sights: [...sights].map((s) => JSON.parse(s)) };
  const fault = await findFault(record, shown);
  if (fault) return h("p.verdict.bad", h("strong", "Check failed"), fault);
  const rolled = record.moves.filter((move) => move.faces.length).length;
  if (!rolled) return h("p.muted", "No dice were rolled.");

  const checked = `This browser checked ${count(rolled, "roll")}`;
  const doubt = notes?.rewound
    ? "the server took back some moves, so it may have foreseen their dice"
    : !notes?.commitment && "did not see the commitment before the game ended";
  const mine = acknowledged(notes).filter(([move]) => record.moves[move - 1].faces.length).length;
  const unchecked = "view" in game ? "the board and the scores follow" : "the scores follow";
  return [
    doubt
      ? h("p.verdict", h("strong", "The record is consistent"), `${checked}, but ${doubt}.`)
      : h(
          "p.verdict.good",
          h("strong", "Dice verified"),
          `${checked} against the sealed seed, ${mine} with a seed of its own.`,
        ),
    h(
      "small",
      `Not checked: that the moves were legal and ${unchecked} from them `,
      "(dicehall verify replays the record), or that anyone really ran out of time.",
    ),
  ];
}
