// What follows a game. Online, both sides stay with its chat until the rematch starts.

import { doneIf, get, hall } from "../site/api.js";
import { h, refiller } from "../shared/dom.js";
import { myGames } from "../shared/my-games.js";
import { announce } from "../shared/notices.js";
import { isDeleted, isInvited, mySeats, opponents } from "../shared/seats.js";
import { session } from "../site/session.js";
import { rulesetOf } from "../site/viewer.js";
import { listed } from "../shared/words.js";
import { button } from "../shared/controls.js";
import { createGame, openGame, giveUpSeat } from "../shared/game-actions.js";

const ANSWERS = { declined: "declined the rematch", left: "withdrew from the rematch" };

/** The settings of another game like this one, for the same people. */
function settingsLike(game) {
  const { kind, rules, seating, visibility, players, seats, turn_seconds, club_id } = game;
  const { practice } = game;
  if (rulesetOf(kind).max_players === 1) return { kind, rules, visibility, club_id, practice };
  const people = seats.filter(({ bot }) => !bot);
  const bots = seats.length - people.length;
  const table = { kind, rules, seating, visibility, club_id, players, bots, practice };
  if (bots) table.bot_level = game.bot_level;
  if (seating === "online") {
    return { ...table, turn_seconds, invite: opponents(game).map((s) => s.user_id) };
  }
  const named = people.length > 1 && people.some(({ seat, name }) => name !== `Player-${seat}`);
  return { ...table, names: named ? people.map(({ name }) => name) : undefined };
}

export function afterGame(live, label = "Rematch") {
  const element = h("div.row.after-game");
  const refill = refiller(element);
  const startAfresh = () => createGame(settingsLike(live.game));
  /** The rematch's Game if we can see it, and the last word of anyone who turned it down. */
  let [offer, answer, lookedUp] = [null, null, null];

  function take(game, events = []) {
    const before = offer?.id === game.id ? offer : null;
    if (game.last_event < before?.last_event) return;
    if (before?.status === "waiting" && game.status === "active" && mySeats(game).length) {
      openGame(game);
    }
    if (!before && isInvited(game)) announce("A rematch is offered.");
    offer = game;
    answer = events.findLast(({ type }) => type in ANSWERS) ?? (before && answer);
    show();
  }

  async function lookUp() {
    const id = (lookedUp = live.game.rematch_id);
    const game = id && (await get(`games/${id}`).catch(doneIf("not_found")));
    if (game) take(game, game.order ? [] : await hall.events(id).catch(() => []));
  }

  async function ask() {
    const game = await live.post("rematch").catch(doneIf("game_not_open"));
    if (game?.status === "waiting") take(game);
    else if (game?.status === "active") openGame(game);
    else await startAfresh();
  }

  async function turnDown(how) {
    await giveUpSeat(offer, how);
    forget();
  }

  function forget() {
    [offer, answer] = [null, null];
    show();
  }

  function controls() {
    if (live.game.seating === "local") return button("gold", label, startAfresh);
    const theirs = answer && answer.user_id !== session.userId;
    const said = theirs && h("p", `${listed([answer.name])} ${ANSWERS[answer.type]}.`);
    const seated = offer && mySeats(offer).length > 0;
    const visit = (text) => h("a.button", { href: `#/game/${offer.id}` }, text);
    if (offer && isInvited(offer)) {
      const askers = opponents(offer).map(({ name }) => name);
      return [
        button("gold", "Join the rematch", ask),
        button("quiet", "Decline", () => turnDown("decline")),
        h("p", `${listed(askers)} ${askers.length > 1 ? "want" : "wants"} a rematch.`),
      ];
    }
    if (seated && offer.status === "waiting") {
      const absent = opponents(live.game).filter(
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
    const { game, club } = live;
    const deserted = game.seats.some(isDeleted) && !opponents(game).length;
    const possible = !game.tournament_id && !deserted && (!game.club_id || Boolean(club));
    const seated = live.mySeats.length > 0;
    const done = game.status === "active" && live.mySeats.every(({ state }) => state !== "playing");
    // An online game has no rematch until it has ended for everyone.
    const wanted = seated && possible && (live.ended || (done && game.seating === "local"));
    const mayLeave = seated && done && !live.isReplay;
    const reviewable = game.status === "finished" && !live.isReplay;
    element.hidden = !wanted && !reviewable && !mayLeave;
    const names = [...game.seats, ...(offer?.seats ?? []), answer].map((each) => each?.name);
    refill([wanted, mayLeave, reviewable, offer?.id, offer?.last_event, answer?.seq, names], () => [
      wanted && controls(),
      mayLeave && h("a.button", { href: "#/" }, "Back to the hall"),
      reviewable && h("a.button", { href: `#/review/${game.id}` }, "Review"),
    ]);
  }

  if (live.game.seating === "online") {
    live.watch(() => lookedUp !== live.game.rematch_id && lookUp());
    myGames.watch(({ game, events, ready, gone, player }) => {
      if (ready || player) lookUp();
      else if (gone && gone === offer?.id) forget();
      else if (game && [live.game.rematch_id, offer?.id].includes(game.id)) take(game, events);
    }, live.signal);
  }
  live.watch(show);
  return element;
}
