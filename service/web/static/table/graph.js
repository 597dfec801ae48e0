// Draws a review as a graph of the chance to win. It makes no requests, and needs graph.css.

import { locale, t } from "./words.js";

const FAULTS = {
  inaccuracy: { name: () => t("Inaccuracy"), shape: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0" },
  mistake: { name: () => t("Mistake"), shape: "M0-7 6.5 5h-13z" },
  blunder: { name: () => t("Blunder"), shape: "M0-8 8 0 0 8-8 0z" },
};
const MARGIN = { top: 26, right: 14, bottom: 34, left: 44 };
// A low graph does without the numbers of the moves, and the line at 50%.
const [LOW_PIXELS, LOW_BOTTOM] = [96, 10];
const SNAP_PIXELS = 12;
const TICK_PIXELS = 44;
const graphs = new WeakMap();

/**
 * Draw the reply of GET /v2/games/{id}/review, complete or not, in an empty `container`.
 * `selected` is a move's version, and `onSelect(move)` hears of a click, a touch or a key.
 * Call it again whenever any of these changes: the graph keeps the focus.
 */
export function drawGraph(container, review, { selected = null, onSelect = () => {} } = {}) {
  if (!container.contains(graphs.get(container)?.plot ?? null)) graphs.set(container, new Graph(container));
  Object.assign(graphs.get(container), { review, selected, onSelect }).draw();
}

/** To a screen reader and the keyboard, it is a slider over the moves. */
class Graph {
  constructor(container) {
    container.innerHTML = `<div class="graph">
      <div class="graph-plot" role="slider" tabindex="0"></div>
      <ul class="graph-key"></ul>
    </div>`;
    [this.plot, this.key] = container.firstElementChild.children;
    this.plot.ariaLabel = t("Chance to win, move by move");
    this.plot.setAttribute("aria-description", t("Page Up and Page Down go from one marked move to the next."));
    this.plot.onclick = (event) => this.select(this.indexAt(event.clientX));
    this.plot.onkeydown = (event) => this.press(event);
    new ResizeObserver(() => this.draw()).observe(this.plot);
  }

  /** The index of the selected move, or -1. */
  get current() {
    return this.review.moves.findIndex((move) => move.version === this.selected);
  }

  get lost() {
    return this.review.moves.findIndex((move) => move.version === this.review.lost_at_version);
  }

  get marked() {
    const lost = this.lost;
    return this.review.moves.flatMap((move, index) => (move.grade in FAULTS || index === lost ? [index] : []));
  }

  select(index) {
    const move = this.review.moves[index];
    if (!move) return;
    this.selected = move.version;
    this.draw();
    this.onSelect(move);
  }

  /** A finger is wider than a move, so a mark that is close by wins. */
  indexAt(clientX) {
    const x = clientX - this.plot.getBoundingClientRect().left;
    const distance = (index) => Math.abs(this.x(index + 1) - x);
    const nearest = (indexes) => indexes.sort((a, b) => distance(a) - distance(b))[0];
    const isCrowded = this.x(1) - this.x(0) < SNAP_PIXELS;
    const mark = nearest(this.marked);
    return isCrowded && distance(mark) <= SNAP_PIXELS ? mark : nearest([...this.review.moves.keys()]);
  }

  press(event) {
    const { moves } = this.review;
    const [all, here] = [[...moves.keys()], this.selected ?? 0];
    const next = (indexes) => indexes.find((index) => moves[index].version > here);
    const previous = (indexes) => indexes.findLast((index) => moves[index].version < here);
    const targets = {
      ArrowRight: next(all),
      ArrowUp: next(all),
      ArrowLeft: previous(all),
      ArrowDown: previous(all),
      PageDown: next(this.marked),
      PageUp: previous(this.marked),
      Home: 0,
      End: moves.length - 1,
    };
    if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation(); // The page may step with the arrow keys too.
    this.select(targets[event.key]);
  }

  x(moveNumber) {
    const span = this.width - MARGIN.left - MARGIN.right;
    return MARGIN.left + (span * moveNumber) / Math.max(this.review.moves.length, 1);
  }

  get isLow() {
    return this.height < LOW_PIXELS;
  }

  y(chance) {
    return MARGIN.top + (this.height - MARGIN.top - (this.isLow ? LOW_BOTTOM : MARGIN.bottom)) * (1 - chance);
  }

  draw() {
    [this.width, this.height] = [this.plot.clientWidth, this.plot.clientHeight];
    const { moves } = this.review;
    const current = this.current;
    Object.assign(this.plot, {
      ariaValueMin: 0,
      ariaValueMax: moves.length,
      ariaValueNow: current + 1,
      ariaValueText: current < 0 ? t("No move chosen") : this.describe(current).join(", "),
    });
    this.key.innerHTML = this.legend();
    if (!this.width || !this.height) return; // It is hidden, and is drawn once it shows.
    // One unit is one pixel, so that text keeps its size at any width.
    const parts = [this.axes(), this.curve(), this.lostLine(), this.cursor(), this.faults()];
    const svg = (this.svg ??= this.plot.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg")));
    svg.ariaHidden = true;
    svg.innerHTML = parts.join("");
  }

  describe(index) {
    const { grade, win_chance: chance } = this.review.moves[index];
    return [
      t("Move {number}", { number: index + 1 }),
      chance === null ? t("chance unknown") : t("{chance, number, percent} to win", { chance }),
      ...(grade in FAULTS ? [gradeName(grade).toLocaleLowerCase(locale)] : []),
      ...(index === this.lost ? [t("the game was lost here")] : []),
    ];
  }

  axes() {
    const count = this.review.moves.length;
    const [left, right, base] = [MARGIN.left, this.width - MARGIN.right, this.y(0)];
    const parts = (this.isLow ? [0, 1] : [0, 0.5, 1]).map(
      (chance) => `<path class="graph-grid" d="M${left} ${this.y(chance)}H${right}"/>
        <text x="${left - 6}" y="${this.y(chance) + 4}" text-anchor="end">${percent(chance)}</text>`,
    );
    const step = [1, 2, 5, 10, 20, 50, 100, 200].find((moves) => this.x(moves) - left >= TICK_PIXELS) ?? 500;
    for (let number = 0; number <= count && !this.isLow; number += step) {
      parts.push(`<path class="graph-grid" d="M${this.x(number)} ${base}v4"/>
        <text x="${this.x(number)}" y="${base + 18}" text-anchor="middle">${number}</text>`);
    }
    if (!this.isLow) parts.push(`<text x="${(left + right) / 2}" y="${this.height - 3}" text-anchor="middle">${escaped(t("axis|Move"))}</text>`);
    const reading = this.current < 0 ? "" : this.describe(this.current).slice(0, 2).join(": ");
    return `${parts.join("")}
      <text class="graph-title" x="2" y="13">${escaped(t("Chance to win"))}</text>
      <text class="graph-title" x="${right}" y="13" text-anchor="end">${escaped(reading)}</text>`;
  }

  /** It has a gap wherever there is no chance to show. */
  curve() {
    const { moves } = this.review;
    const chances = [this.review.first_win_chance ?? null, ...moves.map((move) => move.win_chance)];
    const runs = [[]];
    chances.forEach((chance, number) => {
      if (chance === null) runs.push([]);
      else runs.at(-1).push([this.x(number), this.y(chance)]);
    });
    const paths = (run) => `<path class="graph-area" d="M${run[0][0]} ${this.y(0)}L${run.join(" ")}V${this.y(0)}z"/>
      <path class="graph-line" d="M${run.join(" ")}h0"/>`;
    return runs.filter((run) => run.length).map(paths).join("");
  }

  lostLine() {
    if (this.lost < 0) return "";
    const [x, top, right] = [this.x(this.lost + 1), this.y(1), this.width - MARGIN.right];
    return `<path class="graph-after" d="M${x} ${top}H${right}V${this.y(0)}H${x}z"/>
      <path class="graph-lost" d="M${x} ${top}V${this.y(0)}"/>`;
  }

  cursor() {
    if (this.current < 0) return "";
    const [x, chance] = [this.x(this.current + 1), this.review.moves[this.current].win_chance];
    const ring = chance === null ? "" : `<circle cx="${x}" cy="${this.y(chance)}" r="10"/>`;
    return `<g class="graph-cursor"><path d="M${x} ${this.y(1)}V${this.y(0)}"/>${ring}</g>`;
  }

  faults() {
    const mark = ({ grade, win_chance: chance }, index) =>
      grade in FAULTS ? faultMark(grade, this.x(index + 1), this.y(chance ?? 0)) : "";
    return this.review.moves.map(mark).join("");
  }

  legend() {
    const { moves, complete } = this.review;
    const item = (icon, words) => `<li><svg viewBox="-9 -9 18 18" aria-hidden="true">${icon}</svg>${escaped(words)}</li>`;
    const items = Object.entries(FAULTS).map(([grade, { name }]) =>
      item(faultMark(grade, 0, 0), `${name()}: ${moves.filter((move) => move.grade === grade).length}`),
    );
    if (this.lost >= 0) items.push(item(`<path class="graph-lost" d="M0-9V9"/>`, t("Lost at move {number}", { number: this.lost + 1 })));
    if (!complete) items.push(`<li>${escaped(t("Still reviewing…"))}</li>`);
    return items.join("");
  }
}

export const gradeName = (grade) => FAULTS[grade]?.name() ?? "";
const percent = (chance) => chance.toLocaleString(locale, { style: "percent" });
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const faultMark = (grade, x, y) =>
  `<path class="graph-fault" data-grade="${grade}" transform="translate(${x} ${y})" d="${FAULTS[grade].shape}"/>`;
