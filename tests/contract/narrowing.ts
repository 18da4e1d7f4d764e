// Compiles only if the generated types narrow Game by `kind` and Event by `type`.

import type { components } from "../../api/web/client-schema";

type Game = components["schemas"]["Game"];
type GameEvent = components["schemas"]["Event"];

export const quickRace: components["schemas"]["NewRace"] = { kind: "race", rules: { target: 10 } };

export function progress(game: Game): number {
  switch (game.kind) {
    case "three_dice":
      return game.dice.filter((face) => face !== null).length / game.rules.dice;
    case "race":
      // @ts-expect-error A race has no dice of its own.
      game.dice;
      return Math.max(...game.seats.map((seat) => seat.score)) / game.rules.target;
    case "pig":
      return game.view.turn_total / game.rules.target;
    default:
      return game.status === "finished" ? 1 : 0;
  }
}

export function describe(event: GameEvent): string {
  switch (event.type) {
    case "rolled":
      return `Seat ${event.seat} rolled ${event.faces.join(" and ")}`;
    case "yacht.scored":
      return `Seat ${event.seat} filled ${event.category}`;
    case "chat":
      // @ts-expect-error Only a roll has faces.
      event.faces;
      return `${event.name}: ${event.text.trim()}`;
    default:
      return event.message;
  }
}
