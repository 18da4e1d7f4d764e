import { button, link } from "../shared/controls.js";
import { h, refiller } from "../shared/dom.js";
import { createGame, giveUpSeat, joinLabel } from "../shared/game-actions.js";
import { doneIf, explain } from "../shared/problems.js";
import { seatList } from "../shared/seats.js";
import { repeat } from "../shared/time.js";
import { listed } from "../shared/words.js";

const LONELY_MS = 10_000;
const TICK_MS = 250;
const GONE = "The host removed you, or you left it in another tab.";

function invitation(viewer, code) {
  const url = viewer.addressOf(`invite/${code}`);
  if (!url) return null;
  const field = h("input", { readonly: true, value: url, "aria-label": "Invite link" });
  return h(
    "div.stack.tight",
    h(
      "p",
      "Send the link, or read out the code ",
      h("strong.code", `${code.slice(0, 4)} ${code.slice(4)}`),
    ),
    h(
      "div.inline",
      field,
      button("", "Copy", () => viewer.copyLink(url)),
    ),
  );
}

function kickButton(live, { user_id, name }) {
  const { viewer } = live;
  if (live.game.host_id !== viewer.userId || !user_id || user_id === viewer.userId) return null;
  return button("quiet", "Remove", async () => {
    if (
      await viewer.confirmed(
        `Remove ${listed([name])}?`,
        "They cannot join this game again.",
        "Remove",
      )
    ) {
      await live.post("kick", { user_id }).catch(doneIf("not_seated", "not_found"));
    }
  });
}

/** Whether I may start before the seats are full, and a sentence on when it starts. */
function starting(viewer, { seats, host_id, start_without_host, invited }) {
  const full = "It starts when every seat is taken";
  if (seats.filter(({ bot }) => !bot).length < 2) return [false, `${full}.`];
  if (invited?.length === 0) return [true, "Everyone has answered, so any player may start."];
  if (host_id === viewer.userId) return [true, `${full}, or when you say.`];
  if (seats.find(({ user_id }) => user_id === host_id).online)
    return [false, `${full}, or when the host says.`];
  if (start_without_host) return [true, "The host is away, so any player may start."];
  return [false, `The host is away. ${full}, or when they come back and say.`];
}

function controls(live) {
  const { game, viewer } = live;
  const start = () => live.actInLobby("start");
  const join = async () => (await viewer.mayPlayIn(game)) && live.actInLobby("join");
  const exit = (how) => async () => {
    viewer.searches.end(game.id);
    await giveUpSeat(viewer, game, how);
    viewer.redirect(wayOut(live)[0]);
  };
  if (live.mySeats.length) {
    const [canStart, when] = starting(viewer, game);
    const buttons = [
      canStart && button("gold", "Start now", start),
      button("quiet", "Leave", exit("leave")),
    ];
    return [h("p.muted", when), h("div.row", buttons)];
  }
  if (live.refusal) return h("p", explain(live.refusal));
  if (viewer.isInvited(game)) {
    return h(
      "div.row",
      button("gold", "Accept", join),
      button("quiet", "Decline", exit("decline")),
    );
  }
  if (game.invited) return h("p.muted", "These seats are kept for other players.");
  return h("div.row", button("gold", joinLabel(game), join));
}

function wayOut({ viewer, club }) {
  const path = club && `club/${club.id}`;
  return path && viewer.linkTo(path) ? [path, "Back to the club"] : ["", viewer.homeLabel];
}

function closed(live, title, ...details) {
  return [h("h2", title), details, h("div.row", link(live.viewer, "button", ...wayOut(live)))];
}

function botOffer(viewer, { kind, players, rules, club_id }) {
  const play = () => createGame(viewer, { kind, players, rules, club_id, bots: players - 1 });
  return h(
    "div.stack.tight",
    { role: "status" },
    h(
      "p",
      `Nobody else is waiting for ${viewer.rulesetOf(kind).name}. You are called when someone comes.`,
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

function title(viewer, game) {
  if (viewer.isInvited(game)) return "You are invited";
  if (!game.invited) return "Waiting for players";
  return game.invited.length ? "Waiting for an answer" : "Ready to start";
}

export function waitingRoom(live) {
  const { viewer } = live;
  const table = h("section.felt.stack.loose");
  const refill = refiller(table);
  const names = new Map();

  function nameOf(userId) {
    if (!names.has(userId)) {
      names.set(userId, "an answer");
      viewer.hall.get(`users/${userId}`).then(
        ({ display_name }) => names.set(userId, display_name),
        () => {},
      );
    }
    return userId === viewer.userId ? "you" : names.get(userId);
  }

  function show() {
    const { game, gone, refusal } = live;
    const search = viewer.searches.find(game.id);
    if (search?.movedTo && !live.mySeats.length) return viewer.redirect(`game/${search.movedTo}`);
    const searching = search && !search.over;
    // The stream can tell of a search's move before the reply says where to.
    if (searching && !live.mySeats.length && table.hasChildNodes()) return;
    const alone = !game.seats.some(({ user_id, online }) => online && user_id !== viewer.userId);
    const lonely = Boolean(searching) && alone && Date.now() - search.since > LONELY_MS;
    const [said, awaited] = [answersIn(live), (game.invited ?? []).map(nameOf)];

    refill([game.status, game.seats, game.host_id, awaited, said, lonely, gone, refusal], () => {
      const answers = said.length > 0 && h("p", said);
      if (game.status !== "waiting") return closed(live, "This lobby has closed", answers);
      if (gone) return closed(live, "You are no longer in this game", h("p", GONE));
      return [
        h("h2", title(viewer, game)),
        seatList(viewer, game, (seat) => kickButton(live, seat), awaited),
        answers,
        game.invite_code && !game.invited && invitation(viewer, game.invite_code),
        controls(live),
        lonely && botOffer(viewer, game),
      ];
    });
  }
  live.watch(show);
  repeat(TICK_MS, live.signal, () => table.isConnected && show());
  return { table, cards: [] };
}
