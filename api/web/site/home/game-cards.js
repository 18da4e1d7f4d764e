// A card for each game of the site: one main button, and the same few other ways to play.

import { lastBotLevel, rememberBotLevel } from "../../shared/bot-level.js";
import { button } from "../../shared/controls.js";
import { diceRow } from "../../shared/dice.js";
import { h, icon } from "../../shared/dom.js";
import { createGame, playNow } from "../../shared/game-actions.js";
import { sentenceCase } from "../../shared/words.js";
import { go } from "../navigation.js";
import { ask, viewer } from "../viewer.js";

/** The two games that have screens of their own get the large cards. */
export const CLASSICS = new Map([
  [
    "three_dice",
    {
      faces: [1, 3, 5],
      pitch: "Roll them in any order. Rising dice score their sum, falling dice their product.",
    },
  ],
  [
    "race",
    {
      faces: [6],
      pitch: "First to the target wins. A 6 rolls again; two 1s in a row miss a turn.",
      table: { players: 4, rules: { target: 30 } },
    },
  ],
]);

const ICONS = {
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2.5 13v3M21.5 13v3",
  friend: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 19a6 5 0 0 1 12 0M18 8v6M15 11h6",
  alone: "M12 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M6 19a6 5 0 0 1 12 0",
  practice: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5z",
};

/** The settings of a game for the fewest who make a contest. */
function tableOf({ kind, player_counts }) {
  return { kind, players: player_counts.find((count) => count > 1), ...CLASSICS.get(kind)?.table };
}

function againstBots(ruleset) {
  const table = tableOf(ruleset);
  return { ...table, bots: table.players - 1 };
}

function alone({ kind, max_players }) {
  return { kind, players: max_players > 1 ? 1 : undefined };
}

/** Resolves to the value of the chosen `[label, value]`. The `usual` one has the focus. */
function choose(title, choices, usual) {
  const choice = (close, [label, value]) =>
    h(
      value === usual ? "button.primary" : "button",
      { autofocus: value === usual, onclick: () => close(value) },
      label,
    );
  return ask(title, (close) => [
    h(
      "div.stack.tight",
      choices.map((each) => choice(close, each)),
    ),
    button("quiet", "Close", () => close()),
  ]);
}

async function playBot(ruleset) {
  const { name, bot_levels } = ruleset;
  if (bot_levels.length < 2) return createGame(viewer, againstBots(ruleset));
  const levels = bot_levels.map((level) => [sentenceCase(level), level]);
  const bot_level = await choose(`${name}: which bot?`, levels, lastBotLevel(ruleset));
  if (!bot_level) return;
  rememberBotLevel(ruleset, bot_level);
  await createGame(viewer, { ...againstBots(ruleset), bot_level });
}

async function playFriend(ruleset) {
  const ways = [
    ["Get a link to send", "link"],
    ["Challenge by name", "name"],
  ];
  const way = await choose(`${ruleset.name} with a friend`, ways, "link");
  if (way === "name") go(`new/${ruleset.kind}/against/`);
  if (way === "link") await createGame(viewer, { ...tableOf(ruleset), seating: "online" });
}

function waysToPlay(ruleset, style) {
  const { kind, name, player_counts, max_players, board } = ruleset;
  const [sociable, solo] = [max_players > 1, player_counts.includes(1)];
  const start = (settings) => () => createGame(viewer, settings);
  const way = (picture, label, action) => button("quiet", [icon(ICONS[picture]), label], action);
  const practice = { ...(solo ? alone(ruleset) : againstBots(ruleset)), practice: true };
  return [
    sociable
      ? button(style, "Play now", () => playNow(viewer, kind))
      : button(style, `Play ${name.toLowerCase()}`, start(alone(ruleset))),
    h(
      "div.ways",
      sociable && way("bot", "Play a bot", () => playBot(ruleset)),
      sociable && way("friend", "Play a friend", () => playFriend(ruleset)),
      sociable && solo && board !== "wins" && way("alone", "Play alone", start(alone(ruleset))),
      way("practice", "Practise", start(practice)),
    ),
  ];
}

function gameCard(ruleset) {
  const { kind, name, description } = ruleset;
  const classic = CLASSICS.get(kind);
  return h(
    `section.${classic ? "felt" : "card"}.stack.offer`,
    { "aria-label": name },
    h(
      "div.row.heading",
      classic && diceRow(classic.faces, { skin: viewer.me.dice_skin }),
      h("h2", name),
      h("a.button.quiet.custom", { href: `#/new/${kind}` }, "Custom"),
    ),
    h("p", classic?.pitch ?? description),
    waysToPlay(ruleset, classic ? "gold" : "primary"),
  );
}

export function gameCards() {
  const classics = viewer.rulesets.filter(({ kind }) => CLASSICS.has(kind));
  const others = viewer.rulesets.filter(({ kind }) => !CLASSICS.has(kind));
  return [
    classics.length > 0 && h("div.columns.even", classics.map(gameCard)),
    others.length > 0 && h("div.offers", others.map(gameCard)),
  ];
}
