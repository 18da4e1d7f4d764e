// What one player can do about another: block or report them, and more on Dicehall's own page.

import { button, field, form } from "./controls.js";
import { h } from "./dom.js";
import { isDeleted, listed } from "./words.js";

export async function blockedIds({ hall }) {
  const ids = new Set();
  for await (const { user_id } of hall.list("me/blocks")) ids.add(user_id);
  return ids;
}

async function block(viewer, { user_id, name }) {
  const effect =
    "You will not see their chat, and they cannot challenge you or share a lobby with you. " +
    "They are not told. You can undo it in the same menu.";
  if (!(await viewer.confirmed(`Block ${listed([name])}?`, effect, "Block"))) return;
  await viewer.hall.put(`me/blocks/${user_id}`);
  viewer.toast(`${listed([name])} is blocked.`);
  viewer.reloadScreen();
}

async function unblock(viewer, { user_id, name }) {
  await viewer.hall.delete(`me/blocks/${user_id}`);
  viewer.toast(`${listed([name])} is unblocked.`);
  viewer.reloadScreen();
}

function reportPlayer(viewer, { user_id, name, text }, { game, seq }) {
  const reason = h("input", {
    name: "reason",
    required: true,
    maxlength: 500,
    autocomplete: "off",
  });
  return viewer.ask(`Report ${listed([name])}`, (close) =>
    form(
      "stack",
      async (values) => {
        await viewer.hall.post("reports", { ...values, user_id, game_id: game?.id, seq });
        close();
        viewer.toast("The moderators have your report.");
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

async function choicesFor(viewer, player, where) {
  const blocked = (await blockedIds(viewer)).has(player.user_id);
  const choice = (label, action) => [label, () => action(viewer, player, where)];
  return [
    ...viewer.choicesAbout(player, where, blocked),
    choice(where.seq ? "Report this message" : "Report", reportPlayer),
    blocked ? choice("Unblock", unblock) : choice("Block", block),
  ];
}

/** A player's name, which opens the menu. `where` may have a `club_id`, or a `game` and a line's `seq`. */
export function playerButton(viewer, player, where = {}) {
  const name = h("bdi", player.name);
  if (!player.user_id || player.user_id === viewer.userId || isDeleted(player)) return name;
  return button("player", name, async () => {
    const choices = await choicesFor(viewer, player, where);
    const chosen = await viewer.ask(player.name, (close) => [
      h(
        "div.stack.tight",
        choices.map(([label, action]) => button("", label, () => close(action))),
      ),
      button("quiet", "Close", () => close()),
    ]);
    await chosen?.();
  });
}
