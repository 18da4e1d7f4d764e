import { doneIf, get } from "../site/api.js";
import { confirmed } from "../shared/dialogs.js";
import { h, redirect, refiller } from "../shared/dom.js";
import { linkTo } from "../site/links.js";
import { explain } from "../shared/problems.js";
import { endSearch, searchIn } from "../shared/searches.js";
import { isInvited } from "../shared/seats.js";
import { session } from "../site/session.js";
import { rulesetOf } from "../site/viewer.js";
import { repeat } from "../shared/time.js";
import { listed } from "../shared/words.js";
import { button, copy } from "../shared/controls.js";
import { die } from "../shared/dice.js";
import { createGame, giveUpSeat } from "../shared/game-actions.js";
import { playerButton } from "../shared/player-menu.js";
import { mayPlayIn } from "../site/private-name.js";
import { seatTags } from "./turn.js";

const MOST_EMPTY_SEATS = 4;
const LONELY_MS = 10_000;
const TICK_MS = 250;
const GONE = "The host removed you, or you left it in another tab.";

export function joinLabel({ kind }) {
  return kind === "race" ? "Join the race" : "Join the game";
}

/** `extra(seat)` may give a control for that seat. `awaited` names those for whom seats are kept. */
export function seatList(game, extra = () => null, awaited = []) {
  const { seats, players, host_id, invited } = game;
  const taken = (seat) =>
    h(
      "li",
      die(5, { skin: seat.dice_skin }),
      h(
        "span.who",
        playerButton(seat, { club_id: game.club_id }),
        seat.user_id === host_id && h("em", "host"),
        seatTags(game, seat),
      ),
      extra(seat),
    );
  const free = players - seats.length;
  const open = free > MOST_EMPTY_SEATS ? [`${free} free seats`] : Array(free).fill("Free seat");
  const labels = invited ? awaited.map((name) => `Waiting for ${listed([name])}`) : open;
  const empty = (label) => h("li.free", die(null), label);
  return h("ul.seats", seats.map(taken), labels.map(empty));
}

function invitation(code) {
  const url = linkTo(`invite/${code}`);
  const link = h("input", { readonly: true, value: url, "aria-label": "Invite link" });
  return h(
    "div.stack.tight",
    h(
      "p",
      "Send the link, or read out the code ",
      h("strong.code", `${code.slice(0, 4)} ${code.slice(4)}`),
    ),
    h(
      "div.inline",
      link,
      button("", "Copy", () => copy(url)),
    ),
  );
}

function kickButton(live, { user_id, name }) {
  if (live.game.host_id !== session.userId || !user_id || user_id === session.userId) return null;
  return button("quiet", "Remove", async () => {
    if (
      await confirmed(`Remove ${listed([name])}?`, "They cannot join this game again.", "Remove")
    ) {
      await live.post("kick", { user_id }).catch(doneIf("not_seated", "not_found"));
    }
  });
}

/** Whether I may start before the seats are full, and a sentence on when it starts. */
function starting({ seats, host_id, start_without_host, invited }) {
  const full = "It starts when every seat is taken";
  if (seats.filter(({ bot }) => !bot).length < 2) return [false, `${full}.`];
  if (invited?.length === 0) return [true, "Everyone has answered, so any player may start."];
  if (host_id === session.userId) return [true, `${full}, or when you say.`];
  if (seats.find(({ user_id }) => user_id === host_id).online)
    return [false, `${full}, or when the host says.`];
  if (start_without_host) return [true, "The host is away, so any player may start."];
  return [false, `The host is away. ${full}, or when they come back and say.`];
}

