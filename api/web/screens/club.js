// One club. The address is #/club/ID/TAB, and the boards go on with /BOARD/PERIOD.

import { get } from "../lib/api.js";
import { resultsNote } from "../lib/clubs.js";
import { go, h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { rulesetOf, site } from "../lib/site.js";
import { count } from "../lib/words.js";
import { boardView } from "../parts/board.js";
import { membersView } from "../parts/club-members.js";
import { inviteCard, settingsView } from "../parts/club-settings.js";
import { button, field, form, select, tabs } from "../parts/controls.js";
import { createGame, playNow } from "../parts/game-actions.js";
import { lobbyCards } from "../parts/game-list.js";
import { tournamentsCard } from "../parts/tournament-list.js";

function matchCard(club_id) {
  const names = Object.fromEntries(site.rulesets.map(({ kind, name }) => [kind, name]));
  const sociable = site.rulesets.find(({ max_players }) => max_players > 1);
  const kinds = select("kind", names, sociable?.kind);
  const solo = () => rulesetOf(kinds.value).max_players === 1;
  function playAlone() {
    const players = solo() ? undefined : 1;
    return createGame({ kind: kinds.value, players, club_id });
  }
  const [match, alone] = [h("button.primary", "Play now"), button("", "Play alone", playAlone)];
  const custom = button("quiet", "Custom game", () => go(`new/${kinds.value}/club/${club_id}`));
  function showWhatApplies() {
    alone.hidden = solo() || rulesetOf(kinds.value).min_players > 1;
    match.textContent = solo() ? "Play alone" : "Play now";
  }
  kinds.addEventListener("change", showWhatApplies);
  showWhatApplies();
  return form(
    "card.stack",
    ({ kind }) => (solo() ? playAlone() : playNow(kind, { club_id })),
    h("h2", "Play in this club"),
    field("Game", kinds),
    h("div.row", match, alone, custom),
  );
}

async function playView(club, { signal }) {
  const [[lobby, watch], tournaments] = await Promise.all([
    lobbyCards(signal, { club_id: club.id }),
    tournamentsCard(signal, club.id),
  ]);
  const alone = club.join_code && club.members === 1;
  return h(
    "div.columns",
    h("div.stack", alone && inviteCard(club), matchCard(club.id), lobby),
    h("div.stack", tournaments, watch),
  );
}

const VIEWS = {
  play: playView,
  boards: (club, { rest }) => boardView(rest, `#/club/${club.id}/boards`, club),
  members: membersView,
  settings: settingsView,
};

export async function clubScreen({ parts: [id, wanted, ...rest], signal }) {
  const club = await get(`clubs/${id}`);
  const labels = { play: "Play", boards: "Boards", members: "Members" };
  if (club.owner_id === session.userId) labels.settings = "Settings";
  const tab = Object.hasOwn(labels, wanted) ? wanted : "play";
  return h(
    "div.stack.club",
    h("div.row", h("h1", h("bdi", club.name)), h("span.badge", count(club.members, "member"))),
    h("p.muted", resultsNote(club)),
    tabs("Club", labels, tab, (name) => `#/club/${id}/${name}`),
    await VIEWS[tab](club, { rest, signal }),
  );
}
