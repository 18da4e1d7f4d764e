import { h } from "../../shared/dom.js";

/** For what is missing or is a club's. It reads the same either way, so outsiders learn nothing. */
export function closedDoor(title, explanation) {
  return h(
    "section.card.narrow.stack",
    h("h1", title),
    h("p", explanation),
    h("a.button.primary", { href: "#/clubs" }, "Go to Clubs"),
  );
}
