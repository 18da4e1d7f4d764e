import { get } from "../lib/api.js";
import { go, h, refiller } from "../lib/dom.js";
import { isMyTurn, mySeats } from "../lib/live-game.js";
import { button, form } from "../parts/controls.js";
import { diceRow } from "../parts/dice.js";
import { createGame } from "../parts/game-actions.js";
import { gameItem } from "../parts/game-list.js";

const REFRESH_MS = 5000;
const RACE = { kind: "race", players: 4, rules: { target: 30 } };

function gameCard(title, faces, skin, description, ...actions) {
  return h(
    "section.felt.stack.offer",
    diceRow(faces, { skin }),
    h("h2", title),
    h("p", description),
    h("div.row", actions),
  );
}

function gamesList(emptyText) {
  const element = h("div");
  const refill = refiller(element);
  const show = (games) =>
    refill(games, () =>
      games.length ? h("ul.games", games.map(gameItem)) : h("p.empty", emptyText),
    );
  return { element, show };
}

function inviteForm() {
  const attributes = {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
  };
  return form(
    "inline",
    async ({ code }) => {
      const path = encodeURIComponent(code.split("/").at(-1));
      await get(`invites/${path}`); // so that a slip is shown here, where it can be mended
      go(`invite/${path}`);
    },
    h("input", { ...attributes, placeholder: "Invite code", "aria-label": "Invite code" }),
    h("button", "Find"),
  );
}

export async function homeScreen({ signal }) {
  const mine = gamesList("Nothing in play. Start a game above.");
  const lobby = gamesList("No public race is waiting for players.");
  const call = h("div.contents", { role: "status" });
  const refillCall = refiller(call);

  async function refresh() {
    const lists = [
      get("games", { status: "active" }),
      get("games", { status: "waiting" }),
      get("lobby"),
    ];
    const [active, waiting, open] = await Promise.all(lists);
    const urgent = active.items.find((game) => game.deadline && isMyTurn(game));
    refillCall(
      urgent?.id,
      () =>
        urgent && h("a.button.gold", { href: `#/game/${urgent.id}` }, "It is your turn in a race"),
    );
    mine.show([...active.items, ...waiting.items]);
    lobby.show(open.items.filter((game) => !mySeats(game).length));
  }

  async function keepRefreshing() {
    if (signal.aborted) return;
    // The banner already shows a lost connection, and the next round tries again.
    if (!document.hidden) await refresh().catch(() => {});
    setTimeout(keepRefreshing, REFRESH_MS);
  }

  const [me] = await Promise.all([get("me"), refresh()]);
  setTimeout(keepRefreshing, REFRESH_MS);
  return h(
    "div.stack.loose",
    h("div.row.spread", h("h1", "Hello, ", h("bdi", me.display_name)), call),
    h(
      "div.columns.even",
      gameCard(
        "Three dice",
        [1, 3, 5],
        me.dice_skin,
        "Roll them in any order. Rising dice score their sum, falling dice their product.",
        button("gold", "Play three dice", () => createGame({ kind: "three_dice" })),
        h("a.button.quiet", { href: "#/new/three_dice" }, "Custom rules"),
      ),
      gameCard(
        "Race",
        [6],
        me.dice_skin,
        "First to the target wins. A 6 rolls again; two 1s in a row miss a turn.",
        button("gold", "Race friends", () => createGame({ ...RACE, seating: "online" })),
        button("", "Race bots", () => createGame({ ...RACE, bots: 3 })),
        h("a.button.quiet", { href: "#/new/race" }, "Custom race"),
      ),
    ),
    h(
      "div.columns",
      h("section.card.stack", h("h2", "Your games"), mine.element),
      h("section.card.stack", h("h2", "Lobby"), lobby.element, inviteForm()),
    ),
  );
}
