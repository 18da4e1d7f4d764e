import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { dateAndTime } from "../../shared/words.js";
import { post } from "../api.js";
import { badge, pagedList } from "../lists.js";
import { cancelGame, changeUsername, removeLine, rename, setFlag } from "./powers.js";

// Never the reporter's words, as the reported player can read a reason in their export.
const WHY = "After a report";

export function accountLink(id, name) {
  return h("a", { href: `#/admin/accounts/${id}` }, h("bdi", name));
}

function reportCard(report) {
  const { id, user_id, display_name, reason, game_id, seq, text } = report;
  const { account, game_status, line_removed } = report;
  function power(label, done, isDone, use) {
    if (isDone) return badge(done, "good");
    const element = button("", label, async () => {
      if (!(await use())) return;
      element.replaceWith(badge(done, "good"));
      close.focus();
    });
    return element;
  }
  const accountPowers = () => [
    power("Rename", "Renamed", account.display_name !== display_name, () => rename(account, WHY)),
    power("Change username", "Username changed", false, () => changeUsername(account, WHY)),
    power("Mute", "Muted", account.muted, () => setFlag(account, "Mute", WHY)),
    power("Ban", "Banned", account.banned, () => setFlag(account, "Ban", WHY)),
  ];
  const close = button("primary", "Close the report", async () => {
    await post(`admin/reports/${id}/close`).catch(doneIf("not_found"));
    (item.nextElementSibling ?? document.querySelector("h1")).focus();
    item.remove();
  });
  const item = h(
    "li.card.stack.tight",
    { tabindex: -1 },
    h("h2", accountLink(user_id, display_name)),
    account && h("small", `@${account.username}`),
    seq && h("blockquote", text ? h("bdi", text) : h("em.muted", "The message is gone.")),
    h("p", accountLink(report.reporter_id, report.reporter_name), " says: ", h("bdi", reason)),
    h("small", dateAndTime(report.created_at)),
    h(
      "div.row.actions",
      game_status && h("a.button", { href: `#/admin/games/${game_id}` }, "The game and its chat"),
      seq && power("Remove the message", "Removed", line_removed, () => removeLine(report, WHY)),
      account ? accountPowers() : badge("Account deleted"),
      game_status === "finished" && badge("The game has finished"),
      game_status &&
        game_status !== "finished" &&
        power("Cancel the game", "Cancelled", game_status === "cancelled", () =>
          cancelGame(game_id, WHY),
        ),
      close,
    ),
  );
  return item;
}

export function reportsView() {
  return pagedList("stack.reports", "No report is open.", "admin/reports", {}, reportCard);
}
