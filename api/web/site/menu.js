// The header's links. On a phone each has a picture, which stands for it while an alert needs the room.

import { fill, h, icon } from "../shared/dom.js";
import { session } from "./session.js";
import { viewer } from "./viewer.js";

const PERSON = "M12 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M5 20a7 6 0 0 1 14 0";
const LINKS = [
  [
    "",
    "Play",
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  ],
  ["leaderboards", "Leaderboards", "M3 20h18v-6h-6V5H9v6H3zM9 11v9M15 14v6"],
  ["tournaments", "Tournaments", "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6"],
  ["clubs", "Clubs", "M5 21V4h13l-3 4.5 3 4.5H5"],
  ["profile", "Profile", PERSON],
];
const ADMIN = ["admin", "Admin", "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z"];
const SIGN_IN = ["sign-in", "Sign in", PERSON];

export function showMenu(current) {
  const link = ([name, label, outline]) =>
    h(
      "a",
      { href: `#/${name}`, "aria-current": name === current && "page" },
      icon(outline),
      h("span", label),
    );
  const links = session.userId ? LINKS : [SIGN_IN];
  fill(document.querySelector("nav"), links.map(link), viewer.me?.admin ? link(ADMIN) : null);
}
