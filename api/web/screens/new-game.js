// Custom rules: the form comes from /v1/rulesets, and the odds follow it as it changes.

import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { kindName, ordinal } from "../lib/words.js";
import { explain, field, form, select, tabs } from "../parts/controls.js";
import { createGame } from "../parts/game-actions.js";
import { scoreOdds, turnOrderOdds } from "../parts/odds.js";
import { optionFields } from "../parts/option-fields.js";

const TYPING_PAUSE_MS = 350;
const PLACES = {
  private: "By invite",
  public: "Public lobby",
  local: "This device",
};

const RANKED = {
  three_dice: "Only the classic rules count for the leaderboard and achievements.",
  race: "A race is ranked if it is online with no bots, 15 to 300 seconds a roll, a target of 10 to 200, and otherwise these defaults.",
};

function raceTable() {
  const number = (name, value, min, max) =>
    h("input", { type: "number", name, value, min, max, required: true });
  const place = select("place", PLACES, "private");
  const players = number("players", 2, 1, 100);
  const bots = number("bots", 0, 0, 7);
  const seconds = number("turn_seconds", 60, 1, 604800);
  place.addEventListener("change", () => (seconds.disabled = place.value === "local"));
  const online = () => ({
    seating: "online",
    visibility: place.value,
    turn_seconds: seconds.value,
  });
  return {
    elements: [
      field("Where", place),
      field("Seconds a roll", seconds),
      field("Players", players, "Every seat, bots included."),
      field("Bots", bots),
    ],
    players: () => players.value,
    read: () => ({ bots: bots.value, ...(place.value === "local" ? {} : online()) }),
  };
}

export async function newGameScreen({ parts: [wanted] }) {
  const { items } = await get("rulesets");
  const { kind, description, options_schema } =
    items.find((each) => each.kind === wanted) ?? items[0];
  const options = optionFields(options_schema);
  const table = kind === "race" ? raceTable() : null;
  const describe = () => ({ kind, players: table?.players(), rules: options.read() });
  const odds = h("div.stack.tight", { "aria-live": "polite" }, h("p.muted", "Working them out…"));

  const settings = form(
    "card.stack",
    () => createGame({ ...describe(), ...table?.read() }),
    h("p.muted", description),
    table && [h("h2", "Table"), h("div.fields", table.elements)],
    h("h2", "Rules"),
    h("div.fields", options.elements),
    h("small", RANKED[kind]),
    h("button.primary", "Start the game"),
  );

  let [pause, latest] = [null, 0];
  async function showOdds() {
    const asked = (latest += 1);
    const content = settings.checkValidity()
      ? await post("odds", describe()).then(
          (answer) =>
            answer.seats ? turnOrderOdds(answer, ordinal) : scoreOdds(answer, options.read()),
          (error) => h("p.muted", explain(error)),
        )
      : h("p.muted", "A value is out of range.");
    if (asked === latest) fill(odds, content);
  }
  settings.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(showOdds, TYPING_PAUSE_MS);
  });
  showOdds();

  const kinds = Object.fromEntries(items.map((each) => [each.kind, kindName(each.kind)]));
  return h(
    "div.stack.loose",
    h(
      "div.row.spread",
      h("h1", "Custom game"),
      tabs("Game", kinds, kind, (each) => `#/new/${each}`),
    ),
    h("div.columns.sidebar", settings, h("aside.card.stack.sticky", h("h2", "Exact odds"), odds)),
  );
}
