// Buttons, fields and forms that show their own progress and errors.

import { h } from "./dom.js";
import { reporterNear } from "./notices.js";
import { explain, fieldProblem } from "./problems.js";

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
  const onclick = () => whileBusy(element, action, reporterNear(element));
  const element = h(style ? `button.${style}` : "button", { type: "button", onclick }, label);
  return element;
}

/** A link to another screen, or null where there is no such screen. */
export function link(viewer, style, path, label) {
  const attributes = viewer.linkTo(path);
  return attributes && h(style ? `a.${style}` : "a", attributes, label);
}

export function field(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small", hint));
}

export function select(name, options, chosen) {
  const option = ([value, label]) => h("option", { value, selected: value === `${chosen}` }, label);
  return h("select", { name }, Object.entries(options).map(option));
}

export function numberInput(name, value, min, max) {
  return h("input", { type: "number", name, value, min, max, required: true });
}

/** Calls `submit` with the form's values. A refusal stands by its field, or above the last child. */
export function form(style, submit, ...children) {
  const general = h("p.problem", { role: "alert" });
  const particular = h("small.problem", { role: "alert" });
  const element = h(`form.${style}`, { onsubmit }, children.slice(0, -1), general, children.at(-1));
  let faulty = null;

  function clearProblem() {
    general.textContent = "";
    particular.remove();
    if (faulty) faulty.ariaInvalid = null;
  }

  function onsubmit(event) {
    event.preventDefault();
    clearProblem();
    whileBusy(
      element,
      () => submit(Object.fromEntries(new FormData(element, event.submitter))),
      showProblem,
    );
  }

  function showProblem(error) {
    const [name = "", text] = fieldProblem(error);
    // The fault in one item of a list belongs to the list's field.
    faulty = element.elements[name.replace(/\.\d+$/, "")];
    const label = faulty?.closest(".field:not([hidden])");
    if (label) {
      particular.textContent = text;
      label.append(particular);
      faulty.ariaInvalid = "true";
    } else {
      general.textContent = explain(error);
    }
    faulty?.focus({ preventScroll: true });
    (label ?? general).scrollIntoView({ block: "nearest" });
  }

  element.addEventListener("input", clearProblem);
  return element;
}

export function card(title, ...children) {
  return h("section.card.stack", h("h2", title), children);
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
