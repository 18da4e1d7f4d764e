import { button } from "../shared/controls.js";

export function resignButton(live) {
  const { viewer } = live;
  const { kind, seating, players } = live.game;
  const calledOff = seating === "local" && (players > 1 || kind === "race");
  const label = calledOff ? `End the ${kind === "race" ? "race" : "game"}` : "Resign";
  function consequence() {
    if (players === 1 && !calledOff) return "Your score becomes 0, and it counts as a game played.";
    const team = viewer.rulesetOf(kind).teams ? " Your whole team is out with you." : "";
    if (!calledOff) return `It counts as a game played and lost.${team}`;
    const someoneWon = live.game.seats.some(({ state }) => state === "finished");
    return someoneWon
      ? "The ranks stay as they are now, but there will be no record to check."
      : "It will be cancelled, with no winner.";
  }
  return button("quiet", label, async () => {
    const agreed = await viewer.confirmed(`${label}?`, consequence(), label);
    if (agreed) await live.move({ type: "resign" });
  });
}
