// What an admin can do. Each asks for the reason that goes in the log, and resolves to a true
// value once it is done.

import { button, field, form, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { doneIf } from "../../shared/problems.js";
import { listed } from "../../shared/words.js";
import { get, hall, patch, post } from "../api.js";
import { session } from "../session.js";
import { isUndecided } from "../tournaments/state.js";
import { ask, toast } from "../viewer.js";
import { gameInFull } from "./game-words.js";

export const FLAGS = {
  Mute: [{ muted: true }, "They can no longer chat, rename themselves or name things."],
  Unmute: [{ muted: false }, "They can chat and choose names again."],
  Unrank: [{ ranked: false }, "They leave every board, and can still play."],
  Rerank: [{ ranked: true }, "They return to the boards."],
  Ban: [
    { banned: true },
    "They are shut out, resign their games and leave the boards. Their clubs lose their keys and admit nobody: see Clubs.",
  ],
  Unban: [{ banned: false }, "They can sign in again, and return to the boards."],
};

const MYSELF =
  "This is your own account. If you are the only admin, nobody can undo this from the site. ";

function withReason({ title, subject, effect, label, suggested, fields }, act) {
  const attributes = { name: "reason", required: true, maxlength: 500, autocomplete: "off" };
  return ask(title, (close) =>
    form(
      "stack",
      async (values) => {
        close((await act(values)) ?? true);
        toast("Done, and noted in the log.");
      },
      subject && h("p", h("strong", subject)),
      h("p", effect),
      fields,
      field(
        "Reason",
        h("input", { ...attributes, value: suggested }),
        "For the admins' log. The player can read it in their data.",
      ),
      h(
        "div.row.end",
        button("", "Back", () => close()),
        h("button.danger", label),
      ),
    ),
  );
}

function erase(path, query) {
  return hall.request("DELETE", `admin/${path}`, { query });
}

/** `label` is a key of FLAGS. Resolves to the account as it then is. */
export function setFlag({ id, display_name }, label, suggested) {
  const [change, usualEffect] = FLAGS[label];
  const effect = (change.banned && id === session.userId ? MYSELF : "") + usualEffect;
  const title = `${label} ${listed([display_name])}?`;
  return withReason({ title, effect, label, suggested }, ({ reason }) =>
    patch(`admin/users/${id}`, { ...change, reason }),
  );
}

export function rename({ id, display_name }, suggested) {
  const name = h("input", { name: "display_name", required: true, autocomplete: "off" });
  const question = {
    title: `Rename ${listed([display_name])}`,
    effect: "Unless they are muted, they can change it again.",
    label: "Rename",
    fields: field("New display name", name),
    suggested,
  };
  return withReason(question, (values) => patch(`admin/users/${id}`, values));
}

export function changeUsername({ id, username }, suggested) {
  const name = h("input", { name: "username", required: true, autocomplete: "off" });
  const question = {
    title: `Change the username @${username}`,
    effect: "They are told, and cannot change it back.",
    label: "Change username",
    fields: field("New username", name),
    suggested,
  };
  return withReason(question, (values) => patch(`admin/users/${id}`, values));
}

export function deleteAccount({ id, display_name }) {
  const question = {
    title: `Delete ${listed([display_name])}?`,
    effect: `${id === session.userId ? MYSELF : ""}It cannot be undone. A club of theirs that has other members waits under Clubs.`,
    label: "Delete the account",
  };
  return withReason(question, (why) => erase(`users/${id}`, why).catch(doneIf("not_found")));
}

export function removeLine({ game_id, seq, text }, suggested) {
  const question = {
    title: "Remove this message?",
    effect: "It goes from every open page, for good.",
    label: "Remove",
    fields: h("blockquote", h("bdi", text)),
    suggested,
  };
  return withReason(question, (why) => erase(`games/${game_id}/events/${seq}`, why));
}

/** Cancelling a tournament's game decides its match, so the admin chooses for whom. */
function matchQuestion({ seats }) {
  const names = seats.map(({ name }) => name);
  const choices = seats.map(({ user_id, name }) => [user_id, name]);
  const menu = select("entrant", { "": "Nobody", ...Object.fromEntries(choices) });
  return {
    effect:
      `This is a tournament’s game, between ${listed(names)}. It ends at once. Unless one is taken ` +
      `out or never played, the match goes to ${listed([names[0]])}, who is earlier in the draw.`,
    fields: field("Take out of the tournament", menu),
  };
}

export async function cancelGame(id, suggested) {
  const game = await get(`games/${id}`).catch(doneIf("not_found", "kind_unavailable"));
  const deciding = game?.tournament_id && isUndecided(game);
  const question = {
    title: "Cancel this game?",
    subject: game && gameInFull(game),
    effect: "It ends at once, with no winner.",
    label: "Cancel the game",
    suggested,
    ...(deciding && matchQuestion(game)),
  };
  return withReason(question, async ({ entrant, ...why }) => {
    // First, as the cancellation decides the match.
    if (entrant) {
      const path = `tournaments/${game.tournament_id}/entrants/${entrant}`;
      await hall.delete(path).catch(doneIf("tournament_not_open"));
    }
    return post(`admin/games/${id}/cancel`, why);
  });
}

export function voidGame(game) {
  const question = {
    title: "Void this game?",
    subject: gameInFull(game),
    effect:
      "Boards, leagues, statistics and achievements become what they would be without it, for good.",
    label: "Void the game",
  };
  return withReason(question, (why) => post(`admin/games/${game.id}/void`, why));
}
