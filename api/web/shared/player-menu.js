// What one player can do about another: challenge, block or report them.

import { get, hall, post, put, remove } from "../site/api.js";
import { ask, confirmed } from "./dialogs.js";
import { go, h, reloadScreen } from "./dom.js";
import { toast } from "./notices.js";
import { isDeleted } from "./seats.js";
import { session } from "../site/session.js";
import { rulesetOf, site } from "../site/viewer.js";
import { listed } from "./words.js";
import { button, field, form } from "./controls.js";

export async function blockedIds() {
  const ids = new Set();
  for await (const { user_id } of hall.list("me/blocks")) ids.add(user_id);
  return ids;
}

async function challenge({ user_id }, { game, club_id = game?.club_id }) {
  const { username } = await get(`users/${user_id}`);
  const kind = rulesetOf(game?.kind)?.max_players > 1 ? game.kind : "any";
  go(`new/${kind}/against/${username}${club_id ? `/club/${club_id}` : ""}`);
}

async function block({ user_id, name }) {
  const effect =
    "You will not see their chat, and they cannot challenge you or share a lobby with you. " +
    "They are not told. You can undo it in your profile.";
  if (!(await confirmed(`Block ${listed([name])}?`, effect, "Block"))) return;
  await put(`me/blocks/${user_id}`);
  toast(`${listed([name])} is blocked.`);
  reloadScreen();
}

async function unblock({ user_id, name }) {
  await remove(`me/blocks/${user_id}`);
  toast(`${listed([name])} is unblocked.`);
  reloadScreen();
}

function reportPlayer({ user_id, name, text }, { game, seq }) {
  const reason = h("input", {
    name: "reason",
    required: true,
    maxlength: 500,
    autocomplete: "off",
  });
  return ask(`Report ${listed([name])}`, (close) =>
    form(
      "stack",
      async (values) => {
        await post("reports", { ...values, user_id, game_id: game?.id, seq });
        close();
        toast("The moderators have your report.");
      },
      text && h("blockquote", h("bdi", text)),
      field("What is wrong?", reason),
      h(
        "div.row.end",
        button("", "Cancel", () => close()),
        h("button.danger", "Send the report"),
      ),
    ),
  );
}

async function choicesFor(player, where) {
  const blocked = (await blockedIds()).has(player.user_id);
  const choices = [
    ...(blocked ? [] : [["Challenge to a game", challenge]]),
    [where.seq ? "Report this message" : "Report", reportPlayer],
    blocked ? ["Unblock", unblock] : ["Block", block],
  ];
  if (site.me.admin) {
    choices.push(
      ["Moderate", () => go(`admin/accounts/${player.user_id}`)],
      ["Ranked games", () => go(`admin/games/of/${player.user_id}`)],
    );
  }
  return choices;
}

/** A player's name, which opens the menu. `where` may have a `club_id`, or a `game` and a line's `seq`. */
export function playerButton(player, where = {}) {
  const name = h("bdi", player.name);
  if (!player.user_id || player.user_id === session.userId || isDeleted(player)) return name;
  return button("player", name, async () => {
    const choices = await choicesFor(player, where);
    const chosen = await ask(player.name, (close) => [
      h(
        "div.stack.tight",
        choices.map(([label, action]) => button("", label, () => close(action))),
      ),
      button("quiet", "Close", () => close()),
    ]);
    await chosen?.(player, where);
  });
}
