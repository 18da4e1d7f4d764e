// The public tournaments, and the form for a new one: #/new-tournament, which may go on /CLUB_ID.

import { get, hall } from "../lib/api.js";
import { fill, h, redirect } from "../lib/dom.js";
import { rulesetOf, site } from "../lib/site.js";
import { card, field, form, numberInput, select } from "../parts/controls.js";
import { optionFields } from "../parts/option-fields.js";
import { tournamentList } from "../parts/tournament-list.js";
import { nameField, readStart, startField } from "../parts/tournament-powers.js";

const PITCH =
  "Knockouts for 2 to 256 players, with a draw that anyone can check. A club’s own are on its page.";
const LONGEST_TURN = 604_800;

function rankedNote(kind) {
  const rules =
    kind === "race" ? "the standard rules with any target from 10 to 200" : "the standard rules";
  return `Its games are ranked with 15 to 300 seconds a move, and ${rules}.`;
}

export async function tournamentsScreen({ signal }) {
  const [waiting, active, finished] = await Promise.all([
    tournamentList(signal, { status: "waiting" }, "None is open. Announce one."),
    tournamentList(signal, { status: "active" }, "None is in play."),
    tournamentList(signal, { status: "finished" }, "None has finished yet."),
  ]);
  return h(
    "div.stack.loose",
    h(
      "div.row.spread",
      h("div.stack.tight", h("h1", "Tournaments"), h("p.muted", PITCH)),
      h("a.button.primary", { href: "#/new-tournament" }, "New tournament"),
    ),
    h(
      "div.columns",
      card("Open to enter", waiting),
      h("div.stack", card("In play", active), card("Finished", finished)),
    ),
  );
}

export async function newTournamentScreen({ parts: [clubId] }) {
  const club = clubId ? await get(`clubs/${clubId}`) : null;
  const forTwo = site.rulesets.filter((each) => each.player_counts.includes(2));
  if (!forTwo.length) throw new Error("This site has no game for two players.");
  const kinds = select("game.kind", Object.fromEntries(forTwo.map((r) => [r.kind, r.name])));
  const rules = h("div.contents");
  let options;
  function showOptions() {
    options = optionFields(rulesetOf(kinds.value).options_schema, "game.rules");
    fill(
      rules,
      options.elements.length > 0 && [h("h2", "Rules"), h("div.fields", options.elements)],
      h("small", rankedNote(kinds.value)),
    );
  }
  kinds.addEventListener("change", showOptions);
  showOptions();

  async function announce({ name, starts_at, "game.turn_seconds": seconds, enter }) {
    const start = readStart(starts_at);
    const game = { kind: kinds.value, rules: options.read(), turn_seconds: Number(seconds) };
    const { id } = await hall.createTournament({ name, game, club_id: club?.id, starts_at: start });
    try {
      if (enter) await hall.joinTournament(id);
    } finally {
      // It exists by now, and sending the form again would make another.
      redirect(`tournament/${id}`);
    }
  }

  return h(
    "div.stack.loose",
    h(
      "div.stack.tight",
      h("h1", "New tournament"),
      h("p.muted", club ? ["For the members of ", h("bdi", club.name), "."] : "Anyone may enter."),
    ),
    form(
      "card.stack",
      announce,
      h(
        "div.fields.roomy",
        nameField(),
        field("Game", kinds),
        field("Seconds a move", numberInput("game.turn_seconds", 60, 1, LONGEST_TURN)),
        startField(),
      ),
      h(
        "label.check",
        h("input", { type: "checkbox", name: "enter", checked: true }),
        "I play too",
      ),
      rules,
      h("div.row", h("button.primary", "Announce it")),
    ),
  );
}
