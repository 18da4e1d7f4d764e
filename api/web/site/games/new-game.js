// Custom rules: the form comes from /v1/rulesets, and the odds follow it as it changes.
// The address is #/new/KIND, which may go on /against/USERNAME, /club/ID, or both.
// With nothing after /against/, it is a challenge to someone who is yet to be named.

import { button, form, tabs } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { createGame } from "../../shared/game-actions.js";
import { scoreOdds, turnOrderOdds } from "../../shared/odds.js";
import { explain } from "../../shared/problems.js";
import { unwinnable } from "../../shared/rules-summary.js";
import { inTab } from "../../shared/storage.js";
import { ordinal } from "../../shared/words.js";
import { get, quietly } from "../api.js";
import { clubLink } from "../clubs/link.js";
import { resultsNote } from "../clubs/lookup.js";
import { reloadScreen } from "../navigation.js";
import { viewer } from "../viewer.js";
import { optionFields } from "./option-fields.js";
import { tableFields } from "./table-fields.js";

const TYPING_PAUSE_MS = 350;
const RANKED = {
  three_dice: "Only the classic rules count for the leaderboard and achievements.",
  race: "A race is ranked if it is online with no bots, 15 to 300 seconds a move, a target of 10 to 200, and otherwise these defaults.",
};
const ODDS = {
  three_dice: scoreOdds,
  race: (odds, rules) =>
    unwinnable(rules) ? h("p", unwinnable(rules)) : turnOrderOdds(odds, ordinal),
};

/** What was typed outlasts Back, a reload and a look at another kind's tab. */
function keepDraft(settings, key) {
  const inputs = [...settings.querySelectorAll("[name]:not(button)")];
  const state = (input) => (input.type === "checkbox" ? "checked" : "value");
  const draft = inTab.read(key) ?? {};
  for (const input of inputs.filter(({ name }) => name in draft)) {
    input[state(input)] = draft[input.name];
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }
  settings.addEventListener("input", () =>
    inTab.write(key, Object.fromEntries(inputs.map((input) => [input.name, input[state(input)]]))),
  );
}

function oddsCard(settings, describe, render) {
  const odds = h("div.stack.tight.odds", { "aria-live": "polite" });
  let [pause, latest] = [null, 0];
  async function show(asked) {
    const game = describe();
    const content = await quietly.post("odds", game).then(
      (answer) => render(answer, game.rules),
      (error) => h("p.muted", explain(error)),
    );
    if (asked === latest) fill(odds, content).ariaBusy = null;
  }
  function refresh() {
    odds.ariaBusy = "true";
    clearTimeout(pause);
    pause = setTimeout(show, latest ? TYPING_PAUSE_MS : 0, (latest += 1));
  }
  settings.addEventListener("input", refresh);
  refresh();
  return h("aside.card.stack.sticky", h("h2", "Exact odds"), odds);
}

export async function newGameScreen({ parts: [wanted, ...rest] }) {
  const tail = rest.map((part) => `/${part}`).join("");
  const given = (name) => rest.find((_, index) => index % 2 && rest[index - 1] === name);
  const against = given("against");
  const challenge = against !== undefined;
  const club = given("club") && (await get(`clubs/${given("club")}`));
  const offered = viewer.rulesets.filter(({ max_players }) => !challenge || max_players > 1);
  const ruleset = offered.find(({ kind }) => kind === wanted) ?? offered[0];
  if (!ruleset) throw new Error("This site has no game for several players.");
  const { kind, description, options_schema, max_players } = ruleset;
  const options = optionFields(options_schema);
  const table = max_players > 1 ? tableFields(ruleset, { against, club }) : null;
  const describe = () => ({ kind, players: table?.players(), rules: options.read() });
  const draftKey = `dicehall.draft.${kind}${tail}`;
  function reset() {
    inTab.write(draftKey, null);
    reloadScreen();
  }

  async function start(values) {
    const practice = Boolean(values.practice) || undefined;
    await createGame(viewer, {
      ...describe(),
      ...(await table?.read()),
      club_id: club?.id,
      practice,
    });
  }
  const practise = h("button", { name: "practice", value: "yes" }, "Practise");

  const settings = form(
    "card.stack",
    start,
    h("p.muted", description),
    table && [h("h2", "Table"), table.element],
    options.elements.length > 0 && [h("h2", "Rules"), h("div.fields", options.elements)],
    h("small", RANKED[kind] ?? "Only games with the standard rules and no bots can be ranked."),
    h("div.row", h("button.primary", "Start the game"), practise, button("quiet", "Reset", reset)),
  );
  keepDraft(settings, draftKey);
  const offerPractice = () => (practise.hidden = table?.mayBeRanked() === false);
  settings.addEventListener("input", offerPractice);
  offerPractice();

  const kinds = Object.fromEntries(offered.map((each) => [each.kind, each.name]));
  return h(
    "div.stack.loose",
    h(
      "div.row.spread",
      h("h1", challenge ? "Challenge" : "Custom game"),
      tabs("Game", kinds, kind, (each) => `#/new/${each}${tail}`),
    ),
    club && h("p.muted", "For ", clubLink(club), ". ", resultsNote(club)),
    ODDS[kind]
      ? h("div.columns.sidebar", settings, oddsCard(settings, describe, ODDS[kind]))
      : settings,
  );
}
