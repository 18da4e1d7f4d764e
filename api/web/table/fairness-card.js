import { get } from "../site/api.js";
import { fill, h, jsonFile } from "../shared/dom.js";
import { canCheck, findFault, seederOf } from "../lib/fairness.js";
import { acknowledged, ledger, upToMove } from "../lib/ledger.js";
import { isClassic } from "./sentences.js";
import { sleep } from "../shared/time.js";
import { count } from "../shared/words.js";
import { button } from "../shared/controls.js";

const RETRY_MS = 1500;
const PROMISE =
  "The server has sealed its seed, and each of your rolls mixes in one of yours. " +
  (canCheck
    ? "When the game ends, this page checks every die."
    : "Without HTTPS this page cannot check the dice, but it offers the record when the game ends.");
const LEFT_OUT =
  " That leaves out the faces on the board, and the sentences, which the game’s own code writes: compare them below.";

/** `live` is a LiveGame, or the `whole` of a Replay. */
export function fairnessCard(live) {
  const body = h("div.stack.tight");
  const commitment = ledger.read(live.game.id)?.commitment ?? live.game.commitment;
  const hash = h("details", h("summary", "Commitment"), h("code", commitment));
  const say = (text, ...more) => fill(body, failure(live.game) ?? h("p.muted", text), more);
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
    const ready = status === "finished" && live.caughtUp;
    const rolls = ready && live.events.filter(({ move, faces }) => move || faces).length;
    const phase = ready ? `${live.sights.size} ${rolls} ${live.revision}` : status;
    if (phase === shownFor) return;
    shownFor = phase;
    if (ready) check();
    else say(status === "cancelled" ? "A cancelled game has no record to check." : PROMISE);
  });
  return h("section.card.stack.tight.fairness", h("h2", "Fair dice"), body, hash);
}

function failure({ id }) {
  const fault = ledger.read(id)?.fault;
  return fault && h("p.verdict.bad", h("strong", "Check failed"), fault);
}

/** Moves that followed a restored backup were lost, and may since have been made otherwise. */
function notesOn(game, events) {
  const notes = ledger.read(game.id);
  const restored = events.findIndex(({ type }) => type === "restored");
  if (!notes || game.notice !== "restored" || restored < 0) return notes;
  return upToMove(notes, events.slice(0, restored).findLast(({ move }) => move)?.move ?? 0);
}

function doubtAbout(game, notes) {
  if (notes?.rewound) return "the server took back some moves, so it may have foreseen their dice";
  if (game.notice === "restored") return "the game was restored, so its seed may have been known";
  return !notes?.commitment && "did not see the commitment before the game ended";
}

/** For a game whose board the check cannot read, the faces that it did check. */
function checkedRolls(rolls, { seats }) {
  const line = ({ move, seat, faces }) =>
    h("li", `Move ${move}, `, h("bdi", seats[seat - 1].name), `: ${faces.join(", ")}`);
  const list = h("ol.feed", { tabindex: 0, "aria-label": "Checked rolls" }, rolls.map(line));
  return h("details", h("summary", "The rolls that were checked"), list);
}

async function verdict(record, live) {
  const [game, events, sights] = [live.game, [...live.events], live.sights];
  if (!canCheck) {
    const advice = "Browsers can check dice only over HTTPS. Run dicehall verify on the record.";
    return h("p.muted", advice);
  }
  const notes = notesOn(game, events);
  const shown = { gameId: game.id, notes, events, sights: [...sights].map((s) => JSON.parse(s)) };
  const fault = await findFault(record, shown);
  if (fault) ledger.noteFault(game.id, fault);
  if (failure(game)) return failure(game);
  const rolls = record.moves.filter((move) => move.faces.length);
  if (!rolls.length) return h("p.muted", "No dice were rolled.");

  const checked = `This browser checked ${count(rolls.length, "roll")}`;
  const doubt = doubtAbout(game, notes);
  const made = new Set(acknowledged(notes).map(([move]) => move - 1));
  const mine = rolls.filter(({ move }) => made.has(seederOf(record.moves, move - 1))).length;
  const drawn = !isClassic(game);
  const leftOut = drawn && LEFT_OUT;
  return [
    doubt
      ? h(
          "p.verdict",
          h("strong", "The record is consistent"),
          `${checked}, but ${doubt}.`,
          leftOut,
        )
      : h(
          "p.verdict.good",
          h("strong", drawn ? "Rolls verified" : "Dice verified"),
          `${checked} against the sealed seed, ${mine} with a seed of its own.`,
          leftOut,
        ),
    drawn && checkedRolls(rolls, game),
    h(
      "small",
      "Not checked: that the moves were legal and the scores follow from them ",
      "(dicehall verify replays the record), or that anyone really ran out of time. ",
      "Names, chat, odds, analysis, awards and what the game counts for are the site’s word.",
    ),
  ];
}
