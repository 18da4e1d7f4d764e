// Compiled by the tests, to show that the declarations serve a strict program.

import { Dicehall, DicehallError, hasEnded, type Game } from "../../api/web/client.js";
import "../../api/web/elements.js";

const hall = await new Dicehall("http://127.0.0.1:8000").guest("Ada");
const race: Game = await hall.quickMatch("race", { rules: { target: 10 } });
const { xp } = await hall.get<{ xp: number }>("/v1/me");

for await (const { game, events, games } of hall.updates({ onGone: (id) => id.length })) {
  console.log(race.id, xp, games.filter(hall.isMyTurn).length, events[0].message.length);
  if (hasEnded(game)) break;
  try {
    await hall.move(game, game.actions[0]);
  } catch (error) {
    if (!(error instanceof DicehallError) || error.code !== "stale_move") throw error;
  }
}

const pig = await hall.createGame({ kind: "pig", rules: { target: 50 } });
for await (const { game, events } of hall.watch(pig.id)) {
  if (game.kind === "race") console.log(game.rules.target + pig.view.turn_total);
  for (const event of events) if (event.type === "rolled") console.log(event.faces[0] + 1);
}
for await (const { seats } of hall.results("key", "club", null)) console.log(seats[0].external_id);

// A site's own kind can be played as it is, and narrows once its types are given.
await hall.createGame({ kind: "gems", rules: { gems: 3 } });
type Gems = { id: string; kind: "gems"; rules: { gems: number } };
const own = new Dicehall<{ Game: Gems; Event: { type: string }; AnyAction: { type: "dig" } }>();
console.log((await own.join("CODE")).rules.gems + 1);

for (const part of pig.display) {
  const cells = part.type === "table" ? part.rows.flat() : [];
  for (const cell of cells) if (cell.action) await hall.move(pig, cell.action);
}
const { verdict, problems } = await hall.verify(pig);
console.log(verdict === "failed" && problems[0], hall.games().getSnapshot().games[0].events[0].seq);

const withBots = {
  kind: "pig" as const,
  external_ids: ["ann"],
  bots: 1,
  bot_level: "easy" as const,
};
await hall.cancelGame("key", "club", (await hall.openGame("key", "club", withBots)).id);
// React is not installed here.
document.querySelector("dicehall-game")!.hall = hall;
document.addEventListener("dicehall-over", ({ detail }) => detail.verdict === "failed");

// @ts-expect-error A race has no such rule.
await hall.openGame("key", "club", { kind: "race", external_ids: ["ann"], rules: { gems: 3 } });

// @ts-expect-error A move needs the game as it was seen, not its id.
await hall.move(race.id, { type: "turn" });
