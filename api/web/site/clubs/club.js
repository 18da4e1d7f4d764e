// One club. The address is #/club/ID/TAB, and the boards go on with /BOARD/PERIOD.

import { button, card, field, form, select, tabs } from "../../shared/controls.js";
import { h, setText } from "../../shared/dom.js";
import { createGame, playNow } from "../../shared/game-actions.js";
import { doneIf } from "../../shared/problems.js";
import { repeat } from "../../shared/time.js";
import { count } from "../../shared/words.js";
import { get } from "../api.js";
import { gameItem, gamesList, lobbyCards } from "../games/game-list.js";
import { pagedList } from "../lists.js";
import { go, reloadScreen } from "../navigation.js";
import { session } from "../session.js";
import { boardView } from "../standings/board.js";
import { tournamentsCard } from "../tournaments/list.js";
import { myGames, rulesetOf, viewer } from "../viewer.js";
import { closedDoor } from "./door.js";
import { resultsNote } from "./lookup.js";
import { membersView } from "./members.js";
import { inviteCard, settingsView } from "./settings.js";

const REFRESH_MS = 10_000;
const OWNER_OPENS = "Only its owner opens games and tournaments here. You can join those.";
const NOT_IN =
  "If you were, its owner has removed you or closed it. To join a club, ask its owner for the join link.";

function matchCard(club_id) {
  const names = Object.fromEntries(viewer.rulesets.map(({ kind, name }) => [kind, name]));
  const sociable = viewer.rulesets.find(({ max_players }) => max_players > 1);
  const kinds = select("kind", names, sociable?.kind);
  const solo = () => rulesetOf(kinds.value).max_players === 1;
  function playAlone() {
    const players = solo() ? undefined : 1;
    return createGame(viewer, { kind: kinds.value, players, club_id });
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
    ({ kind }) => (solo() ? playAlone() : playNow(viewer, kind, { club_id })),
    h("h2", "Play in this club"),
    field("Game", kinds),
    h("div.row", match, alone, custom),
  );
}

/** For the owner: the games that the lobby does not list. */
async function privateGamesCard({ id }, signal) {
  const list = gamesList("None is open or in play.");
  async function refresh() {
    const pages = ["active", "waiting"].map((status) => get(`clubs/${id}/games`, { status }));
    const games = (await Promise.all(pages)).flatMap(({ items }) => items);
    list.show(games.filter(({ visibility }) => visibility !== "public"));
  }
  await refresh();
  repeat(REFRESH_MS, signal, refresh);
  return card(
    "Games by invitation",
    h("p.muted", "As the owner, you can watch these too."),
    list.element,
  );
}

async function finishedView({ id }) {
  const [path, query] = [`clubs/${id}/games`, { status: "finished" }];
  const item = (game) => gameItem(game, { withChat: true });
  return card(
    "Finished games",
    h("p.muted", "As the owner, you can open any of them and read its chat."),
    await pagedList("games", "No game has been finished yet.", path, query, item),
  );
}

/** The first kind of game in which the club has results, if it has any. */
async function boardInUse({ id }) {
  const tops = await Promise.all(
    viewer.rulesets.map(({ kind }) => get(`leaderboards/${kind}`, { club_id: id, limit: 1 })),
  );
  return viewer.rulesets[tops.findIndex(({ items }) => items.length)]?.kind;
}

async function boardsView(club, { rest }) {
  return boardView(rest[0] ? rest : [await boardInUse(club)], `#/club/${club.id}/boards`, club);
}

/** Keeps the count of members true, and shows the screen afresh when my place or its terms change. */
function follow(club, tab, counter, signal) {
  async function look() {
    const now = await get(`clubs/${club.id}`).catch(doneIf("not_found"));
    if (signal.aborted) return;
    const differs = (field) => now?.[field] !== club[field];
    if (["owner_id", "private_results", "members_open_games"].some(differs)) return reloadScreen();
    setText(counter, count(now.members, "member"));
    const listIsStale = tab === "members" && now.members !== club.members;
    if (listIsStale && !document.querySelector("dialog")) reloadScreen();
  }
  repeat(REFRESH_MS, signal, look);
  myGames.watch(({ player }) => player === session.userId && look(), signal);
}

async function playView(club, { signal }) {
  const mayOpen = club.members_open_games || club.owner_id === session.userId;
  const [[lobby, watch], tournaments, unlisted] = await Promise.all([
    lobbyCards(signal, { club_id: club.id }),
    tournamentsCard(signal, club.id, mayOpen),
    club.owner_id === session.userId && privateGamesCard(club, signal),
  ]);
  const alone = club.join_code && club.members === 1;
  return h(
    "div.columns",
    h(
      "div.stack",
      alone && inviteCard(club),
      mayOpen ? matchCard(club.id) : card("Play in this club", h("p.muted", OWNER_OPENS)),
      lobby,
    ),
    h("div.stack", tournaments, watch, unlisted),
  );
}

const VIEWS = {
  play: playView,
  boards: boardsView,
  members: membersView,
  games: finishedView,
  settings: settingsView,
};

export async function clubScreen({ parts: [id, wanted, ...rest], signal }) {
  const club = await get(`clubs/${id}`).catch(doneIf("not_found"));
  if (!club) return closedDoor("You are not in this club", NOT_IN);
  const labels = { play: "Play", boards: "Boards", members: "Members" };
  if (club.owner_id === session.userId)
    Object.assign(labels, { games: "Games", settings: "Settings" });
  const tab = Object.hasOwn(labels, wanted) ? wanted : "play";
  const counter = h("span.badge", count(club.members, "member"));
  follow(club, tab, counter, signal);
  return h(
    "div.stack.club",
    h("div.row", h("h1", h("bdi", club.name)), counter),
    h("p.muted", resultsNote(club)),
    tabs("Club", labels, tab, (name) => `#/club/${id}/${name}`),
    await VIEWS[tab](club, { rest, signal }),
  );
}
