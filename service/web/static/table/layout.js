// Where each pile and card goes, in pixels. It goes by the places that the game gives its piles.

import { isColumn, isPlace, lastX, plansAtSides, plansInRows, shingled } from "./plans.js";

const WIDEST_CARD = 124;
const SMALL_CARD = 64;
const TINY_CARD = 44;
const FINGER_PIXELS = 28;
// A finger cannot pick one card from strips that are thinner than this.
const THIN_PIXELS = 12;
// How much wider its cards must be for a plan to replace a more familiar one.
const WORTHWHILE = 1.08;
// With this many piles abreast, the gaps are narrow.
const CROWD = 10;
// How far the rows of overlapping places may close up.
const LEAST_SPREAD = 0.6;
// The rest are in card widths.
const ASPECT = 1.4;
const GAP = 0.12;
const NARROW_GAP = 0.05;
const ROW = 1.64;
const COLUMN_HEIGHT = 4.16;
// Where columns stand in several banks: the height of each, and the part of it that is left clear.
const BANK_HEIGHT = 3.1;
const BANK_GAP = 0.24;
// How much of a covered card shows: with room to spare, and at the least.
const FACE_UP_STEP = 0.36;
const RANK_STEP = 0.32;
const FACE_DOWN_STEP = 0.12;
const EDGE_STEP = 0.05;
// Enough to show a Jack's face between its pillows.
const BED_STEP = 0.92;
const SIDEWAYS_STEP = 0.46;

const isCrowd = (piles) => lastX(piles) + 1 >= CROWD;
const bankCount = (piles) => 1 + Math.max(...piles.map(({ bank = 0 }) => bank));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * `piles` are {id, kind, x, y, fan, faceDown, isBed, size, inRun}, where `inRun` says of each card
 * whether it is in the middle of a run. Gives each pile a box, and a place for each of its cards.
 * A step of 1 in `x` or `y` is a card and a gap, so piles that are nearer than that overlap.
 */
