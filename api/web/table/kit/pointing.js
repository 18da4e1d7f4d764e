// A finger or a mouse on a board: presses that narrowly miss, and pieces that are dragged.

// A space that is smaller than this also answers to presses around it.
const EASY_TARGET_PX = 66;
const LEAST_DROP_REACH_PX = 20;
const DRAG_AFTER_PX = 8;

/** The one of these elements that the pointer is on, or else the nearest within its reach. */
function nearest(elements, { clientX: x, clientY: y }, leastReach = 0) {
  const measured = elements.map((element) => {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    const reach = Math.max((EASY_TARGET_PX - Math.min(width, height)) / 2, leastReach);
    return { element, gap, reach };
  });
  return measured.filter(({ gap, reach }) => gap <= reach).sort((a, b) => a.gap - b.gap)[0]
    ?.element;
}

/**
 * `board` has `press(space, event)`; `lift(space)`, which returns the piece to drag if there is
 * one; and `drop(from, to)`, where `to` is the space under it, and which resolves once that is done.
 */
export function followPointer(grid, board) {
  const spaces = (selector) => [...grid.querySelectorAll(selector)];
  const aimedAt = (event) => nearest(spaces(".space:not([data-role=''])"), event);
  let held = null;
  let dragged = false;

  function start(event) {
    dragged = false;
    const space = event.isPrimary && event.button === 0 && aimedAt(event);
    held = space ? { space, x: event.clientX, y: event.clientY } : null;
  }

  function move(event) {
    if (!held || !event.isPrimary || !event.buttons) return;
    const [dx, dy] = [event.clientX - held.x, event.clientY - held.y];
    if (!held.piece && Math.hypot(dx, dy) > DRAG_AFTER_PX) held.piece = board.lift(held.space);
    if (!held.piece) return;
    if (!dragged) {
      dragged = true;
      grid.setPointerCapture(event.pointerId);
      // A stack is pressed anywhere along it, and its top piece comes to the pointer.
      const { x, y, width, height } = held.piece.getBoundingClientRect();
      Object.assign(held, { x: x + width / 2, y: y + height / 2 });
      held.piece.classList.add("dragged");
    }
    held.piece.style.translate = `${event.clientX - held.x}px ${event.clientY - held.y}px`;
  }

  async function end(event) {
    if (!event.isPrimary) return;
    const { space, piece } = held ?? {};
    held = null;
    if (!piece) return;
    const under = nearest(spaces(".space"), event);
    const legal = nearest(spaces("[data-role=end]"), event, LEAST_DROP_REACH_PX);
    try {
      // It stays where it was let go until the server answers, and slides on from there.
      if (event.type === "pointerup" && under !== space) await board.drop(space, legal ?? under);
    } finally {
      piece.classList.remove("dragged");
      piece.style.translate = "";
    }
  }

  function click(event) {
    const byKey = event.detail === 0;
    const exact = event.target.closest(".space");
    if (byKey || !dragged) board.press(byKey ? exact : (aimedAt(event) ?? exact), event);
  }

  grid.addEventListener("pointerdown", start);
  grid.addEventListener("pointermove", move);
  grid.addEventListener("pointerup", end);
  grid.addEventListener("pointercancel", end);
  grid.addEventListener("click", click);
}
