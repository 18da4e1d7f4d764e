// Buttons, fields and forms that show their own progress and errors.

import { h } from "../lib/dom.js";
import { report, toast } from "../lib/notices.js";
import { sentenceCase } from "../lib/words.js";

/** Runs `work` unless `element` is already at it. It is not disabled, or it would lose focus. */
async function whileBusy(element, work, onError) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    onError(error);
  } finally {
    element.ariaBusy = null;
  }
}

export function button(style, label, action) {
  const onclick = () => whileBusy(element, action, report);
  const element = h(style ? `button.${style}` : "button", { type: "button", onclick }, label);
  return element;
}

/** There is no clipboard over plain HTTP, so there the link is only shown. */
export async function copy(link) {
  await navigator.clipboard?.writeText(link);
  toast(navigator.clipboard ? "The link is copied." : link);
}

export function field(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small", hint));
}

export function select(name, options, chosen) {
  const option = ([value, label]) => h("option", { value, selected: value === `${chosen}` }, label);
  return h("select", { name }, Object.entries(options).map(option));
}

/** Calls `submit` with the form's values, and shows a refusal above the last child. */
export function form(style, submit, ...children) {
  const problem = h("p.problem", { role: "alert" });
  const element = h(`form.${style}`, { onsubmit }, children.slice(0, -1), problem, children.at(-1));

  function onsubmit(event) {
    event.preventDefault();
    problem.textContent = "";
    whileBusy(element, () => submit(Object.fromEntries(new FormData(element))), showProblem);
  }

  function showProblem(error) {
    problem.textContent = explain(error);
    element.elements[error.errors?.[0]?.field]?.focus();
  }

  return element;
}

export function explain(error) {
  const [first] = error.errors ?? [];
  if (error.code !== "invalid_request") return error.message;
  return `${sentenceCase(first.field.split(".").at(-1))}: ${first.message.replaceAll("`", "")}.`;
}

export function tabs(label, options, current, hrefOf) {
  const tab = ([value, text]) =>
    h("a", { href: hrefOf(value), "aria-current": value === current && "page" }, text);
  return h(
    "div.tabs",
    { role: "navigation", "aria-label": label },
    Object.entries(options).map(tab),
  );
}

/** A list that shows `page` and fetches the next on request. */
export function paged(container, page, fetchPage, render) {
  const more = button("quiet", "Show more", async () => add(await fetchPage(page.next_cursor)));
  function add(next) {
    page = next;
    container.append(...page.items.map(render));
    more.hidden = !page.next_cursor;
  }
  add(page);
  return more;
}
