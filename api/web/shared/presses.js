// A press acts once. The rest of a double click reaches neither a screen that is on its way out,
// nor a control that has taken the place of the one that was pressed.

const CONTROLS = "button, a[href], summary";
// Longer than the gap within a slow double tap.
const BLOCKED_MS = 700;
const WATCHED_MS = 5000;
const SAME_SPOT_PX = 24;

const main = document.querySelector("main");
const alreadyBlocked = new WeakSet();
/** The last press, for as long as the pointer stays there. */
let press = null;

function controlAt({ x, y }) {
  return document.elementFromPoint(x, y)?.closest(CONTROLS);
}

function blockSecondClick() {
  if (!press || performance.now() - press.at > WATCHED_MS) return;
  const control = controlAt(press);
  // A control that is drawn again with its old label is the same one to the player.
  if (!control || control === press.control || control.textContent === press.label) return;
  if (alreadyBlocked.has(control)) return;
  alreadyBlocked.add(control);
  control.classList.add("blocked");
  setTimeout(() => control.classList.remove("blocked"), BLOCKED_MS);
}

function notePress({ clientX: x, clientY: y }) {
  const control = controlAt({ x, y });
  press = { x, y, control, label: control?.textContent, at: performance.now() };
}

function noteMove({ clientX, clientY }) {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > SAME_SPOT_PX) press = null;
}

/** Links still work, so that a screen which is slow to come can be given up. */
function ignoreWhileLeaving(event) {
  if (!main.ariaDisabled || event.target.closest("a[href]")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("pointermove", noteMove);
for (const scrolling of ["wheel", "pointercancel"]) {
  addEventListener(scrolling, () => (press = null), { passive: true });
}
new MutationObserver(blockSecondClick).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
});

addEventListener("hashchange", () => (main.ariaDisabled = "true"));
new MutationObserver(() => (main.ariaDisabled = null)).observe(main, { childList: true });
for (const type of ["click", "submit"]) {
  main.addEventListener(type, ignoreWhileLeaving, { capture: true });
}
