// Fetches a finished game's record, and gives the verdict on it.

import { DicehallError } from "../errors.js";
import { sleep } from "../waiting.js";
import { canVerify, seederOf } from "./dice.js";
import { findFault } from "./record.js";

const RETRY_MS = 1500;
// Records are large, and only a game that is on screen is checked twice.
const RECORDS_KEPT = 8;

const WHY_UNCHECKED = {
  unfinished: "The game has not ended.",
  cancelled: "A cancelled game has no record to check.",
  no_record: "The record did not arrive, so nothing is checked.",
  no_https: "Browsers can check dice only over HTTPS. Run dicehall verify on the record.",
  rewound: "The server took back some moves, so it may have foreseen their dice.",
  restored: "The game was restored, so its seed may have been known.",
  unseen: "The commitment was not seen before the game ended.",
};

export class Verifier {
  #hall;
  #ledger;
  #records = new Map();

  constructor(hall, ledger) {
    this.#hall = hall;
    this.#ledger = ledger;
  }

  async verify(game) {
    if (!game?.status) throw new TypeError("verify takes a game, as the API gave it.");
    const { reason = null, record = null, rolls = [], ownRolls = 0 } = await this.#check(game);
    const { fault, commitment = game.commitment } = this.#ledger.notesOn(game.id);
    const details = { commitment, record, rolls, ownRolls };
    if (fault) return { verdict: "failed", problems: [fault], reason: null, ...details };
    const problems = reason ? [WHY_UNCHECKED[reason]] : [];
    return { verdict: reason ? "unchecked" : "verified", problems, reason, ...details };
  }

  /** A fault goes into the ledger. */
  async #check(game) {
    if (game.status === "cancelled") return { reason: "cancelled" };
    if (game.status !== "finished") return { reason: "unfinished" };
    this.#ledger.seePosition(game);
    let record, seen, simultaneous;
    try {
      [record] = await Promise.all([this.#recordOf(game), this.#readLog(game)]);
      seen = this.#ledger.evidence(game);
      const overtaken = seen.ownMoves.some(({ number, expected }) => expected < number);
      simultaneous = overtaken && (await this.#isSimultaneous(game.kind));
    } catch (error) {
      if (!(error instanceof DicehallError)) throw error;
      return { reason: "no_record" };
    }
    if (!canVerify) return { reason: "no_https", record };

    const fault = await findFault(record, seen, { simultaneous });
    if (fault) {
      this.#ledger.noteFault(game.id, fault);
      return { record };
    }
    const rolls = record.moves.filter(({ faces }) => faces.length);
    const own = new Set(seen.ownMoves.map(({ number }) => number - 1));
    const ownRolls = rolls.filter(({ move }) => own.has(seederOf(record.moves, move - 1))).length;
    return { reason: doubtAbout(game, this.#ledger.notesOn(game.id)), record, rolls, ownRolls };
  }

  #recordOf({ id, finished_at }) {
    // After a restore, a game can end a second time.
    const key = `${id} ${Date.parse(finished_at)}`;
    if (!this.#records.has(key)) {
      const fetchRecord = () => this.#hall.get(`games/${id}/record`);
      const record = fetchRecord().catch(() => sleep(RETRY_MS).then(fetchRecord));
      record.catch(() => this.#records.delete(key));
      this.#records.set(key, record);
      if (this.#records.size > RECORDS_KEPT)
        this.#records.delete(this.#records.keys().next().value);
    }
    return this.#records.get(key);
  }

  /** The ledger notes the events as they pass. After a rewind, any that it has may be lost ones. */
  async #readLog({ id, last_event }) {
    const after = this.#ledger.notesOn(id).rewound ? 0 : this.#ledger.seenUpTo(id);
    if (after < last_event) await this.#hall.events(id, after);
  }

  async #isSimultaneous(kind) {
    for await (const ruleset of this.#hall.list("rulesets")) {
      if (ruleset.kind === kind) return ruleset.simultaneous;
    }
    return false;
  }
}

function doubtAbout({ notice }, { rewound, commitment }) {
  if (rewound) return "rewound";
  if (notice === "restored") return "restored";
  return commitment ? null : "unseen";
}
