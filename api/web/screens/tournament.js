// One tournament: its entrants while it waits, and then its bracket, kept current by asking.

import { hasEnded } from "../client.js";
import { hall, post } from "../lib/api.js";
import { confirmed } from "../lib/dialogs.js";
import { h, refiller, reshow } from "../lib/dom.js";
import { myGames } from "../lib/my-games.js";
import { session } from "../lib/session.js";
import { rulesetOf, site } from "../lib/site.js";
import { goToNewGame, myEntry, poll } from "../lib/tournaments.js";
import { count, gameTitle } from "../lib/words.js";
import { bracket } from "../parts/bracket.js";
import { button, card, copy } from "../parts/controls.js";
import { drawCheck } from "../parts/draw-check.js";
import { playerButton } from "../parts/player-menu.js";
import { rulesSummary } from "../parts/rules-summary.js";
import { statusBadge } from "../parts/tournament-list.js";
import { progress } from "../parts/tournament-progress.js";

function controls(tournament, act) {
  const { status, organiser_id, entrants } = tournament;
  const [waiting, organising] = [status === "waiting", organiser_id === session.userId];
  const [, , myGame] = progress(tournament);
  const afterAsking = (verb, question, effect, label) => async () =>
    (await confirmed(question, effect, label)) && act(verb);
  const start = afterAsking("start", "Start now?", "Nobody can enter after the draw.", "Start");
  const cancel = afterAsking(
    "cancel",
    "Call off the tournament?",
    "It ends with no winner. Games in play go on to their end.",
    "Call it off",
  );
  return [
    myGame && h("a.button.gold", { href: `#/game/${myGame}` }, "Go to your game"),
    waiting &&
      (myEntry(tournament)
        ? button("", "Withdraw", () => act("leave"))
        : button("gold", "Enter", () => act("join"))),
    waiting && organising && entrants.length > 1 && button("gold", "Start the tournament", start),
    !hasEnded(tournament) && button("", "Copy the link", () => copy(location.href)),
    !hasEnded(tournament) &&
      (organising || site.me.admin) &&
      button("quiet", "Call it off", cancel),
  ];
}

function entrantsCard({ entrants, club_id }) {
  const item = ({ user_id, display_name }) =>
    h("li", playerButton({ user_id, name: display_name }, { club_id }));
  return card(
    count(entrants.length, "entrant"),
    entrants.length ? h("ol.entrants", entrants.map(item)) : h("p.empty", "Nobody yet."),
  );
}

function introduction({ game, organiser_name, club_id }) {
  return h(
    "p.muted",
    `${gameTitle(game)}, organised by `,
    h("bdi", organiser_name),
    club_id && [" for ", h("a", { href: `#/club/${club_id}` }, "your club")],
    ". ",
    rulesetOf(game.kind) && rulesSummary(game),
  );
}

export async function tournamentScreen({ parts: [id], signal }) {
  let tournament = await hall.tournament(id);
  const [mark, news] = [h("div.contents"), h("div.stack.tight", { role: "status" })];
  const [buttons, body] = [h("div.row.offered-actions"), h("div.contents")];
  const [refillMark, refillNews, refillButtons, refillBody] = [mark, news, buttons, body].map(
    refiller,
  );
  const [tree, check] = [bracket(), drawCheck(tournament)];
  let changes = 0;

  function show() {
    const { status, entrants, rounds } = tournament;
    const [headline, detail, myGame] = progress(tournament);
    refillMark(status, () => statusBadge(tournament));
    refillNews([headline, detail], () => [h("h2", headline), detail ? h("p", detail) : null]);
    const focused = buttons.contains(document.activeElement);
    const offered = [status, myGame, Boolean(myEntry(tournament)), entrants.length > 1];
    refillButtons(offered, () => controls(tournament, act));
    if (focused && !buttons.contains(document.activeElement)) buttons.firstChild?.focus();
    refillBody(rounds.length || entrants, () =>
      rounds.length ? tree.element : entrantsCard(tournament),
    );
    if (rounds.length) tree.show(tournament);
    check.show(tournament);
  }

  async function act(verb) {
    tournament = await post(`tournaments/${id}/${verb}`);
    changes += 1;
    show();
  }

  async function refresh() {
    const before = changes;
    try {
      const fresh = await hall.tournament(id);
      // A reply that our own action overtook would undo it on the screen.
      if (before === changes) tournament = fresh;
      show();
    } catch (error) {
      if (error.code !== "not_found") throw error;
      if (!signal.aborted) reshow();
    }
    return tournament;
  }

  show();
  poll(signal, () => !hasEnded(tournament) && refresh());
  myGames.watch(() => goToNewGame(id), signal);
  return h(
    "div.stack",
    h(
      "div.stack.tight",
      h("div.row", h("h1", h("bdi", tournament.name)), mark),
      introduction(tournament),
    ),
    h("section.felt.stack", news, buttons),
    body,
    check.element,
  );
}
