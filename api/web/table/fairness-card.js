import { canVerify } from "../client.js";
import { button } from "../shared/controls.js";
import { h, jsonFile, refiller, setText } from "../shared/dom.js";
import { count } from "../shared/words.js";
import { isClassic } from "./sentences.js";

const PROMISE =
  "The server has sealed its seed, and each of your rolls mixes in one of yours. " +
  (canVerify
    ? "When the game ends, this page checks every die."
    : "Without HTTPS this page cannot check the dice, but it offers the record when the game ends.");
const LEFT_OUT =
  " That leaves out the faces on the board, and the sentences, which the game’s own code writes: compare them below.";
/** By the reason for which nothing was checked. */
const UNCHECKED = {
  unfinished: PROMISE,
  cancelled: "A cancelled game has no record to check.",
  no_record: "The record did not arrive, so nothing is checked.",
  no_https: "Browsers can check dice only over HTTPS. Run dicehall verify on the record.",
};
/** By the reason for which a record that holds together still proves nothing. */
const DOUBTS = {
  rewound: "the server took back some moves, so it may have foreseen their dice",
  restored: "the game was restored, so its seed may have been known",
  unseen: "did not see the commitment before the game ended",
};

/** `live` is a LiveGame, or the `whole` of a Replay. */
export function fairnessCard(live) {
  const [body, commitment] = [h("div.stack.tight"), h("code", live.game.commitment)];
  const refill = refiller(body);
  let [checks, file] = [0, null];
  live.signal.addEventListener("abort", () => file && URL.revokeObjectURL(file.href));

  async function check() {
    const [mine, { game }] = [(checks += 1), live];
    const result = await live.viewer.hall.verify(game);
    if (mine !== checks || live.signal.aborted) return;
    const { record, rolls, ...summary } = result;
    if (record) file ??= jsonFile(record, game.id);
    setText(commitment, result.commitment ?? "");
    refill([summary, rolls.length, game.seats.map(({ name }) => name)], () => [
      verdict(result, game),
      result.reason === "no_record" && button("", "Check again", check),
      record && h("a.button", file, "Download the record"),
    ]);
  }

  let status = null;
  live.watch(() => {
    const finished = live.game.status === "finished";
    const changed = status !== live.game.status;
    status = live.game.status;
    if (changed && finished) refill("checking", () => h("p.muted", "Checking the dice…"));
    // Whatever else the page comes to show of a finished game is checked too.
    if (finished ? live.caughtUp : changed) check();
  });
  const hash = h("details", h("summary", "Commitment"), commitment);
  return h("section.card.stack.tight.fairness", h("h2", "Fair dice"), body, hash);
}

/** For a game whose board the check cannot read, the faces that it did check. */
function checkedRolls(rolls, { seats }) {
  const line = ({ move, seat, faces }) =>
    h("li", `Move ${move}, `, h("bdi", seats[seat - 1].name), `: ${faces.join(", ")}`);
  const list = h("ol.feed", { tabindex: 0, "aria-label": "Checked rolls" }, rolls.map(line));
  return h("details", h("summary", "The rolls that were checked"), list);
}

function verdict({ verdict, problems, reason, rolls, ownRolls }, game) {
  if (verdict === "failed")
    return h("p.verdict.bad", h("strong", "Check failed"), problems.join(" "));
  if (reason in UNCHECKED) return h("p.muted", UNCHECKED[reason]);
  if (!rolls.length) return h("p.muted", "No dice were rolled.");

  const checked = `This browser checked ${count(rolls.length, "roll")}`;
  const drawn = !isClassic(game);
  const leftOut = drawn && LEFT_OUT;
  return [
    verdict === "verified"
      ? h(
          "p.verdict.good",
          h("strong", drawn ? "Rolls verified" : "Dice verified"),
          `${checked} against the sealed seed, ${ownRolls} with a seed of its own.`,
          leftOut,
        )
      : h(
          "p.verdict",
          h("strong", "The record is consistent"),
          `${checked}, but ${DOUBTS[reason]}.`,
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
