// One tournament: its entrants while it waits, and then its bracket, kept current by asking.

import { hasEnded } from "../../client.js";
import { button, card, field, form } from "../../shared/controls.js";
import { h, refiller, setText } from "../../shared/dom.js";
import { playerButton } from "../../shared/player-menu.js";
import { doneIf } from "../../shared/problems.js";
import { rulesSummary } from "../../shared/rules-summary.js";
import { count, listed } from "../../shared/words.js";
import { get, hall, post } from "../api.js";
import { resultsNote } from "../clubs/lookup.js";
import { decoded, lastPart } from "../links.js";
import { reloadScreen } from "../navigation.js";
import { session } from "../session.js";
import { clubOf, confirmed, copyLink, gameTitle, mayPlayIn, myGames, viewer } from "../viewer.js";
import { bracket } from "./bracket.js";
import { drawCheck } from "./draw-check.js";
import { statusBadge } from "./list.js";
import { edit, forfeit, removable, removeEntrant } from "./powers.js";
import { progress } from "./progress.js";
import { goToNewGame, myEntry, poll, stillIn } from "./state.js";

const EARLY = " It is before the announced time, so its games will not be rated.";
const REMOVED = ["You are no longer entered", "You were taken out, and cannot enter again."];

/** `use` shows the tournament that an action resolves to. */
function controls(latest, club, use) {
  const tournament = latest();
  const { id, status, organiser_id, entrants } = tournament;
  const act = (verb) => use(post(`tournaments/${id}/${verb}`));
  const power = (label, action) => button("quiet", label, () => use(action(latest())));
  const overseeing = viewer.me.admin || club?.owner_id === session.userId;
  const playing = stillIn(tournament).includes(myEntry(tournament));
  const [waiting, organising] = [status === "waiting", organiser_id === session.userId];
  const running = !hasEnded(tournament) && (organising || overseeing);
  const [, , myGame] = progress(tournament);
  const afterAsking = (verb, question, effect, label) => async () =>
    (await confirmed(question, effect, label)) && act(verb);
  function start() {
    const early = Date.parse(latest().starts_at) > hall.now();
    const effect = `Nobody can enter after the draw.${early ? EARLY : ""}`;
    return afterAsking("start", "Start now?", effect, "Start")();
  }
  const cancel = afterAsking(
    "cancel",
    "Call off the tournament?",
    "It ends with no winner. Games in play go on to their end.",
    "Call it off",
  );
  return [
    myGame && h("a.button.gold", { href: `#/game/${myGame}` }, "Go to your game"),
    waiting &&
      !tournament.removed &&
      (myEntry(tournament)
        ? button("", "Withdraw", () => act("leave"))
        : button("gold", "Enter", async () => (await mayPlayIn(tournament)) && act("join"))),
    waiting && organising && entrants.length > 1 && button("gold", "Start the tournament", start),
    !hasEnded(tournament) && button("", "Copy the link", () => copyLink(location.href)),
    status === "active" && playing && power("Forfeit", forfeit),
    (overseeing || (organising && waiting)) && power("Edit", edit),
    running && removable(tournament).length > 0 && power("Take someone out", removeEntrant),
    running && button("quiet", "Call it off", cancel),
  ];
}

function entrantsCard({ entrants, club_id }) {
  const item = ({ user_id, display_name }) =>
    h("li", playerButton(viewer, { user_id, name: display_name }, { club_id }));
  return card(
    count(entrants.length, "entrant"),
    entrants.length ? h("ol.entrants", entrants.map(item)) : h("p.empty", "Nobody yet."),
  );
}

function introduction({ game, organiser_name, private_results }, club) {
  return h(
    "p.muted",
    `${gameTitle(game)}, organised by `,
    h("bdi", organiser_name),
    club && [" for ", h("a", { href: `#/club/${club.id}` }, h("bdi", club.name))],
    ". ",
    viewer.offers(game.kind) && rulesSummary(viewer, game),
    private_results ? " Its results stay in the club." : " Its results are public.",
  );
}

/** The same whether or not there is such a tournament, so that an outsider learns nothing. */
function forMembersOnly() {
  async function join({ pasted }) {
    const code = decoded(lastPart(pasted));
    const club = await get("clubs/join", { code });
    const effect = `${resultsNote(club)} Its owner can change that, and can read the chat of its games.`;
    if (!(await confirmed(`Join ${listed([club.name])}?`, effect, "Join the club"))) return;
    await hall.joinClub(code);
    reloadScreen();
  }
  const input = h("input", { name: "pasted", required: true, autocomplete: "off" });
  return h(
    "section.card.narrow.stack",
    h("h1", "Is this a club’s tournament?"),
    h("p", "Only its members can see one. Ask whoever sent the link for the club’s join code."),
    form("inline", join, field("The club’s code or link", input), h("button.primary", "Find")),
    h("small", "If you are in the club already, check the address."),
  );
}

export async function tournamentScreen({ parts: [id], signal }) {
  let tournament = await hall.tournament(id).catch(doneIf("not_found"));
  if (!tournament) return forMembersOnly();
  const [club, title] = [await clubOf(tournament.club_id), h("bdi")];
  const [mark, news] = [h("div.contents"), h("div.stack.tight", { role: "status" })];
  const [buttons, body] = [h("div.row.offered-actions"), h("div.contents")];
  const [refillMark, refillNews, refillButtons, refillBody] = [mark, news, buttons, body].map(
    refiller,
  );
  const [tree, check] = [bracket(), drawCheck(tournament)];
  let changes = 0;

  function show() {
    const { status, entrants, rounds, removed } = tournament;
    const [headline, detail, myGame] =
      removed && status === "waiting" ? REMOVED : progress(tournament);
    setText(title, tournament.name);
    refillMark(status, () => statusBadge(tournament));
    refillNews([headline, detail], () => [h("h2", headline), detail ? h("p", detail) : null]);
    const focused = buttons.contains(document.activeElement);
    const offered = [
      status,
      removed,
      myGame,
      stillIn(tournament).includes(myEntry(tournament)),
      entrants.length > 1,
      removable(tournament).length > 0,
    ];
    refillButtons(offered, () => controls(() => tournament, club, use));
    if (focused && !buttons.contains(document.activeElement)) buttons.firstChild?.focus();
    refillBody(rounds.length || entrants, () =>
      rounds.length ? tree.element : entrantsCard(tournament),
    );
    if (rounds.length) tree.show(tournament);
    check.show(tournament);
  }

  async function use(action) {
    tournament = (await action) || tournament;
    changes += 1;
    show();
  }

  async function refresh() {
    const before = changes;
    try {
      const fresh = await hall.tournament(id);
      // A reply that our own action overtook would undo it on the screen.
      if (before !== changes) return tournament;
      tournament = fresh;
      show();
    } catch (error) {
      if (error.code !== "not_found") throw error;
      if (!signal.aborted) reloadScreen();
    }
    return tournament;
  }

  show();
  poll(signal, () => !hasEnded(tournament) && refresh());
  myGames.watch(() => goToNewGame(id), signal);
  return h(
    "div.stack",
    h("div.stack.tight", h("div.row", h("h1", title), mark), introduction(tournament, club)),
    h("section.felt.stack", news, buttons),
    body,
    check.element,
  );
}
