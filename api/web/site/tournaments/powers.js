// What an organiser, a club's owner or an admin can put right. Each resolves to the tournament as
// it then is, or to a false value if they thought better of it.

import { button, field, form, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { refusal } from "../../shared/problems.js";
import { hall, patch, remove } from "../api.js";
import { session } from "../session.js";
import { ask, confirmed } from "../viewer.js";
import { stillIn } from "./state.js";

function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function nameField(value) {
  return field("Name", h("input", { name: "name", value, required: true, autocomplete: "off" }));
}

export function startField(time) {
  const input = h("input", {
    type: "datetime-local",
    name: "starts_at",
    value: time && localTime(time),
  });
  return field("Starts at", input, "In your time zone. Leave it empty to start it yourself.");
}

export function readStart(typed) {
  if (!typed) return null;
  const start = new Date(typed);
  if (start <= hall.now()) throw refusal("starts_at", "Choose a time that is still to come.");
  return start;
}

function askAndDo(title, fields, submit, act) {
  return ask(title, (close) =>
    form(
      "stack",
      async (values) => close(await act(values)),
      fields,
      h(
        "div.row.end",
        button("", "Back", () => close()),
        submit,
      ),
    ),
  );
}

export function edit({ id, name, starts_at, status, organiser_id }) {
  const timed = status === "waiting" && organiser_id === session.userId;
  const fields = [nameField(name), timed && startField(starts_at)];
  return askAndDo("Edit the tournament", fields, h("button.primary", "Save"), (values) => {
    const moved = timed && values.starts_at !== (starts_at ? localTime(starts_at) : "");
    const start = moved ? readStart(values.starts_at) : undefined;
    return patch(`tournaments/${id}`, { name: values.name, starts_at: start });
  });
}

export function removable(tournament) {
  return stillIn(tournament).filter(({ user_id }) => user_id !== session.userId);
}

export function removeEntrant(tournament) {
  const names = removable(tournament).map((it) => [
    it.user_id,
    `${it.display_name} (@${it.username})`,
  ]);
  const menu = select("user_id", { "": "Choose…", ...Object.fromEntries(names) });
  menu.required = true;
  const effect =
    tournament.status === "waiting"
      ? "They cannot enter again."
      : "They play no more games. One that is in play goes on, and if they win it, that stands.";
  const fields = [field("Entrant", menu), h("p", effect)];
  return askAndDo("Take an entrant out", fields, h("button.danger", "Take out"), ({ user_id }) =>
    remove(`tournaments/${tournament.id}/entrants/${user_id}`),
  );
}

export async function forfeit({ id }) {
  const effect = "You resign any game that you are playing in it, and cannot come back.";
  const sure = await confirmed("Leave the tournament?", effect, "Forfeit");
  return sure && remove(`tournaments/${id}/entrants/${session.userId}`);
}
