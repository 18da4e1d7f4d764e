// For someone who has played only in clubs with private results, and whose name is not public.

import { h } from "../shared/dom.js";
import { inBrowser } from "../shared/storage.js";
import { get } from "./api.js";
import { session } from "./session.js";

const MOST_CLUBS_SHOWN = 3;
const EFFECT =
  "So far your name is known only in your club. Playing here can show it, with your results, to anyone on this site.";

async function linksToClubs() {
  const { items } = await get("clubs", { limit: 100 });
  const link = ({ id, name }) =>
    h("a.button.primary.way-back", { href: `#/club/${id}` }, h("span", "Play in ", h("bdi", name)));
  return items
    .filter(({ private_results }) => private_results)
    .slice(0, MOST_CLUBS_SHOWN)
    .map(link);
}

/** For the top of the hall, whose games are outside any club. */
export async function wayBackToClub({ name_is_private }) {
  const links = name_is_private ? await linksToClubs() : [];
  return (
    links.length > 0 &&
    h(
      "section.card.stack.tight",
      h("h2", "Your club keeps your results private"),
      h("p.muted", "The games below are outside it, where anyone can see your name."),
      h("div.row", links),
    )
  );
}

/**
 * Resolves to whether I may go on into this game, tournament or club, which is null for the site
 * itself. It asks until I have once agreed.
 */
export async function agreesToPlayIn({ loadMe, ask }, place) {
  const key = `dicehall.playsInPublic.${session.userId}`;
  if (place?.private_results || inBrowser.read(key)) return true;
  // Asked afresh, as I may just have joined a club in another tab.
  if (!(await loadMe()).name_is_private) return true;
  const links = await linksToClubs();
  const agreed = await ask("Play in public?", (close) => [
    h("p", EFFECT),
    // A link to the screen behind the dialog changes no address, so would not close it.
    links.length > 0 && h("div.row", { onclick: () => close() }, links),
    h(
      "div.row.end",
      h("button", { autofocus: true, onclick: () => close() }, "Cancel"),
      h("button", { onclick: () => close(true) }, "Play in public"),
    ),
  ]);
  if (agreed) inBrowser.write(key, true);
  return Boolean(agreed);
}
