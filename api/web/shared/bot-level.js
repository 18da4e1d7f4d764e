import { select } from "./controls.js";
import { inBrowser } from "./storage.js";
import { sentenceCase } from "./words.js";

/** The choice of a kind's bot, which this browser remembers. Null if its levels are all alike. */
export function botLevelSelect({ kind, bot_levels: levels }) {
  if (levels.length < 2) return null;
  const key = `dicehall.bot_level.${kind}`;
  const chosen = levels.find((level) => level === inBrowser.read(key)) ?? "normal";
  // It has no name, or a form's draft would overrule the choice that was last made.
  const element = select(null, Object.fromEntries(levels.map((l) => [l, sentenceCase(l)])), chosen);
  element.addEventListener("change", () => inBrowser.write(key, element.value));
  return element;
}
