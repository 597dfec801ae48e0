// Draws card faces as SVG, 100 by 140. Suits are paths, so they look the same with any fonts.

const SUITS = {
  H: "M0 10C-3 5-10 1-10-4.5A5.2 5.2 0 0 1 0-6.5 5.2 5.2 0 0 1 10-4.5C10 1 3 5 0 10Z",
  D: "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11Z",
  S: "M0-11C3-6 10-3 10 2.5A4.8 4.8 0 0 1 1 5Q1.5 9 4 11H-4Q-1.5 9-1 5A4.8 4.8 0 0 1-10 2.5C-10-3-3-6 0-11Z",
  C: "M-2.8-1.8A5 5 0 1 1 2.8-1.8 5 5 0 1 1 1 5Q1.5 9 4 11H-4Q-1.5 9-1 5A5 5 0 1 1-2.8-1.8Z",
};

// For each number card, the heights of its pips at the sides and in the middle, from 0 to 1.
const PIPS = {
  2: [[], [0.1, 0.9]],
  3: [[], [0, 0.5, 1]],
  4: [[0.1, 0.9], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [[0, 0.5, 1], [0.25, 0.75]],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
};

const COURTS = {
  K: {
    behind: `<path class="silver" d="M34 66q-5 18 1 28h30q6-10 1-28z"/>`,
    front: `<path class="silver" d="M36 82q5 4 14 0 9 4 14 0 0 18-14 25-14-7-14-25z"/>
      <path class="line" d="M46 90q4 2 8 0"/>
      <path class="gold" d="M34 67l-4-21 11 9 9-14 9 14 11-9-4 21z"/><circle cx="50" cy="60" r="3"/>`,
  },
  Q: {
    behind: `<path class="hair" d="M50 56c-22 0-17 26-24 42 10 9 38 9 48 0-7-16-2-42-24-42z"/>`,
    front: `<path class="hair" d="M35 77q1-17 15-16 14-1 15 16-11-3-15-11-4 8-15 11z"/>
      <path class="lips" d="M45.5 87q4.5-2 9 0-4.5 5-9 0z"/>
      <path class="gold" d="M38 62l-4-14 10 6 6-11 6 11 10-6-4 14q-12-4-24 0z"/>
      <circle cx="50" cy="55" r="2.2"/>`,
  },
  J: {
    behind: `<path class="gold" d="M34 66q-8 18-1 25h34q7-7-1-25z"/>`,
    front: `<path class="line" d="M45 87q5 4 10 0"/>
      <path d="M34 66c0-24 30-28 42-8l-3 4q-4-5-8-5l1 9z"/>
      <rect class="white" x="32" y="63" width="36" height="7" rx="3.5"/>
      <circle class="white" cx="76" cy="63" r="4.5"/>`,
  },
};

export function suitMark(suit, x, y, scale) {
  return `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${scale})"/>`;
}

function pips(rank, suit) {
  const [sides, middle] = PIPS[rank];
  const scale = sides.length === 4 ? 0.95 : 1.1;
  const pip = (x, height) => suitMark(suit, x, 50 + 72 * height, height > 0.5 ? -scale : scale);
  const pairs = sides.map((height) => pip(26, height) + pip(74, height));
  return [...pairs, ...middle.map((height) => pip(50, height))].join("");
}

function portrait(rank, suit) {
  return `<rect class="frame" x="9" y="37" width="82" height="95" rx="5"/>${COURTS[rank].behind}
    <path d="M16 132q2-29 26-33h16q24 4 26 33z"/>
    <path class="gold" d="M42 98l-9 4 11 30h12l11-30-9-4z"/>
    <path class="skin" d="M44 90v9l6 8 6-8v-9z"/>
    <ellipse class="skin" cx="50" cy="78" rx="14" ry="17"/>
    <path class="line awake" d="M44 77v1.5m12-1.5v1.5"/>
    <path class="line asleep" d="M41 78q3 3 6 0m6 0q3 3 6 0"/>
    ${COURTS[rank].front}${suitMark(suit, 50, 120, 0.5)}`;
}

function pillow(rank) {
  const outline = "M3 4Q50 17 97 4Q87 70 97 136Q50 123 3 136Q13 70 3 4Z";
  return `<path class="frill" d="${outline}"/>
    <path class="cushion" d="M5 6Q18 10 30 6Q50 1 70 6Q82 10 95 6Q91 22 95 42Q101 70 95 98Q91 118 95 134Q82 130 70 134Q50 139 30 134Q18 130 5 134Q9 118 5 98Q-1 70 5 42Q9 22 5 6Z"/>
    <path class="ticking" d="M27 9Q13 70 27 131M42 6Q37 70 42 134M58 6Q63 70 58 134M73 9Q87 70 73 131"/>
    <ellipse class="sheen" cx="48" cy="64" rx="30" ry="46"/>
    <path class="crease" d="M8 10l11 15M92 10L81 25M8 130l11-15M92 130l-11-15M50 70l-11-13m11 13l11-13M50 70L39 83m11-13l11 13"/>
    <circle class="button" cx="50" cy="70" r="5"/>
    <text x="50" y="31" text-anchor="middle">${rank}</text>`;
}

/** The markup of a card's face. Only known ranks and suits reach it. */
export function face(card) {
  if (!/^[A2-9TJQK][CDHSP]$/.test(card)) return "";
  const [rank, suit] = card;
  let drawing = pillow(rank);
  if (suit !== "P") {
    const picture = rank in COURTS ? portrait : pips;
    drawing = `<text x="7" y="29">${rank.replace("T", "10")}</text>${suitMark(suit, 81, 18, 1.15)}`;
    drawing += rank === "A" ? suitMark(suit, 50, 82, 2.9) : picture(rank, suit);
  }
  return `<svg viewBox="0 0 100 140">${drawing}</svg>`;
}
