import { button, card } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { playerButton } from "../../shared/player-menu.js";
import { doneIf } from "../../shared/problems.js";
import { dateAndTime, listed } from "../../shared/words.js";
import { patch, post, put, remove } from "../api.js";
import { badge, entry, pagedList } from "../lists.js";
import { go, reloadScreen } from "../navigation.js";
import { session } from "../session.js";
import { ask, confirmed, toast, viewer } from "../viewer.js";
import { inviteCard } from "./settings.js";

const EXIT = "boards, lobbies and tournaments. Games that have started go on.";

function ownersTools(club, { user_id, username, display_name, external, banned }) {
  const name = `${listed([display_name])} (@${username})`;
  async function handOver() {
    const effect = "You stay as a member, and cannot take it back. The club's keys are revoked.";
    if (!(await confirmed(`Hand the club to ${name}?`, effect, "Hand it over"))) return;
    await patch(`clubs/${club.id}`, { owner_id: user_id }).catch(doneIf("not_owner"));
    reloadScreen();
  }
  async function dismiss() {
    const effect = `They leave the club's ${EXIT} They cannot return until you allow it.`;
    const newCode = h("input", { type: "checkbox" });
    const agreed = await ask(`Remove ${name}?`, (close) => [
      h("p", effect),
      h("p", "With the join link, they could still come back under another account."),
      h("label.check", newCode, "Replace the link and code too"),
      h(
        "div.row.end",
        h("button", { autofocus: true, onclick: () => close() }, "Cancel"),
        h("button.danger", { onclick: () => close(true) }, "Remove"),
      ),
    ]);
    if (!agreed) return;
    await remove(`clubs/${club.id}/members/${user_id}`);
    if (newCode.checked) await post(`clubs/${club.id}/code`);
    reloadScreen();
  }
  return [
    button("", "Remove", dismiss),
    !external && !banned && button("quiet", "Make owner", handOver),
  ];
}

function leaveButton(club) {
  return button("", "Leave the club", async () => {
    if (!(await confirmed("Leave the club?", `You leave its ${EXIT}`, "Leave"))) return;
    await remove(`clubs/${club.id}/members/${session.userId}`).catch(doneIf("not_found"));
    go("clubs");
  });
}

function memberEntry(club, member) {
  const { user_id, username, display_name, joined_at, banned } = member;
  const tools = club.owner_id === session.userId && ownersTools(club, member);
  return entry(
    playerButton(viewer, { user_id, name: display_name }, { club_id: club.id }),
    `@${username} · joined ${dateAndTime(joined_at)}`,
    banned && badge("Banned from the site", "gold"),
    user_id === club.owner_id ? badge("Owner") : tools,
  );
}

function removedEntry(club, { user_id, username, display_name }) {
  async function allow() {
    await put(`clubs/${club.id}/members/${user_id}`);
    item.remove();
    toast(`${listed([display_name])} can join again, by the link or a key.`);
  }
  const item = entry(h("bdi", display_name), `@${username}`, button("", "Allow back", allow));
  return item;
}

export async function membersView(club) {
  const list = (removed, render) =>
    pagedList("entries", "Nobody.", `clubs/${club.id}/members`, { removed }, (member) =>
      render(club, member),
    );
  const [members, removed] = await Promise.all([
    list(false, memberEntry),
    club.owner_id === session.userId && list(true, removedEntry),
  ]);
  const hint = club.members > 1 && h("small", "Choose a name to challenge them in this club.");
  const roll = card("Members", hint, members);
  if (!removed) return h("div.stack", roll, h("div.row", leaveButton(club)));
  return h("div.columns.sidebar", roll, h("div.stack", inviteCard(club), card("Removed", removed)));
}
