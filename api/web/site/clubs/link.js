import { fill, h } from "../../shared/dom.js";
import { session } from "../session.js";
import { clubOf } from "../viewer.js";

/** Each club is asked for once for each screen. */
const clubs = new Map();
addEventListener("hashchange", () => clubs.clear());
session.onChangeOfUser(() => clubs.clear());

export function clubLink({ id, name }) {
  return h("a", { href: `#/club/${id}` }, h("bdi", name));
}

/** For a line of detail: the name of that club, once it has arrived. */
export function clubMention(id) {
  const element = h("span");
  const lookUp = () => clubOf(id).catch(() => null);
  if (!clubs.has(id)) clubs.set(id, lookUp());
  clubs.get(id).then((club) => club && fill(element, " · ", h("bdi", club.name)));
  return element;
}
