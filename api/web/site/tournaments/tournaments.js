// The public tournaments, and the form for a new one: #/new-tournament, which may go on /CLUB_ID.

import { card, field, form, numberInput, select } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { get, hall } from "../api.js";
import { resultsNote } from "../clubs/lookup.js";
import { optionFields } from "../games/option-fields.js";
import { redirect } from "../navigation.js";
import { mayPlayIn, rulesetOf, viewer } from "../viewer.js";
import { tournamentList } from "./list.js";
import { nameField, readStart, startField } from "./powers.js";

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

/** Who may enter. A club with private results is the default, as a public name stays public. */
function audienceField(clubs, fixed) {
  const usual = fixed ? clubs[0] : clubs.find(({ private_results }) => private_results);
  const names = Object.fromEntries(clubs.map(({ id, name }) => [id, name]));
  const menu = select("club_id", { ...names, "": "Anyone on the site" }, usual?.id ?? "");
  const club = () => clubs.find(({ id }) => id === menu.value);
  const note = h("p.muted", { role: "status" });
  function explainChoice() {
    if (!club()) fill(note, "Anyone may enter, and anyone can see the entrants’ names.");
    else fill(note, "For the members of ", h("bdi", club().name), ". ", resultsNote(club()));
  }
  menu.addEventListener("change", explainChoice);
  explainChoice();
  return { element: !fixed && clubs.length > 0 && field("Open to", menu), note, club };
}

export async function newTournamentScreen({ parts: [clubId] }) {
  const clubs = clubId
    ? [await get(`clubs/${clubId}`)]
    : (await get("clubs", { limit: 100 })).items;
  const audience = audienceField(clubs, Boolean(clubId));
  const forTwo = viewer.rulesets.filter((each) => each.player_counts.includes(2));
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
    const [start, club] = [readStart(starts_at), audience.club()];
    if (!(await mayPlayIn(club))) return;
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
    h("div.stack.tight", h("h1", "New tournament"), audience.note),
    form(
      "card.stack",
      announce,
      h(
        "div.fields.roomy",
        audience.element,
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
