// Lists of things that have a title, a line of detail, and something to do about them.

import { paged } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { get } from "./api.js";

const PAGE_SIZE = 25;

export function entry(title, detail, ...actions) {
  return h(
    "li",
    h("div.about", h("strong", title), h("small", detail)),
    h("div.row.actions", actions),
  );
}

export function linkEntry(href, title, detail, mark) {
  return h("li", h("a", { href }, h("span", h("strong", title), h("small", detail)), mark));
}

export function badge(text, tone) {
  return h("span.badge", { "data-tone": tone }, text);
}

/** The items of a route, a page at a time. `emptyText` also shows once the last has been removed. */
export async function pagedList(style, emptyText, path, query, render) {
  const fetchPage = (cursor) => get(path, { ...query, cursor, limit: PAGE_SIZE });
  const list = h(`ul.${style}`);
  const more = paged(list, await fetchPage(), fetchPage, render);
  return h("div.paged", list, h("p.empty", emptyText), more);
}
