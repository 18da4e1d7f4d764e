// Form fields for who plays a new game, and where.

import { botLevelSelect } from "../../shared/bot-level.js";
import { field, numberInput, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { refusal } from "../../shared/problems.js";
import { invitees } from "./invitees.js";

const MOST_BOTS = 7;
const WEEK_SECONDS = 604_800;

/** Items as people type them: with commas or semicolons, and spaces anywhere. */
function itemsOf({ value }, separators) {
  return value
    .split(separators)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** A number field, unless it would offer numbers that do not fit. */
function playersInput(counts) {
  const [least, most] = [counts[0], counts.at(-1)];
  const usual = counts.find((count) => count > 1);
  if (least < most && counts.length > most - least)
    return numberInput("players", usual, least, most);
  return select("players", Object.fromEntries(counts.map((count) => [count, count])), usual);
}

export function tableFields(ruleset, { against, club }) {
  const { player_counts, max_players, has_secrets } = ruleset;
  const places = {
    private: "By invite",
    challenge: "Challenge",
    public: club ? "The club’s lobby" : "Public lobby",
    // People cannot keep secrets on one device. One person with bots plays on it anyway.
    ...(!club && !has_secrets && { local: "This device" }),
  };
  const place = select(
    "place",
    places,
    against !== undefined ? "challenge" : club ? "public" : "private",
  );
  const players = playersInput(player_counts);
  const bots = numberInput("bots", 0, 0, Math.min(MOST_BOTS, max_players - 1));
  const seconds = numberInput("turn_seconds", 60, 1, WEEK_SECONDS);
  const text = { autocomplete: "off", spellcheck: "false" };
  const invite = invitees(against);
  const names = h("input", { ...text, name: "names" });
  const alone = h("small", { role: "status" });

  const people = () => players.value - bots.value;
  const isLocal = () => place.value === "local" || people() === 1;
  const level = botLevelSelect(ruleset);
  const optional = [
    ...(level ? [[field("Bot level", level), () => bots.value > 0]] : []),
    [
      field("Usernames", invite.input, "Or names of recent opponents, with commas between them."),
      () => !isLocal() && place.value === "challenge",
    ],
    [field("Names", names, "Optional, with commas between them."), () => isLocal() && people() > 1],
    [field("Time limit", seconds, "Seconds for each move."), () => !isLocal()],
  ];

  invite.input.addEventListener("input", () => {
    const needed = 1 + invite.count() + Number(bots.value);
    players.value = player_counts.find((count) => count >= Math.max(2, needed)) ?? max_players;
  });

  function showWhatApplies() {
    for (const [label, applies] of optional) label.hidden = label.control.disabled = !applies();
    invite.picks.hidden = invite.input.disabled;
    const overruled = isLocal() && place.value !== "local";
    alone.textContent = overruled ? "You are the only person, so it starts at once." : "";
  }
  const where = field("Where", place);
  where.append(alone);
  const element = h(
    "div.fields",
    { oninput: showWhatApplies, onchange: showWhatApplies },
    where,
    field("Players", players, "Every seat, bots included."),
    field("Bots", bots),
    optional.map(([label]) => [label, label.control === invite.input && invite.picks]),
  );
  showWhatApplies();

  async function read() {
    if (people() < 1) throw refusal("bots", "Leave a seat for yourself: Players counts bots too.");
    const table = { bots: Number(bots.value) };
    if (level && !level.disabled) table.bot_level = level.value;
    if (isLocal()) {
      const given = names.disabled ? [] : itemsOf(names, /[,;，、]/);
      if (!given.length) return table;
      if (given.length !== people()) throw refusal("names", `Give ${people()} names, or none.`);
      const all = given.map((name) => name.normalize("NFKC").toLowerCase());
      if (new Set(all).size < all.length) throw refusal("names", "Give each seat its own name.");
      return { ...table, names: given };
    }
    return {
      ...table,
      seating: "online",
      visibility: place.value === "public" ? "public" : "private",
      turn_seconds: Number(seconds.value),
      invite: invite.input.disabled ? undefined : await invite.ids(),
    };
  }
  const mayBeRanked = () => !Number(bots.value) && (!isLocal() || Number(players.value) === 1);
  return { element, read, mayBeRanked, players: () => Number(players.value) };
}
