// Draws moves as arrows over a table.

export class Arrows {
  #moves = {};

  constructor(table) {
    this.table = table;
    this.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.svg.classList.add("arrows");
    this.svg.ariaHidden = true;
    // The table observes its size too, and first, so the cards have their places by now.
    new ResizeObserver(() => this.show(this.#moves)).observe(table.element);
  }

  /** `moves` maps the class of each arrow to its move, or to null. */
  show(moves) {
    this.#moves = moves;
    const drawn = Object.entries(moves).filter(([, move]) => move);
    this.svg.innerHTML = drawn.map(([name, move], index) => this.#arrow(name, move, index ? -1 : 1)).join("");
    this.table.element.append(this.svg);
  }

  /** The two arrows bend opposite ways and end apart, since they often share a pile. */
  #arrow(name, { from, to, count }, bend) {
    const size = parseFloat(this.table.element.style.getPropertyValue("--card"));
    const isCovered = count > 1 && this.table.piles.get(from).fan === "down";
    const start = middle(this.table.topCards(from, count)[0], size, isCovered ? 0.2 : 0.7);
    const targets = this.table.targets(to, count);
    const end = middle(this.table.landing(targets[Math.floor(targets.length / 2)]), size, 0.75 + 0.22 * bend);
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const bow = bend * Math.sign(dx || 1) * Math.min(0.18, (0.9 * size) / Math.hypot(dx, dy));
    const control = { x: start.x + dx / 2 - dy * bow, y: start.y + dy / 2 + dx * bow };
    const degrees = (Math.atan2(end.y - control.y, end.x - control.x) * 180) / Math.PI;
    return `<g class="${name}">
      <path class="shaft" d="M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}"/>
      <path d="M14 0-14-17v34z" transform="translate(${end.x} ${end.y}) rotate(${degrees}) scale(${size / 100})"/>
    </g>`;
  }
}

/** From the place that the table gave a card or a pile, since a card may still be gliding there. */
function middle({ style }, size, depth) {
  const [x, y = 0] = (style.translate || `${style.left} ${style.top}`).split(" ").map(parseFloat);
  return { x: x + size / 2, y: y + size * depth };
}
