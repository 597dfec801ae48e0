// Where each pile and card goes, in pixels. It goes by the piles' kinds, so it fits any game.

const ASPECT = 1.4;
const GAP = 0.14;
const WIDEST_CARD = 124;
// How much of a covered card shows, in card widths.
const FACE_UP_STEP = 0.36;
const FINGER_PIXELS = 28;
const FACE_DOWN_STEP = 0.12;
const SIDEWAYS_STEP = 0.46;

/** `piles` are {id, kind, faceDown, size}. Gives each a box, and a place for each of its cards. */
export function arrange(piles, width, height, { faceDownStep = FACE_DOWN_STEP } = {}) {
  const ofKind = (kind) => piles.filter((pile) => pile.kind === kind);
  const columns = ofKind("column");
  const across = columns.length + (columns.length - 1) * GAP;
  const cardWidth = Math.floor(Math.min(width / across, height / 5.8, WIDEST_CARD));
  const cardHeight = cardWidth * ASPECT;
  const pitch = Math.min((width - cardWidth) / (columns.length - 1), cardWidth * 1.3);
  const left = (width - cardWidth - pitch * (columns.length - 1)) / 2;
  const faceUpStep = Math.max(FACE_UP_STEP, Math.min(FINGER_PIXELS / cardWidth, 0.6));
  const top = cardHeight + cardWidth * 0.24;

  function slotOf(pile) {
    const peers = ofKind(pile.kind);
    if (pile.kind === "column") return peers.indexOf(pile);
    if (pile.kind === "foundation") return columns.length - peers.length + peers.indexOf(pile);
    if (pile.kind === "hand") return (columns.length - 1) / 2;
    return pile.kind === "waste" ? 1 : 0;
  }

  function down(pile, box) {
    const reach = (index) =>
      Math.min(index, pile.faceDown) * faceDownStep + Math.max(index - pile.faceDown, 0) * faceUpStep;
    const scale = Math.min(cardWidth, (box.height - cardHeight) / (reach(pile.size - 1) || 1));
    return (index) => ({ x: box.x, y: box.y + reach(index) * scale });
  }

  function sideways(pile, box) {
    const fanned = { waste: 3, hand: pile.size }[pile.kind] ?? 1;
    const first = Math.max(pile.size - fanned, 0);
    const step = cardWidth * SIDEWAYS_STEP;
    const spread = Math.max(pile.size - first - 1, 0) * step;
    if (pile.kind === "hand") box.x -= spread / 2;
    box.width += spread;
    return (index) => ({ x: box.x + Math.max(index - first, 0) * step, y: box.y });
  }

  const places = piles.map((pile) => {
    const isColumn = pile.kind === "column";
    const box = {
      x: left + slotOf(pile) * pitch,
      y: isColumn ? top : 0,
      width: cardWidth,
      height: isColumn ? height - top : cardHeight,
    };
    return [pile.id, { box, placeOf: (isColumn ? down : sideways)(pile, box) }];
  });
  return { cardWidth, piles: new Map(places) };
}