function controls(live) {
  const { game } = live;
  const start = () => live.actInLobby("start");
  const join = async () => (await mayPlayIn(game)) && live.actInLobby("join");
  const exit = (how) => async () => {
    endSearch(game.id);
    await giveUpSeat(game, how);
    redirect(live.club ? `club/${live.club.id}` : "");
  };
  if (live.mySeats.length) {
    const [canStart, when] = starting(game);
    const buttons = [
      canStart && button("gold", "Start now", start),
      button("quiet", "Leave", exit("leave")),
    ];
    return [h("p.muted", when), h("div.row", buttons)];
  }
  if (live.refusal) return h("p", explain(live.refusal));
  if (isInvited(game)) {
    return h(
      "div.row",
      button("gold", "Accept", join),
      button("quiet", "Decline", exit("decline")),
    );
  }
  if (game.invited) return h("p.muted", "These seats are kept for other players.");
  return h("div.row", button("gold", joinLabel(game), join));
}

function closed({ club }, title, ...details) {
  const [path, label] = club ? [`club/${club.id}`, "Back to the club"] : ["", "Back to the hall"];
  return [h("h2", title), details, h("div.row", h("a.button", { href: `#/${path}` }, label))];
}

function botOffer({ kind, players, rules, club_id }) {
  const play = () => createGame({ kind, players, rules, club_id, bots: players - 1 });
  return h(
    "div.stack.tight",
    { role: "status" },
    h(
      "p",
      `Nobody else is waiting for ${rulesetOf(kind).name}. You are called when someone comes.`,
    ),
    h("div.row", button("gold", `Play ${players > 2 ? "bots" : "a bot"} meanwhile`, play)),
  );
}

/** Who has turned the game down or walked out of it. In an open lobby, people just come and go. */
function answersIn({ game, events }) {
  const who = (wanted) => events.filter(({ type }) => type === wanted);
  const declined = who("declined");
  const withdrew = who("left").filter(
    ({ user_id }) =>
      game.declined?.includes(user_id) && !declined.some((each) => each.user_id === user_id),
  );
  const told = (people, verb) =>
    people.length > 0 && `${listed(people.map(({ name }) => name))} ${verb}.`;
  return [told(declined, "declined"), told(withdrew, "withdrew")].filter(Boolean).join(" ");
}

function title(game) {
  if (isInvited(game)) return "You are invited";
  if (!game.invited) return "Waiting for players";
  return game.invited.length ? "Waiting for an answer" : "Ready to start";
}

export function waitingRoom(live) {
  const table = h("section.felt.stack.loose");
  const refill = refiller(table);
  const names = new Map();

  function nameOf(userId) {
    if (!names.has(userId)) {
      names.set(userId, "an answer");
      get(`users/${userId}`).then(
        ({ display_name }) => names.set(userId, display_name),
        () => {},
      );
    }
    return userId === session.userId ? "you" : names.get(userId);
  }

  function show() {
    const { game, gone, refusal } = live;
    const search = searchIn(game.id);
    if (search?.movedTo && !live.mySeats.length) return redirect(`game/${search.movedTo}`);
    const searching = search && !search.over;
    // The stream can tell of a search's move before the reply says where to.
    if (searching && !live.mySeats.length && table.hasChildNodes()) return;
    const alone = !game.seats.some(({ user_id, online }) => online && user_id !== session.userId);
    const lonely = Boolean(searching) && alone && Date.now() - search.since > LONELY_MS;
    const [said, awaited] = [answersIn(live), (game.invited ?? []).map(nameOf)];

    refill([game.status, game.seats, game.host_id, awaited, said, lonely, gone, refusal], () => {
      const answers = said.length > 0 && h("p", said);
      if (game.status !== "waiting") return closed(live, "This lobby has closed", answers);
      if (gone) return closed(live, "You are no longer in this game", h("p", GONE));
      return [
        h("h2", title(game)),
        seatList(game, (seat) => kickButton(live, seat), awaited),
        answers,
        game.invite_code && !game.invited && invitation(game.invite_code),
        controls(live),
        lonely && botOffer(game),
      ];
    });
  }
  live.watch(show);
  repeat(TICK_MS, live.signal, () => table.isConnected && show());
  return { table, cards: [] };
}
