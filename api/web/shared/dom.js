// Building elements. Strings only ever become text nodes, so users' text cannot be markup.

/** `h("a.button", { href, onclick }, "Text", child)`; the attributes are optional. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

/** Replaces an element's children, leaving out null, undefined and false. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

/** For what is set on every tick: an unchanged text costs no repaint, and is not announced again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Returns `(key, build) => void`, which refills `element` only for a new key, to keep focus. */
export function refiller(element) {
  let shown;
  return (key, build) => {
    if (shown !== JSON.stringify(key)) fill(element, build());
    shown = JSON.stringify(key);
  };
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A line drawing, from a path on a grid of 24 by 24. */
export function icon(outline) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: outline }));
}

/** What has the focus in the same document or shadow root as `node`, if anything has. */
export function focusedNear(node) {
  return node.getRootNode().activeElement ?? null;
}

export function jsonFile(value, name) {
  const file = new Blob([JSON.stringify(value, null, 2)], { type: "application/json" });
  return { href: URL.createObjectURL(file), download: `dicehall-${name}.json` };
}

function isShown(value) {
  return value !== null && value !== undefined && value !== false;
}
