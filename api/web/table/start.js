// For an element with a `kind` and no game: the user's unfinished game, or the ways to begin one.

import { botLevelSelect } from "../shared/bot-level.js";
import { button } from "../shared/controls.js";
import { diceRow } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { createGame, openGame, playNow } from "../shared/game-actions.js";
import { doneIf } from "../shared/problems.js";
import { hasJustStarted } from "../shared/searches.js";
import { setupError } from "./embedded/failures.js";

/** Whether there is still something for me to do in it. */
function needsMe({ isInvited, mySeats }, game) {
  if (game.status === "waiting") return isInvited(game) || mySeats(game).length > 0;
  return game.status === "active" && mySeats(game).some(({ state }) => state === "playing");
}

/** The most urgent first, and lobbies last. */
function unfinished(viewer, kind) {
  const isLobby = ({ status }) => status === "waiting";
  return viewer
    .byUrgency(viewer.myGames.all ?? [])
    .filter((game) => game.kind === kind && needsMe(viewer, game))
    .sort((a, b) => isLobby(a) - isLobby(b));
}

/** While the game `shownId` is on screen: goes to one that starts, as its clock is running. */
export function followKind(viewer, kind, shownId, signal) {
  const isTimed = ({ status, seating }) => status === "active" && seating === "online";
  viewer.myGames.watch((news) => {
    const timed = unfinished(viewer, kind).filter(isTimed);
    const isNews = news.ready || hasJustStarted(viewer, news);
    if (isNews && timed.length && !timed.some(({ id }) => id === shownId))
      openGame(viewer, timed[0]);
  }, signal);
}

function offer(viewer, ruleset) {
  const { kind, name, description, player_counts, max_players } = ruleset;
  const players = player_counts.find((number) => number > 1);
  const level = players && botLevelSelect(ruleset);
  const againstBots = () => ({ kind, players, bots: players - 1, bot_level: level?.value });
  const alone = player_counts.includes(1);
  return h(
    "section.felt.stack.start",
    diceRow([5, 3], { skin: viewer.me.dice_skin }),
    h("h1", name),
    h("p.muted", description),
    h(
      "div.row",
      max_players > 1
        ? button("gold", "Play now", () => playNow(viewer, kind))
        : button("gold", "Play now", () => createGame(viewer, { kind })),
      players && button("", "Play a bot", () => createGame(viewer, againstBots())),
      players && alone && button("", "Play alone", () => createGame(viewer, { kind, players: 1 })),
      level && h("label.inline-field", h("span", "Bot level"), level),
    ),
  );
}

export async function startScreen(viewer, { kind, signal }) {
  if (!viewer.offers(kind))
    throw setupError("no_such_kind", viewer.rulesets.map((each) => each.kind).join(", "));
  async function resume() {
    for (const { id } of unfinished(viewer, kind)) {
      // The stream can be behind a game that has only just been left.
      const game = await viewer.hall.get(`games/${id}`).catch(doneIf("not_found"));
      if (signal.aborted) return;
      if (game && needsMe(viewer, game)) return openGame(viewer, game);
    }
  }
  await new Promise((resolve, reject) =>
    viewer.myGames.watch(() => viewer.myGames.all && resume().then(resolve, reject), signal),
  );
  return offer(viewer, viewer.rulesetOf(kind));
}
