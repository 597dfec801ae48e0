// Where each pile and card goes, in pixels. It goes by the places that the game gives its piles.

const WIDEST_CARD = 124;
const SMALL_CARD = 64;
const FINGER_PIXELS = 28;
// The rest are in card widths.
const ASPECT = 1.4;
const GAP = 0.12;
const ROW = 1.64;
const COLUMN_HEIGHT = 4.16;
// How much of a covered card shows: with room to spare, and at the least.
const FACE_UP_STEP = 0.36;
const RANK_STEP = 0.32;
const FACE_DOWN_STEP = 0.12;
const EDGE_STEP = 0.05;
// Enough to show a Jack's face between its pillows.
const BED_STEP = 0.92;
const SIDEWAYS_STEP = 0.46;

/**
 * `piles` are {id, x, y, fan, faceDown, isBed, size}. Gives each a box, and a place for each of its cards.
 * A step of 1 in `x` or `y` is a card and a gap, so piles that are nearer than that overlap.
 */
export function arrange(piles, width, height, { faceDownStep = FACE_DOWN_STEP } = {}) {
  const [inRows, atSides] = [piles, besideColumns(piles)].map((plan) => widestCard(plan, width, height));
  const isWide = inRows < SMALL_CARD && atSides > inRows;
  const placed = isWide ? besideColumns(piles) : piles;

  // A long column closes up until only its ranks show. After that the cards shrink.
  const tight = [faceDownStep < RANK_STEP ? EDGE_STEP : RANK_STEP, RANK_STEP];
  const columns = placed.filter((pile) => pile.fan === "down");
  const fits = columns.map((pile) => height / (pile.y * ROW + reach(pile, pile.size - 1, tight) + ASPECT));
  const fullWidth = isWide ? atSides : inRows;
  const cardWidth = Math.floor(Math.min(fullWidth, ...fits));
  const cardHeight = cardWidth * ASPECT;
  const faceUpStep = Math.max(FACE_UP_STEP, Math.min(FINGER_PIXELS / cardWidth, 0.6));

  const lastColumn = Math.max(...placed.map((pile) => pile.x));
  const pitch = Math.min((width - cardWidth) / (lastColumn || 1), fullWidth * (isWide ? 1.6 : 1.3));
  const left = (width - cardWidth - pitch * lastColumn) / 2;

  function down(pile, box) {
    box.height = height - box.y;
    const roomy = [faceDownStep, pile.isBed ? BED_STEP : faceUpStep];
    const [least, most] = [tight, roomy].map((steps) => reach(pile, pile.size - 1, steps));
    const slack = Math.min((box.height / cardWidth - ASPECT - least) / (most - least || 1), 1);
    const steps = tight.map((step, index) => step + (roomy[index] - step) * slack);
    return (index) => ({ x: box.x, y: box.y + reach(pile, index, steps) * cardWidth });
  }

  function spread(pile, box) {
    const fanned = { right: 3, centre: pile.size }[pile.fan] ?? 1;
    const first = Math.max(pile.size - fanned, 0);
    const [dx, dy] = isWide ? [0, cardWidth * FACE_UP_STEP] : [cardWidth * SIDEWAYS_STEP, 0];
    const steps = (index) => Math.max(index - first, 0);
    if (pile.fan === "centre") box.x -= (dx * steps(pile.size - 1)) / 2;
    box.width += dx * steps(pile.size - 1);
    box.height += dy * steps(pile.size - 1);
    return (index) => ({ x: box.x + dx * steps(index), y: box.y + dy * steps(index) });
  }

  const places = placed.map((pile) => {
    const box = { x: left + pile.x * pitch, y: pile.y * ROW * cardWidth, width: cardWidth, height: cardHeight };
    return [pile.id, { box, placeOf: (pile.fan === "down" ? down : spread)(pile, box) }];
  });
  return { cardWidth, isWide, piles: new Map(places) };
}

/** How far down its column a card lies. */
function reach({ faceDown }, index, [faceDownStep, faceUpStep]) {
  return Math.min(Math.max(index, 0), faceDown) * faceDownStep + Math.max(index - faceDown, 0) * faceUpStep;
}

function widestCard(piles, width, height) {
  const across = Math.max(...piles.map(({ x }) => 1 + x * (1 + GAP)));
  const down = Math.max(...piles.map(({ y, fan }) => y * ROW + (fan === "down" ? COLUMN_HEIGHT : ASPECT)));
  return Math.max(Math.min(width / across, height / down, WIDEST_CARD), 1);
}

/** For a low, wide table: the piles above the columns go to their nearer side, two deep. */
function besideColumns(piles) {
  const columns = piles.filter((pile) => pile.fan === "down");
  if (!columns.length) return piles;
  const lastColumn = Math.max(...piles.map((pile) => pile.x));
  const above = piles.filter((pile) => !columns.includes(pile));
  const left = above.filter((pile) => pile.x < lastColumn / 2);
  const right = above.filter((pile) => !left.includes(pile));
  const twoDeep = (side, first) => side.map((pile, index) => ({ ...pile, y: index % 2, x: first + Math.floor(index / 2) }));
  const indent = left.length && Math.ceil(left.length / 2) + 0.2;
  return [
    ...twoDeep(left, 0),
    ...columns.map((pile) => ({ ...pile, y: 0, x: indent + pile.x })),
    ...twoDeep(right, indent + lastColumn + 1.2),
  ];
}
