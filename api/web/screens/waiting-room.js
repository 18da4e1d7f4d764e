import { doneIf } from "../lib/api.js";
import { confirmed } from "../lib/dialogs.js";
import { h, redirect, refiller } from "../lib/dom.js";
import { linkTo } from "../lib/links.js";
import { explain } from "../lib/problems.js";
import { isInvited } from "../lib/seats.js";
import { session } from "../lib/session.js";
import { listed } from "../lib/words.js";
import { button, copy } from "../parts/controls.js";
import { die } from "../parts/dice.js";
import { stepAway } from "../parts/game-actions.js";
import { playerButton } from "../parts/player-menu.js";
import { seatTags } from "../parts/turn.js";

const MOST_EMPTY_SEATS = 4;
const GONE = "The host removed you, or you left it in another tab.";

export function joinLabel({ kind }) {
  return kind === "race" ? "Join the race" : "Join the game";
}

/** `extra(seat)` may give a control for that seat. */
export function seatList(game, extra = () => null) {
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
  const [free, noun] = [players - seats.length, invited ? "Kept seat" : "Free seat"];
  const labels =
    free > MOST_EMPTY_SEATS ? [`${free} ${noun.toLowerCase()}s`] : Array(free).fill(noun);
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
function starting({ seats, host_id, start_without_host }) {
  const full = "It starts when every seat is taken";
  if (seats.filter(({ bot }) => !bot).length < 2) return [false, `${full}.`];
  if (host_id === session.userId) return [true, `${full}, or when you say.`];
  if (seats.find(({ user_id }) => user_id === host_id).online)
    return [false, `${full}, or when the host says.`];
  if (start_without_host) return [true, "The host is away, so any player may start."];
  return [false, `The host is away. ${full}, or when they come back and say.`];
}

function controls(live) {
  const { game } = live;
  const act = (path) => () => live.actInLobby(path);
  const exit = (how) => async () => {
    await stepAway(game, how);
    redirect(live.club ? `club/${live.club.id}` : "");
  };
  if (live.mySeats.length) {
    const [canStart, when] = starting(game);
    const buttons = [
      canStart && button("gold", "Start now", act("start")),
      button("quiet", "Leave", exit("leave")),
    ];
    return [h("p.muted", when), h("div.row", buttons)];
  }
  if (live.refusal) return h("p", explain(live.refusal));
  if (isInvited(game)) {
    return h(
      "div.row",
      button("gold", "Accept", act("join")),
      button("quiet", "Decline", exit("decline")),
    );
  }
  if (game.invited) return h("p.muted", "These seats are kept for other players.");
  return h("div.row", button("gold", joinLabel(game), act("join")));
}

function closed({ club }, title, ...details) {
  const [path, label] = club ? [`club/${club.id}`, "Back to the club"] : ["", "Back to the hall"];
  return [h("h2", title), details, h("div.row", h("a.button", { href: `#/${path}` }, label))];
}

export function waitingRoom(live) {
  const table = h("section.felt.stack.loose");
  const refill = refiller(table);
  live.watch(() => {
    const { game, events } = live;
    const declined = events.filter(({ type }) => type === "declined");

    refill(
      [
        game.status,
        game.seats,
        game.host_id,
        game.invited,
        declined.map(({ name }) => name),
        live.gone,
        live.refusal,
      ],
      () => {
        const answers =
          declined.length > 0 && h("p", `${listed(declined.map(({ name }) => name))} declined.`);
        if (live.gone) return closed(live, "You are no longer in this game", h("p", GONE));
        if (game.status !== "waiting") return closed(live, "This lobby has closed", answers);
        return [
          h(
            "h2",
            isInvited(game)
              ? "You are invited"
              : game.invited
                ? "Waiting for an answer"
                : "Waiting for players",
          ),
          seatList(game, (seat) => kickButton(live, seat)),
          answers,
          game.invite_code && !game.invited && invitation(game.invite_code),
          controls(live),
        ];
      },
    );
  });
  return { table, cards: [] };
}
