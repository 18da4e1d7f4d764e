// A press acts once: the rest of a double click does not reach a control that has taken the place
// of the one that was pressed.

const CONTROLS = "button, a[href], [role=link], summary";
// Longer than the gap within a slow double tap.
export const BLOCKED_MS = 700;
const WATCHED_MS = 5000;
const SAME_SPOT_PX = 24;
const CHANGES = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };

function controlAt(root, { x, y }) {
  const element = root.elementFromPoint(x, y);
  const inner = element?.shadowRoot !== root && element?.shadowRoot;
  return inner ? controlAt(inner, { x, y }) : element?.closest(CONTROLS);
}

/** Guards the controls under `root`. A shadow root within it must be passed to `observe`. */
export function guardPresses(root, signal) {
  const alreadyBlocked = new WeakSet();
  /** The last press, for as long as the pointer stays there. */
  let press = null;

  function blockSecondClick() {
    if (!press || performance.now() - press.at > WATCHED_MS) return;
    const control = controlAt(root, press);
    // A control that is drawn again with its old label is the same one to the player.
    if (!control || control === press.control || control.textContent === press.label) return;
    if (alreadyBlocked.has(control)) return;
    alreadyBlocked.add(control);
    control.classList.add("blocked");
    setTimeout(() => control.classList.remove("blocked"), BLOCKED_MS);
  }

  function notePress({ clientX: x, clientY: y }) {
    const control = controlAt(root, { x, y });
    press = { x, y, control, label: control?.textContent, at: performance.now() };
  }

  function noteMove({ clientX, clientY }) {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > SAME_SPOT_PX) press = null;
  }

  root.addEventListener("pointerdown", notePress, { capture: true, signal });
  root.addEventListener("pointermove", noteMove, { signal });
  for (const type of ["wheel", "pointercancel"]) {
    root.addEventListener(type, () => (press = null), { passive: true, signal });
  }
  // A press on the app's own page is not seen here, so the last one ends when the pointer leaves.
  const leave = ({ pointerType }) => pointerType === "mouse" && (press = null);
  root.host?.addEventListener("pointerleave", leave, { signal });
  const observer = new MutationObserver(blockSecondClick);
  observer.observe(root, CHANGES);
  signal?.addEventListener("abort", () => observer.disconnect());
  return { observe: (shadowRoot) => observer.observe(shadowRoot, CHANGES) };
}
