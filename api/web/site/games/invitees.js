// The field that names whom to challenge: by username, or from among recent opponents.

import { button } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { blockedIds } from "../../shared/player-menu.js";
import { refusal } from "../../shared/problems.js";
import { get } from "../api.js";
import { opponents, viewer } from "../viewer.js";

const MOST_RECENT = 8;
const SEPARATORS = /[,;，、]/g;

/** Their ids, by a name that is each one's own and can stand in a list. */
async function recentOpponents() {
  const [{ items }, blocked] = await Promise.all([get("games", { limit: 30 }), blockedIds(viewer)]);
  const names = new Map(items.flatMap(opponents).map(({ user_id, name }) => [user_id, name]));
  const found = new Map();
  for (const [id, name] of [...names].filter(([id]) => !blocked.has(id)).slice(0, MOST_RECENT)) {
    const plain = name.replace(SEPARATORS, " ").trim();
    found.set(found.has(plain) ? `${plain} (${found.size + 1})` : plain, id);
  }
  return found;
}

async function idOfUsername(username) {
  const { items } = await get("users", { username }).catch((error) =>
    error.code === "invalid_request" ? { items: [] } : Promise.reject(error),
  );
  return items[0]?.id;
}

export function invitees(value) {
  const text = { autocomplete: "off", spellcheck: "false", autocapitalize: "none" };
  const input = h("input", { ...text, name: "invite", value, required: true });
  const picks = h("div.row", { role: "group", "aria-label": "Recent opponents" });
  const picked = new Set();
  let recent = new Map();
  const loaded = recentOpponents().then(
    (found) => {
      recent = found;
      fill(
        picks,
        [...recent.keys()].map((name) => button("", h("bdi", name), () => pick(name))),
      );
    },
    // Usernames can still be typed.
    () => {},
  );

  const recentId = (typed) =>
    recent.get(typed) ??
    [...recent].find(([name]) => name.toLowerCase() === typed.toLowerCase())?.[1];

  /** A space parts two usernames, but not the words of an opponent's name. */
  function names() {
    const items = input.value.split(SEPARATORS).map((item) => item.trim());
    const all = items.flatMap((item) => (recentId(item) ? [item] : item.split(/\s+/)));
    return [...new Set(all.filter(Boolean))];
  }

  function pick(name) {
    picked.add(name);
    input.value = [...new Set([...names(), name])].join(", ");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A username comes before a typed name, which anyone may take. */
  async function idOf(name) {
    const id = (!picked.has(name) && (await idOfUsername(name))) || recentId(name);
    if (!id) throw refusal("invite", `Nobody has the username ${name.replace(/^@/, "")}.`);
    return id;
  }

  const ids = () => loaded.then(() => Promise.all(names().map(idOf)));
  return { input, picks, ids, count: () => names().length };
}
