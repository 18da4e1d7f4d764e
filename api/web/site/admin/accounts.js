import { button, field, form } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { dateAndTime } from "../../shared/words.js";
import { decoded } from "../links.js";
import { badge, entry, pagedList } from "../lists.js";
import { changeUsername, deleteAccount, rename, setFlag } from "./powers.js";

function accountEntry(account) {
  const { display_name, username, created_at, admin, guest, external } = account;
  const { banned, muted, ranked } = account;
  function power(label, use) {
    return button("", label, async () => {
      const changed = await use(account, label);
      if (!changed) return;
      const place = powers.findIndex(({ textContent }) => textContent === label);
      const fresh = accountEntry(changed);
      item.replaceWith(fresh);
      fresh.querySelectorAll("button")[place].focus();
    });
  }
  const powers = [
    power("Rename", () => rename(account)),
    power("Change username", () => changeUsername(account)),
    power(muted ? "Unmute" : "Mute", setFlag),
    power(ranked ? "Unrank" : "Rerank", setFlag),
    power(banned ? "Unban" : "Ban", setFlag),
    button("quiet", "Delete", async () => (await deleteAccount(account)) && item.remove()),
  ];
  const marks = [
    admin && badge("Admin", "good"),
    banned && badge("Banned", "gold"),
    muted && badge("Muted", "gold"),
    !ranked && badge("Unranked", "gold"),
  ];
  const origin = external ? "made by a club's key" : guest ? "guest since" : "since";
  const detail = `@${username} · ${origin} ${dateAndTime(created_at)}`;
  const games = h("a.button", { href: `#/admin/games/of/${account.id}` }, "Ranked games");
  const item = entry([h("bdi", display_name), marks], detail, games, powers);
  return item;
}

export async function accountsView([wanted]) {
  const results = h("div");
  async function search({ q }) {
    q = q.trim().replace(/^@/, "");
    fill(
      results,
      await pagedList("entries", "No such account.", "admin/users", { q }, accountEntry),
    );
  }
  const value = decoded(wanted);
  await search({ q: value });
  const input = h("input", { type: "search", name: "q", value, maxlength: 100 });
  return h(
    "section.card.stack",
    form("inline", search, field("Name or id", input), h("button", "Find")),
    results,
  );
}
