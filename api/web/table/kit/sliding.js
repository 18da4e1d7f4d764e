// Pieces slide from where they were drawn to where they now are.

const SLIDE = { duration: 320, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** From the top of the stack down. One piece may stand for several. */
function piecesIn(space, { sort, by }) {
  const pieces = [...(space?.querySelectorAll(".piece") ?? [])];
  return pieces.filter(({ dataset }) => dataset.sort === sort).slice(-Math.abs(by));
}

/** Calls `redraw`, which makes these changes. `spaceOf(id)` is a space's element. */
export function slide(changes, spaceOf, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const piecesOf = (wanted) =>
    changes.filter(wanted).flatMap((change) => piecesIn(spaceOf(change.id), change));
  const origins = piecesOf(({ by }) => by < 0).map((piece) => ({
    sort: piece.dataset.sort,
    ...centreOf(piece),
  }));
  redraw();
  for (const piece of piecesOf(({ by }) => by > 0)) {
    const { x, y } = centreOf(piece);
    const away = (origin) => Math.hypot(origin.x - x, origin.y - y);
    const alike = origins.filter(({ sort }) => sort === piece.dataset.sort);
    const [origin] = alike.sort((a, b) => away(a) - away(b));
    if (!origin) {
      piece.animate({ scale: [1.5, 1], opacity: [0, 1] }, SLIDE);
      continue;
    }
    if (alike.length > 1) origins.splice(origins.indexOf(origin), 1);
    const from = `${origin.x - x}px ${origin.y - y}px`;
    piece.animate({ translate: [from, "0 0"], zIndex: [5, 5] }, SLIDE);
  }
}
