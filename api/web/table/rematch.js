// What follows a game. Online, both sides stay with its chat until the rematch starts.

import { button, link } from "../shared/controls.js";
import { h, refiller } from "../shared/dom.js";
import { createGame, giveUpSeat, openGame } from "../shared/game-actions.js";
import { doneIf } from "../shared/problems.js";
import { sleep } from "../shared/time.js";
import { isDeleted, listed } from "../shared/words.js";

const MOVE_POLL_MS = 50;
const ANSWERS = { declined: "declined the rematch", left: "withdrew from the rematch" };

/** The settings of another game like this one, for the same people. */
function settingsLike(viewer, game) {
  const { kind, rules, seating, visibility, players, seats, turn_seconds, club_id } = game;
  const { practice } = game;
  if (viewer.rulesetOf(kind).max_players === 1)
    return { kind, rules, visibility, club_id, practice };
  const people = seats.filter(({ bot }) => !bot);
  const bots = seats.length - people.length;
  const table = { kind, rules, seating, visibility, club_id, players, bots, practice };
  if (bots) table.bot_level = game.bot_level;
  if (seating === "online") {
    return { ...table, turn_seconds, invite: viewer.opponents(game).map((s) => s.user_id) };
  }
  const named = people.length > 1 && people.some(({ seat, name }) => name !== `Player-${seat}`);
  return { ...table, names: named ? people.map(({ name }) => name) : undefined };
}

/** A race for two has nothing left to decide once one of them is over the line. */
function isSettled({ kind, status, players, seats }) {
  const won = seats.some(({ state }) => state === "finished");
  return kind === "race" && status === "active" && players === 2 && won;
}

function isRollingOn({ game, mySeats }) {
  return isSettled(game) && mySeats.some(({ state }) => state === "playing");
}

/** An app's own game has none, as a rematch would lose its `reference`. */
function mayBeRepeated({ game, club, viewer }) {
  const deserted = game.seats.some(isDeleted) && !viewer.opponents(game).length;
  const allowed = !game.club_id || (Boolean(club) && club.members_open_games !== false);
  const ownGame = !game.tournament_id && game.opened_by !== "key";
  return allowed && ownGame && !deserted && viewer.offers(game.kind);
}

