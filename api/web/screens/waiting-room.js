import { h, redirect, refiller } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { button, copy } from "../parts/controls.js";
import { die } from "../parts/dice.js";

const MOST_EMPTY_SEATS = 4;

export function seatList({ seats, players, host_id }) {
  const role = (seat) => (seat.bot ? "bot" : seat.user_id === host_id && "host");
  const taken = (seat) =>
    h(
      "li",
      die(5, { skin: seat.dice_skin }),
      h("bdi", seat.name),
      role(seat) && h("em", role(seat)),
    );
  const free = players - seats.length;
  const labels = free > MOST_EMPTY_SEATS ? [`${free} free seats`] : Array(free).fill("Free seat");
  const empty = (label) => h("li.free", die(null), label);
  return h("ul.seats", seats.map(taken), labels.map(empty));
}

function invitation(code) {
  const url = new URL(`#/invite/${code}`, location.href).href;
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

function controls(live) {
  const { seats, host_id } = live.game;
  if (!live.mySeats.length) return button("gold", "Join the race", () => live.post("join"));
  const canStart = host_id === session.userId && seats.filter((seat) => !seat.bot).length > 1;
  async function leave() {
    await live.post("leave");
    redirect("");
  }
  return [
    canStart && button("gold", "Start now", () => live.post("start")),
    button("quiet", "Leave", leave),
  ];
}

export function waitingRoom(live) {
  const table = h("section.felt.stack.loose");
  const refill = refiller(table);
  live.watch(() => {
    const { game } = live;
    refill([game.status, game.seats, game.host_id], () => {
      if (game.status !== "waiting") {
        return [
          h("h2", "This lobby has closed"),
          h("div.row", h("a.button", { href: "#/" }, "Back to the hall")),
        ];
      }
      return [
        h("h2", "Waiting for players"),
        seatList(game),
        game.invite_code && invitation(game.invite_code),
        h("div.row", controls(live)),
      ];
    });
  });
  return { table, cards: [] };
}
