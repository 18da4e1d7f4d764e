// Compiled by the tests, to show that the declarations serve a strict program.

import { Dicehall, DicehallError, hasEnded, type Game } from "../../api/web/client.js";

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

// @ts-expect-error A move needs the game as it was seen, not its id.
await hall.move(race.id, { type: "turn" });
