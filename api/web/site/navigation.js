// Going from screen to screen, by the address after `#/`.

const main = document.querySelector("main");

export function go(path) {
  leaveScreen(() => (location.hash = `#/${path}`));
}

/** Like `go`, from a screen that the Back button should not return to. */
export function redirect(path) {
  leaveScreen(() => location.replace(`#/${path}`));
}

/** Builds the current screen afresh. */
export function reloadScreen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Disables the screen at once, as a second click can come before `hashchange` does. */
function leaveScreen(navigate) {
  const before = location.href;
  navigate();
  if (location.href !== before) main.ariaDisabled = "true";
}

/** Links still work, so that a screen which is slow to come can be given up. */
function ignoreWhileLeaving(event) {
  if (!main.ariaDisabled || event.composedPath()[0].closest("a[href]")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("hashchange", () => (main.ariaDisabled = "true"));
new MutationObserver(() => (main.ariaDisabled = null)).observe(main, { childList: true });
for (const type of ["click", "submit"]) {
  main.addEventListener(type, ignoreWhileLeaving, { capture: true });
}
