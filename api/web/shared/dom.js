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

export function go(path) {
  leaveScreen(() => (location.hash = `#/${path}`));
}

/** Like `go`, from a screen that the Back button should not return to. */
export function redirect(path) {
  leaveScreen(() => location.replace(`#/${path}`));
}

/** Disables the screen at once, as a second click can come before `hashchange` does. */
function leaveScreen(navigate) {
  const before = location.href;
  navigate();
  if (location.href !== before) document.querySelector("main").ariaDisabled = "true";
}

/** Builds the current screen afresh. */
export function reloadScreen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function jsonFile(value, name) {
  const file = new Blob([JSON.stringify(value, null, 2)], { type: "application/json" });
  return { href: URL.createObjectURL(file), download: `dicehall-${name}.json` };
}

function isShown(value) {
  return value !== null && value !== undefined && value !== false;
}
