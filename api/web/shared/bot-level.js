// The level of each kind's bot, which this browser remembers.

import { select } from "./controls.js";
import { inBrowser } from "./storage.js";
import { sentenceCase } from "./words.js";

const keyOf = (kind) => `dicehall.bot_level.${kind}`;

export function lastBotLevel({ kind, bot_levels }) {
  return bot_levels.find((level) => level === inBrowser.read(keyOf(kind))) ?? "normal";
}

export function rememberBotLevel({ kind }, level) {
  inBrowser.write(keyOf(kind), level);
}

/** Null if the kind's levels are all alike. */
export function botLevelSelect(ruleset) {
  const levels = ruleset.bot_levels.map((level) => [level, sentenceCase(level)]);
  if (levels.length < 2) return null;
  // It has no name, or a form's draft would overrule the choice that was last made.
  const element = select(null, Object.fromEntries(levels), lastBotLevel(ruleset));
  element.addEventListener("change", () => rememberBotLevel(ruleset, element.value));
  return element;
}