export function afterGame(live, label = "Rematch") {
  const { viewer } = live;
  const element = h("div.row.after-game");
  const refill = refiller(element);
  const startAfresh = () => createGame(viewer, settingsLike(viewer, live.game));
  /** The rematch's Game if we can see it, and the last word of anyone who turned it down. */
  let [offer, answer, lookedUp] = [null, null, null];
  let [wished, forgotten] = [false, 0];

  function take(game, events = []) {
    const before = offer?.id === game.id ? offer : null;
    if (live.signal.aborted || game.last_event < before?.last_event) return;
    if (before?.status === "waiting" && game.status === "active" && viewer.mySeats(game).length) {
      openGame(viewer, game);
    }
    if (!before && viewer.isInvited(game)) viewer.announce("A rematch is offered.");
    offer = game;
    answer = events.findLast(({ type }) => type in ANSWERS) ?? (before && answer);
    show();
  }

  /** If it fails, the stream's return brings another try. */
  async function lookUp() {
    const id = (lookedUp = live.game.rematch_id);
    const before = forgotten;
    const game = id && (await viewer.hall.get(`games/${id}`).catch(() => null));
    const events = game && !game.order ? await viewer.hall.events(id).catch(() => []) : [];
    // A late reply must not bring back an offer that has gone meanwhile.
    if (game && before === forgotten) take(game, events);
  }

  async function ask() {
    const game = await live.post("rematch").catch(doneIf("game_not_open"));
    // The others may have joined, and the stream have said so, before this reply came.
    const started = [game, offer].some(
      (each) => each?.id === game?.id && each?.status === "active",
    );
    if (game?.status === "waiting" && !started) take(game);
    else if (started) openGame(viewer, game);
    else await startAfresh();
  }

  async function turnDown(how) {
    await giveUpSeat(viewer, offer, how);
    forget();
  }

  function forget() {
    [offer, answer] = [null, null];
    forgotten += 1;
    show();
  }

  /** The loser of a race for two gives up the rolls that are left, which changes no rank. */
  async function concede() {
    while (live.moving) await sleep(MOVE_POLL_MS);
    if (isRollingOn(live)) await live.move({ type: "resign" }, 0);
  }

  /** The winner's wish is kept until the race has ended, as there is no rematch before. */
  async function playAgain() {
    await concede();
    if (live.game.seating === "local") return startAfresh();
    if (live.ended) return ask();
    wished = !isRollingOn(live);
    show();
  }

  async function leave() {
    await concede();
    viewer.go("");
  }

  function controls() {
    if (wished) return h("p", "The rematch is offered once the race has ended.");
    if (!live.ended) return button(isRollingOn(live) ? "" : "gold", label, playAgain);
    if (live.game.seating === "local") return button("gold", label, startAfresh);
    const theirs = answer && answer.user_id !== viewer.userId;
    const said = theirs && h("p", `${listed([answer.name])} ${ANSWERS[answer.type]}.`);
    const seated = offer && viewer.mySeats(offer).length > 0;
    const visit = (text) => link(viewer, "button", `game/${offer.id}`, text);
    if (offer && viewer.isInvited(offer)) {
      const askers = viewer.opponents(offer).map(({ name }) => name);
      return [
        button("gold", "Join the rematch", ask),
        button("quiet", "Decline", () => turnDown("decline")),
        h("p", `${listed(askers)} ${askers.length > 1 ? "want" : "wants"} a rematch.`),
      ];
    }
    if (seated && offer.status === "waiting") {
      const absent = viewer
        .opponents(live.game)
        .filter(
          ({ user_id }) =>
            offer.invited?.includes(user_id) && !offer.seats.some((s) => s.user_id === user_id),
        );
      return [
        offer.players > 2 && visit("Open its room"),
        button("", "Withdraw", () => turnDown("leave")),
        h("p", `Waiting for ${listed(absent.map(({ name }) => name)) || "players"}…`),
        said,
      ];
    }
    if (seated && offer.status === "active") return visit("Go to the rematch");
    if (offer && offer.status !== "cancelled")
      return button("gold", "Challenge again", startAfresh);
    return [button("gold", label, ask), said];
  }

  function show() {
    const { game } = live;
    if (wished && live.ended) {
      wished = false;
      ask().catch(viewer.report);
    }
    const seated = live.mySeats.length > 0;
    const done = game.status === "active" && live.mySeats.every(({ state }) => state !== "playing");
    const over = live.ended || isSettled(game) || (done && game.seating === "local");
    const wanted = seated && over && mayBeRepeated(live);
    const isThrough = done || isSettled(game) || (live.ended && !wanted && !live.isReplay);
    const mayLeave = seated && isThrough && Boolean(viewer.linkTo(""));
    const reviewable = game.status === "finished" && viewer.offers(game.kind) && !live.isReplay;
    element.hidden = !wanted && !reviewable && !mayLeave;
    const names = [...game.seats, ...(offer?.seats ?? []), answer].map((each) => each?.name);
    refill(
      [
        wanted,
        wished,
        live.ended,
        mayLeave,
        reviewable,
        offer?.id,
        offer?.last_event,
        answer?.seq,
        names,
      ],
      () => [
        wanted && controls(),
        mayLeave &&
          h(
            "a.button",
            viewer.linkTo("", () => leave().catch(viewer.report)),
            viewer.homeLabel,
          ),
        reviewable && link(viewer, "button", `review/${game.id}`, "Review"),
      ],
    );
  }

  if (live.game.seating === "online") {
    live.watch(() => lookedUp !== live.game.rematch_id && lookUp());
    viewer.myGames.watch(({ game, events, ready, gone, player }) => {
      if (ready || player) lookUp();
      else if (gone && gone === offer?.id) forget();
      else if (game && [live.game.rematch_id, offer?.id].includes(game.id)) take(game, events);
    }, live.signal);
  }
  live.watch(show);
  return element;
}
