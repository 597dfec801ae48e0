// Tapping and dragging, with a mouse, a finger or a pen.

const DRAG_THRESHOLD = 6;

export function followPointer(table, chooser, isBusy) {
  let press = null;

  table.element.addEventListener("pointerdown", (event) => {
    const target = event.target.closest("[data-pile]");
    if (event.button !== 0 || !event.isPrimary) return;
    if (!target) return chooser.hold(null);
    const { pile, card } = target.dataset;
    if (isBusy() && pile !== "stock") return;
    const isColumn = table.piles.get(pile).fan === "down";
    const count = !card ? null : isColumn ? Number(target.dataset.count) : 1;
    press = { pile, count, x: event.clientX, y: event.clientY, dragged: null };
    table.element.setPointerCapture(event.pointerId);
  });

  table.element.addEventListener("pointermove", (event) => {
    if (!press?.count || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragged && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    if (!press.dragged) {
      chooser.hold({ from: press.pile, count: press.count });
      press.dragged = table.topCards(press.pile, press.count).map((card) => {
        const [x, y = 0] = card.style.translate.split(" ").map(parseFloat);
        return { card, x, y };
      });
      table.mark("dragged", press.dragged.map(({ card }) => card));
    }
    for (const { card, x, y } of press.dragged) card.style.translate = `${x + dx}px ${y + dy}px`;
  });

  function release(event) {
    if (!press || !event.isPrimary) return;
    const { pile, count, dragged } = press;
    const isLifted = event.type === "pointerup";
    press = null;
    if (!dragged) return isLifted && chooser.tap(pile, count);
    const target = isLifted && chooser.held && pileUnder(dragged[0].card);
    if (target) return chooser.drop(target);
    chooser.hold(null);
    table.mark("dragged", []);
    table.position();
  }
  table.element.addEventListener("pointerup", release);
  table.element.addEventListener("pointercancel", release);

  /** The pile that the card covers most. A legal one is preferred, to forgive a rough drop. */
  function pileUnder(card) {
    const legal = new Set(chooser.movesOf(chooser.held).map((move) => move.to));
    const [best] = [...table.piles.values()]
      .map(({ id, element }) => ({ id, area: overlap(card, element) * (legal.has(id) ? 4 : 1) }))
      .sort((a, b) => b.area - a.area);
    return best.area > 0 && best.id !== chooser.held.from ? best.id : null;
  }
}

function overlap(first, second) {
  const [a, b] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