export function arrange(piles, width, height, { faceDownStep = FACE_DOWN_STEP } = {}) {
  const hasColumns = piles.some(isColumn);
  const gap = isCrowd(piles) ? NARROW_GAP : GAP;
  const widthIn = (plan) => widestCard(closedUp(plan, LEAST_SPREAD), width, height, gap);
  const best = (plans) => plans.reduce((chosen, plan) => (widthIn(plan) > WORTHWHILE * widthIn(chosen) ? plan : chosen));
  const isCramped = isCrowd(piles) && piles.some(isPlace) && widthIn(piles) < TINY_CARD;
  const [above, beside] = [isCramped ? [piles, shingled(piles)] : plansInRows(piles), plansAtSides(piles)].map(best);
  const [inRows, atSides] = [above, beside].map(widthIn);
  // A crowd of columns grows long, so it takes the whole height even at some cost in width.
  const gains = hasColumns ? inRows < SMALL_CARD && atSides > inRows : atSides > 1.15 * inRows;
  const isWide = hasColumns && isCrowd(piles) ? width > 1.75 * height && atSides > 0.75 * inRows : gains;
  const plan = isWide ? beside : above;

  // A long column closes up until only its ranks show, then folds its runs. After that the cards shrink.
  const edge = faceDownStep < RANK_STEP ? EDGE_STEP : RANK_STEP;
  const tight = (pile) => steps(pile, edge, RANK_STEP, RANK_STEP);
  const folded = (pile) => steps(pile, edge, RANK_STEP, EDGE_STEP);
  const columns = plan.filter(isColumn);
  const columnsTop = (columns[0]?.y ?? 0) * ROW;
  const needs = [];
  for (const pile of columns) needs[pile.bank ?? 0] = Math.max(needs[pile.bank ?? 0] ?? 0, sum(folded(pile)) + ASPECT);
  const taken = columnsTop + (needs.length - 1) * BANK_GAP;
  const fits = hasColumns ? height / (taken + sum(needs)) : Infinity;
  const fullWidth = isWide ? atSides : inRows;
  const cardWidth = Math.max(Math.floor(Math.min(fullWidth, fits)), 1);
  const cardHeight = cardWidth * ASPECT;
  const banks = shareOut(height / cardWidth - taken, needs);
  const faceUpStep = Math.max(FACE_UP_STEP, Math.min(FINGER_PIXELS / cardWidth, 0.6));

  const spreads = [1, 0.9, 0.8, 0.7, LEAST_SPREAD].map((spread) => closedUp(plan, spread));
  const placed = spreads.find((each) => depth(each) * cardWidth <= height) ?? spreads.at(-1);
  const loosest = hasColumns ? fullWidth * (isWide ? 1.6 : 1.3) : cardWidth * (1 + GAP);
  const pitch = Math.min((width - cardWidth) / (lastX(placed) || 1), loosest);
  const left = (width - cardWidth - pitch * lastX(placed)) / 2;
  const top = hasColumns ? 0 : Math.max(height - depth(placed) * cardWidth, 0) / 2;

  function down(pile, box) {
    const { bank = 0 } = pile;
    box.y += (sum(banks.slice(0, bank)) + bank * BANK_GAP) * cardWidth;
    box.height = banks[bank] * cardWidth;
    const room = box.height / cardWidth - ASPECT;
    const roomy = pile.isBed ? BED_STEP : faceUpStep;
    const isFolded = sum(tight(pile)) > room && pile.inRun.includes(true);
    const [least, most] = isFolded ? [folded(pile), tight(pile)] : [tight(pile), steps(pile, faceDownStep, roomy, roomy)];
    const slack = Math.min((room - sum(least)) / (sum(most) - sum(least) || 1), 1);
    const shown = least.map((step, index) => step + (most[index] - step) * slack);
    const isThin = !isFolded && slack < 0.1 && RANK_STEP * cardWidth < THIN_PIXELS;
    return { isFolded, isThin, placeOf: (index) => ({ x: box.x, y: box.y + sum(shown.slice(0, index)) * cardWidth }) };
  }

  function spread(pile, box) {
    const fanned = { right: 3, centre: pile.size }[pile.fan] ?? 1;
    const first = Math.max(pile.size - fanned, 0);
    const [dx, dy] = isWide ? [0, cardWidth * FACE_UP_STEP] : [cardWidth * SIDEWAYS_STEP, 0];
    const along = (index) => Math.max(index - first, 0);
    if (pile.fan === "centre") box.x -= (dx * along(pile.size - 1)) / 2;
    box.width += dx * along(pile.size - 1);
    box.height += dy * along(pile.size - 1);
    return { placeOf: (index) => ({ x: box.x + dx * along(index), y: box.y + dy * along(index) }) };
  }

  const places = placed.map((pile) => {
    const box = { x: left + pile.x * pitch, y: top + pile.y * ROW * cardWidth, width: cardWidth, height: cardHeight };
    return [pile.id, { box, ...(isColumn(pile) ? down : spread)(pile, box) }];
  });
  return { cardWidth, isWide, piles: new Map(places) };
}

/** How much shows of each card of a column but its last. */
function steps({ faceDown, inRun }, faceDownStep, faceUpStep, runStep) {
  return inRun.slice(0, -1).map((isInRun, index) => (index < faceDown ? faceDownStep : isInRun ? runStep : faceUpStep));
}

/** Equal parts, so that a bank stays where it is until one of them needs more. */
function shareOut(total, needs) {
  let [left, sharers] = [total, needs.length];
  for (const need of needs.toSorted((a, b) => b - a)) {
    if (sharers > 1 && need > left / sharers) [left, sharers] = [left - need, sharers - 1];
  }
  return needs.map((need) => Math.max(need, left / sharers));
}

function depth(piles) {
  const columnsHeight = Math.max(COLUMN_HEIGHT, bankCount(piles) * BANK_HEIGHT);
  return Math.max(...piles.map((pile) => pile.y * ROW + (isColumn(pile) ? columnsHeight : ASPECT)));
}

function widestCard(piles, width, height, gap) {
  return Math.min(width / (1 + lastX(piles) * (1 + gap)), height / depth(piles), WIDEST_CARD);
}

/** The rows of places at `spread` of their distance. The piles below them move up as well. */
function closedUp(piles, spread) {
  const lastRow = Math.max(0, ...piles.filter(isPlace).map(({ y }) => y));
  const rise = (pile) => (isPlace(pile) ? pile.y : pile.y > lastRow ? lastRow : 0) * (1 - spread);
  return piles.map((pile) => ({ ...pile, y: pile.y - rise(pile) }));
}
