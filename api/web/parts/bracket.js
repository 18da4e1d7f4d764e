// A knockout's rounds as a tree. It shows four at most, and on a narrow screen only the chosen one.

import { h, refiller } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { currentRound, isMine, namesIn, roundName } from "../lib/tournaments.js";
import { count } from "../lib/words.js";
import { stepper } from "./stepper.js";

const ROUNDS_SHOWN = 4;

function place(match, id, nameOf, vacancy) {
  if (!id) return h("span.entrant.vacant", vacancy);
  const outcome = match.decided && (match.winner_id === id ? "won" : "lost");
  return h(
    "span.entrant",
    { "data-outcome": outcome },
    h("span.name", h("bdi", nameOf(id)), id === session.userId && h("em", "you")),
    outcome && h("span.unseen", ` ${outcome}`),
  );
}

function matchItem(match, { status }, nameOf) {
  const { user_ids, game_id, decided, ties } = match;
  const vacancy = decided ? "Bye" : status === "active" ? "To be decided" : "Not played";
  const inPlay = game_id && !decided && status === "active";
  const note = [ties > 0 && count(ties, "tie"), inPlay && "Live"].filter(Boolean).join(" · ");
  return h(
    "li",
    h(
      game_id ? "a.match" : "div.match",
      { href: game_id && `#/game/${game_id}`, "aria-current": isMine(match) && "true" },
      user_ids.map((id) => place(match, id, nameOf, vacancy)),
      note ? h("small", { "data-live": inPlay }, note) : null,
    ),
  );
}

export function bracket() {
  const tree = h("div.bracket");
  const refill = refiller(tree);
  const picker = stepper("Round", (index) => show(latest, (chosen = index)), ["‹", "›"]);
  const findMine = h("button.quiet", { type: "button", onclick: revealMine }, "Find me");
  const element = h(
    "section.card.stack",
    h("div.row.spread.rounds", picker.element, findMine),
    tree,
  );
  /** Until a round is chosen, the view follows the play. */
  let [latest, chosen] = [null, null];

  function revealMine() {
    show(latest, (chosen = latest.rounds.findLastIndex((round) => round.some(isMine))));
    tree.querySelector(".chosen [aria-current]").scrollIntoView({ block: "center" });
  }

  function show(tournament, round = chosen ?? currentRound(tournament)) {
    latest = tournament;
    const { rounds, status } = tournament;
    const [nameOf, names] = [namesIn(tournament), rounds.map((_, n) => roundName(tournament, n))];
    const first = Math.max(Math.min(round, rounds.length - ROUNDS_SHOWN), 0);
    const column = (matches, index) =>
      h(
        first + index === round ? "div.round.chosen" : "div.round",
        h("h3", names[first + index]),
        h(
          "ol",
          { "aria-label": names[first + index] },
          matches.map((match) => matchItem(match, tournament, nameOf)),
        ),
      );
    picker.show(names, round);
    element.classList.toggle("whole", rounds.length <= ROUNDS_SHOWN);
    findMine.hidden = !rounds[0].some(isMine);
    const focused = tree.contains(document.activeElement) && document.activeElement.hash;
    refill([rounds, round, status], () => rounds.slice(first, first + ROUNDS_SHOWN).map(column));
    [...tree.querySelectorAll("a")]
      .find(({ hash }) => hash === focused)
      ?.focus({ preventScroll: true });
  }
  return { element, show };
}
