import { doneIf, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dateAndTime } from "../lib/words.js";
import { cancelGame, removeLine, rename, setFlag } from "./admin-powers.js";
import { button } from "./controls.js";
import { badge, pagedList } from "./lists.js";

export function accountLink(id, name) {
  return h("a", { href: `#/admin/accounts/${id}` }, h("bdi", name));
}

function reportCard(report) {
  const { id, user_id, display_name, reason, game_id, seq, text } = report;
  const account = { id: user_id, display_name };
  function power(label, done, use) {
    const element = button("", label, async () => {
      if (!(await use())) return;
      element.replaceWith(badge(done, "good"));
      close.focus();
    });
    return element;
  }
  const close = button("primary", "Close the report", async () => {
    await post(`admin/reports/${id}/close`).catch(doneIf("not_found"));
    (item.nextElementSibling ?? document.querySelector("h1")).focus();
    item.remove();
  });
  const item = h(
    "li.card.stack.tight",
    { tabindex: -1 },
    h("h2", accountLink(user_id, display_name)),
    seq && h("blockquote", text ? h("bdi", text) : h("em.muted", "The message is gone.")),
    h("p", accountLink(report.reporter_id, report.reporter_name), " says: ", h("bdi", reason)),
    h("small", dateAndTime(report.created_at)),
    h(
      "div.row.actions",
      text ? power("Remove the message", "Removed", () => removeLine(report, reason)) : null,
      power("Rename", "Renamed", () => rename(account, reason)),
      power("Mute", "Muted", () => setFlag(account, "Mute", reason)),
      power("Ban", "Banned", () => setFlag(account, "Ban", reason)),
      game_id && power("Cancel the game", "Cancelled", () => cancelGame(game_id, reason)),
      close,
    ),
  );
  return item;
}

export function reportsView() {
  return pagedList("stack.reports", "No report is open.", "admin/reports", {}, reportCard);
}
