// The rules of the game on the table. The server gives them in words; this adds pictures, the
// scoring and the controls. A game with no guide here gets the words and the controls.

import { cardName } from "../table/names.js";
import { picture } from "../table/picture.js";
import { dealsRows, paint } from "../table/table.js";
import { sentences, t, termOf } from "../table/words.js";
import { hintModesOf, variantOf } from "./catalog.js";
import { byId, element, fill, note, paragraph } from "./elements.js";
import { goalInWords } from "./goal.js";
import { memory } from "./memory.js";

// With no prototype, since an operator may call a game "constructor".
const LESSONS = { __proto__: null, "sleeping-jacks": sleepingJacksLesson };
const SCORING = { __proto__: null, klondike: klondikeScoring };
const CLEARED = {
  __proto__: null,
  "sleeping-jacks": () => t("A card is cleared once it is in a pillow."),
  tripeaks: () => t("A card is cleared once you have taken it from the peaks."),
};

/** A game with a lesson shows it the first time that it is on the table. */
export function teachOnce(game) {
  if (!(game.variant in LESSONS) || memory.get(`taught.${game.variant}`)) return;
  memory.set(`taught.${game.variant}`, true);
  showRules(game, { isLesson: true });
}

export function showRules(game, { isLesson = false } = {}) {
  const variant = variantOf(game);
  const rules = element("ul", {}, variant.rules.map((rule) => element("li", {}, rule)));
  const details = [rules, SCORING[game.variant]?.(game.options), ...controls(game)].flat();
  byId("rules-title").textContent = t("How to play {name}", { name: variant.name });
  fill(
    byId("rules-text"),
    LESSONS[game.variant]?.(game.options) ?? picture(variant),
    game.goal && goalSection(game),
    isLesson ? element("details", {}, element("summary", {}, t("All the rules")), details) : details,
  );
  byId("rules-dialog").showModal();
  byId("rules-text").scrollTop = 0;
}

const heading = (text) => element("h3", {}, text);

function goalSection(game) {
  const cleared = game.goal.cards && note(CLEARED[game.variant]?.() ?? t("A card is cleared once it is on a foundation."));
  return [heading(t("Your goal in this game")), paragraph(goalInWords(game)), cleared];
}

function sleepingJacksLesson({ hard }) {
  const figure = (caption, ...parts) =>
    element("figure", {}, element("div", { className: "picture" }, parts), element("figcaption", {}, caption));
  const arrow = () => element("span", { ariaHidden: true }, "→");
  return element(
    "div",
    { className: "lesson" },
    figure(t("Stack cards of one rank. All four make a pillow."), fan("5C", "5H", "5S", "5D"), arrow(), fan("5P")),
    figure(t("Stuck? Play a Jack from your hand. Any number card may lie on it."), fan("8D", "JS", "3H")),
    figure(t("Pillow, Jack, pillow, alone in a column, is a bed. Four beds win."), fan("5P", "JH", "2P")),
    hard && paragraph(element("b", {}, termOf("option", "hard").text, ": "), termOf("help", "sleeping-jacks.hard").text),
  );
}

function fan(...faces) {
  const cards = faces.map((face) => {
    const card = element("div", { className: "card" });
    paint(card, face);
    return card;
  });
  return element("div", { className: "fan", role: "img", ariaLabel: faces.map(cardName).join(", ") }, cards);
}

function klondikeScoring({ scoring, draw }) {
  const vegas = [[t("The deal"), "−52"], [t("A card to a foundation"), "+5"], [t("A card back from a foundation"), "−5"]];
  const standard = [
    [t("A card to a foundation"), "+10"],
    [t("A card from the waste to a column"), "+5"],
    [t("A card turned up"), "+5"],
    [t("A card back from a foundation"), "−15"],
    draw === 1 ? [t("Turning the waste over"), "−100"] : [t("Turning the waste over, from the fourth time"), "−20"],
  ];
  const rows = (scoring === "vegas" ? vegas : standard).map(([what, points]) =>
    element("tr", {}, element("th", { scope: "row" }, what), element("td", {}, points)),
  );
  return [
    heading(scoring === "vegas" ? t("Vegas scoring") : t("Scoring")),
    element("table", {}, element("tbody", {}, rows)),
    note(sentences(scoring !== "vegas" && t("The score never falls below 0."), t("Undo restores the score."))),
  ];
}

function controls(game) {
  const { piles, hides_cards: hidesCards } = variantOf(game);
  const modes = hintModesOf(game);
  const has = (kind) => piles.some((pile) => pile.kind === kind);
  const keys = [
    ["← →", has("place") ? t("choose a free card") : t("choose a pile")],
    ["Enter", has("place") ? t("the same as a tap") : t("pick up, then put down")],
    has("column") && ["↑ ↓", t("hold more or fewer cards")],
    ["Esc", t("let go")],
    ["A", t("send to the likeliest place")],
    has("stock") && ["D", dealsRows(variantOf(game)) ? t("deal a row") : t("draw")],
    game.allow.undo && ["Z Y", t("undo, redo")],
    modes.includes("perfect") && ["H", t("hint")],
    modes.includes("fair") && ["F", t("fair hint")],
    modes.length > 0 && ["P", t("play the hint")],
    ["N", t("new game")],
  ];
  const items = keys.filter(Boolean).map(([names, effect]) =>
    element("li", {}, names.split(" ").map((name) => element("kbd", {}, name)), ` ${effect}`),
  );
  return [
    heading(t("Controls")),
    paragraph(
      has("place")
        ? t("Tap a free card to play it. If it needs a partner, tap that too, or drag one onto the other.")
        : t("Drag cards, or tap them. With one place to go they move at once. With several, tap a lit place, or double-tap for the likeliest."),
    ),
    hidesCards && modes.length > 1 && paragraph(t("A hint knows the face-down cards. A fair hint sees only what you see.")),
    element("ul", { className: "keys" }, items),
    note(t("If you write to us about this game, quote its id:"), " ", element("code", {}, game.id)),
  ];
}
