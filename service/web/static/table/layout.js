// Where each pile and card goes, in pixels. It goes by the places that the game gives its piles.

const ASPECT = 1.4;
const GAP = 0.14;
const WIDEST_CARD = 124;
// The heights of rows, in card widths. The last has room for cards fanned downwards.
const ROW = 1.64;
const LAST_ROW = 4.16;
// How much of a covered card shows, in card widths.
const FACE_UP_STEP = 0.36;
const FINGER_PIXELS = 28;
const FACE_DOWN_STEP = 0.12;
const SIDEWAYS_STEP = 0.46;

/** `piles` are {id, row, column, fan, faceDown, size}. Gives each a box, and a place for each of its cards. */
export function arrange(piles, width, height, { faceDownStep = FACE_DOWN_STEP } = {}) {
  const lastColumn = Math.max(...piles.map((pile) => pile.column));
  const lastRow = Math.max(...piles.map((pile) => pile.row));
  const across = lastColumn + 1 + lastColumn * GAP;
  const cardWidth = Math.floor(Math.min(width / across, height / (lastRow * ROW + LAST_ROW), WIDEST_CARD));
  const cardHeight = cardWidth * ASPECT;
  const pitch = Math.min((width - cardWidth) / (lastColumn || 1), cardWidth * 1.3);
  const left = (width - cardWidth - pitch * lastColumn) / 2;
  const faceUpStep = Math.max(FACE_UP_STEP, Math.min(FINGER_PIXELS / cardWidth, 0.6));

  function down(pile, box) {
    const reach = (index) =>
      Math.min(index, pile.faceDown) * faceDownStep + Math.max(index - pile.faceDown, 0) * faceUpStep;
    const scale = Math.min(cardWidth, (box.height - cardHeight) / (reach(pile.size - 1) || 1));
    return (index) => ({ x: box.x, y: box.y + reach(index) * scale });
  }

  function sideways(pile, box) {
    const fanned = { right: 3, centre: pile.size }[pile.fan] ?? 1;
    const first = Math.max(pile.size - fanned, 0);
    const step = cardWidth * SIDEWAYS_STEP;
    const spread = Math.max(pile.size - first - 1, 0) * step;
    if (pile.fan === "centre") box.x -= spread / 2;
    box.width += spread;
    return (index) => ({ x: box.x + Math.max(index - first, 0) * step, y: box.y });
  }

  const places = piles.map((pile) => {
    const fansDown = pile.fan === "down";
    const top = pile.row * ROW * cardWidth;
    const box = {
      x: left + pile.column * pitch,
      y: top,
      width: cardWidth,
      height: fansDown ? height - top : cardHeight,
    };
    return [pile.id, { box, placeOf: (fansDown ? down : sideways)(pile, box) }];
  });
  return { cardWidth, piles: new Map(places) };
}
