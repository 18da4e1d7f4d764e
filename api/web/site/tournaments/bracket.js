// A knockout's rounds as a tree. It shows four at most, and on a narrow screen only the chosen one.

import { h, refiller } from "../../shared/dom.js";
import { stepper } from "../../shared/stepper.js";
import { count } from "../../shared/words.js";
import { session } from "../session.js";
import { currentRound, isMine, namesIn, roundName } from "./state.js";

const ROUNDS_SHOWN = 4;
const RULES =
  "A tie is played again. A third tie or a cancelled game goes to the upper name, which is earlier " +
  "in the draw. Whoever leaves, or is taken out, banned or out of the club, forfeits.";

function place(match, id, { nameOf, withdrawn }) {
  const outcome = match.decided && (match.winner_id === id ? "won" : "lost");
  const tags = [
    id === session.userId && "you",
    outcome !== "won" && withdrawn.includes(id) && "withdrawn",
  ];
  return h(
    "span.entrant",
    { "data-outcome": outcome },
    h(
      "span.name",
      h("bdi", nameOf(id)),
      tags.map((tag) => tag && h("em", tag)),
    ),
    outcome && h("span.unseen", ` ${outcome}`),
  );
}

/** `feeders` are the two matches whose winners come here; the first round has none. */
function matchItem(match, feeders, { status }, people) {
  const { user_ids, game_id, decided, ties } = match;
  function vacancy(index) {
    if (decided && !user_ids.some(Boolean)) return "Nobody";
    if (decided || feeders[index]?.decided) return "Bye";
    return status === "active" ? "To be decided" : "Not played";
  }
  const inPlay = game_id && !decided && status === "active";
  const walkover = decided && !game_id && user_ids.every(Boolean) && "Forfeit";
  const notes = [ties > 0 && count(ties, "tie"), walkover, inPlay && "Live"].filter(Boolean);
  return h(
    "li",
    h(
      game_id ? "a.match" : "div.match",
      { href: game_id && `#/game/${game_id}`, "aria-current": isMine(match) && "true" },
      user_ids.map((id, index) =>
        id ? place(match, id, people) : h("span.entrant.vacant", vacancy(index)),
      ),
      notes.length > 0 && h("small", { "data-live": inPlay }, notes.join(" · ")),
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
    h("small", RULES),
  );
  /** Until a round is chosen, the view follows the play. */
  let [latest, chosen] = [null, null];

  function revealMine() {
    show(latest, (chosen = latest.rounds.findLastIndex((round) => round.some(isMine))));
    tree.querySelector(".chosen [aria-current]").scrollIntoView({ block: "center" });
  }

  function show(tournament, round = chosen ?? currentRound(tournament)) {
    latest = tournament;
    const { rounds, status, entrants } = tournament;
    const names = rounds.map((_, n) => roundName(tournament, n));
    const withdrawn = entrants.filter((each) => each.forfeited_at).map((each) => each.user_id);
    const people = { nameOf: namesIn(tournament), withdrawn };
    const first = Math.max(Math.min(round, rounds.length - ROUNDS_SHOWN), 0);
    const feeders = (index, n) => rounds[first + index - 1]?.slice(2 * n, 2 * n + 2) ?? [];
    const column = (matches, index) =>
      h(
        first + index === round ? "div.round.chosen" : "div.round",
        h("h3", names[first + index]),
        h(
          "ol",
          { "aria-label": names[first + index] },
          matches.map((match, n) => matchItem(match, feeders(index, n), tournament, people)),
        ),
      );
    picker.show(names, round);
    element.classList.toggle("whole", rounds.length <= ROUNDS_SHOWN);
    findMine.hidden = !rounds[0].some(isMine);
    const focused = tree.contains(document.activeElement) && document.activeElement.hash;
    refill([rounds, round, status, withdrawn], () =>
      rounds.slice(first, first + ROUNDS_SHOWN).map(column),
    );
    [...tree.querySelectorAll("a")]
      .find(({ hash }) => hash === focused)
      ?.focus({ preventScroll: true });
  }
  return { element, show };
}
