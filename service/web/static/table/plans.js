// @ts-check
// Other ways to place a game's piles, for a table that its own places do not suit.
// A step of 1 in `x` or `y` is a card and a gap. Columns stand in one or more `bank`s, the first at their `y`.

/** @typedef {{id: string, kind: string, x: number, y: number, fan: string, bank?: number}} Pile */

// Up to this many columns read best in one row, even on a phone.
const MOST_IN_ONE_BANK = 10;
const SUITS = 4;
// How much of a card shows in a row of places that overlap sideways. Its rank is in that part.
const SHINGLE = 0.66;

/** @param {Pile} pile */
export const isColumn = (pile) => pile.fan === "down";
/** @param {Pile} pile */
export const isPlace = (pile) => pile.kind === "place";
/** @param {Pile[]} piles */
export const lastX = (piles) => Math.max(...piles.map(({ x }) => x));
/** @type {(piles: Pile[], ...kinds: string[]) => Pile[]} */
const ofKind = (piles, ...kinds) => piles.filter(({ kind }) => kinds.includes(kind));
/** @param {Pile[]} piles */
const bankCounts = (piles) => (piles.filter(isColumn).length > MOST_IN_ONE_BANK ? [1, 2, 3] : [1]);

/** The game's own places first, then narrower ones. @param {Pile[]} piles */
export function plansInRows(piles) {
  const columns = piles.filter(isColumn);
  const width = lastX(piles) + 1;
  const isReflowable = ofKind(piles, "hand", "place").length === 0;
  if (!isReflowable) return [piles];
  const plans = [[...piles.filter((pile) => !isColumn(pile)), ...banked(columns, 1, width, columns[0].y)]];
  for (const banks of bankCounts(piles)) {
    const narrowest = Math.max(Math.ceil(columns.length / banks), SUITS);
    for (let across = narrowest; across < Math.min(width, narrowest + SUITS); across++) plans.push(reflowed(piles, banks, across));
  }
  return plans;
}

/** The places overlap sideways, and the other piles keep to the middle. @param {Pile[]} piles */
export function shingled(piles) {
  const shift = (lastX(piles) * (1 - SHINGLE)) / 2;
  return piles.map((pile) => ({ ...pile, x: isPlace(pile) ? pile.x * SHINGLE : pile.x - shift }));
}

/** For a low, wide table. @param {Pile[]} piles */
export function plansAtSides(piles) {
  if (!piles.some(isColumn)) return [besidePlaces(piles)];
  return bankCounts(piles).flatMap((banks) => [2, 3, 4].map((deep) => besideColumns(piles, banks, deep)));
}

/**
 * Rows of at most `across` piles. Foundations fill them from the right, and the others from the left.
 * @param {Pile[]} piles @param {number} banks @param {number} across
 */
export function reflowed(piles, banks, across) {
  /** The room that each row has left. @type {{from: number, to: number}[]} */
  const rows = [];
  const above = piles.filter((pile) => !isColumn(pile));
  const groups = [
    ofKind(piles, "stock", "waste"),
    ...evenly(ofKind(piles, "foundation"), SUITS),
    ...evenly(ofKind(piles, "cell"), across),
    ...evenly(ofKind(piles, "reserve"), across),
  ];
  const placed = groups.filter((group) => group.length).flatMap((group) => {
    const width = group.length + ofKind(group, "waste").length; // A waste fans out over a second place.
    let y = rows.findIndex(({ from, to }) => to - from >= width);
    if (y < 0) y = rows.push({ from: 0, to: across }) - 1;
    const isAtRight = group[0].kind === "foundation";
    let x = isAtRight ? rows[y].to - width : rows[y].from;
    if (isAtRight) rows[y].to -= width;
    else rows[y].from += width;
    if (group.length === above.length) x = (across - width) / 2;
    return group.map((pile, index) => ({ ...pile, x: x + index, y }));
  });
  const plan = [...placed, ...banked(piles.filter(isColumn), banks, across, rows.length)];
  const margin = Math.min(...plan.map(({ x }) => x));
  return plan.map((pile) => ({ ...pile, x: pile.x - margin }));
}

/** The fewest groups of at most `most`, alike in size. @param {Pile[]} piles @param {number} most */
function evenly(piles, most) {
  const length = Math.ceil(piles.length / most);
  const size = Math.ceil(piles.length / length);
  return Array.from({ length }, (_, index) => piles.slice(index * size, (index + 1) * size));
}

/** @param {Pile[]} columns @param {number} banks @param {number} across @param {number} y @returns {Pile[]} */
function banked(columns, banks, across, y) {
  const size = Math.ceil(columns.length / banks);
  return columns.map((pile, index) => ({ ...pile, x: (across - size) / 2 + (index % size), y, bank: Math.floor(index / size) }));
}

/** The piles above the columns go to the sides, `deep` to a file. @param {Pile[]} piles @param {number} banks @param {number} deep */
function besideColumns(piles, banks, deep) {
  const columns = piles.filter(isColumn);
  const across = Math.ceil(columns.length / banks);
  const above = piles.filter((pile) => !isColumn(pile));
  const right = above.filter(({ kind, x }) => kind === "foundation" || (kind === "hand" && x >= lastX(piles) / 2));
  const left = above.filter((pile) => !right.includes(pile));
  // A waste fans downwards here, so nothing may stand under it.
  const afterWaste = left.findIndex(({ kind }) => kind === "waste") + 1;
  const files = [left.slice(0, afterWaste), left.slice(afterWaste)].flatMap((group) => evenly(group, deep));
  /** @type {(side: Pile[][], first: number) => Pile[]} */
  const stand = (side, first) => side.flatMap((file, x) => file.map((pile, y) => ({ ...pile, x: first + x, y })));
  // A reserve's cards look like a column's, so they stand further off.
  const indent = files.length && files.length + (ofKind(piles, "reserve").length ? 0.5 : 0.2);
  // A lone foundation stands between two banks, or it would pass for a column.
  const drop = banks > 1 && right.length === 1 ? 1 : 0;
  return [
    ...stand(files, 0),
    ...banked(columns, banks, across, 0).map((pile) => ({ ...pile, x: indent + pile.x })),
    ...stand(evenly(right, deep), indent + across + 0.2).map((pile) => ({ ...pile, y: pile.y + drop })),
  ];
}

/** The stock at the left, then the piles that it feeds, and the foundations at the right. @param {Pile[]} piles */
function besidePlaces(piles) {
  const [stocks, foundations, places] = ["stock", "foundation", "place"].map((kind) => ofKind(piles, kind));
  const fed = piles.filter((pile) => ![...stocks, ...foundations, ...places].includes(pile));
  /** @type {(side: Pile[], x: number) => Pile[]} */
  const stacked = (side, x) => side.map((pile, y) => ({ ...pile, x, y }));
  return [
    ...stacked(stocks, 0),
    ...stacked(fed, 1),
    ...places.map((pile) => ({ ...pile, x: pile.x + 2.3 })),
    ...stacked(foundations, lastX(piles) + 3.6),
  ];
}
