// @ts-check
// The games on offer, to choose from: the recent ones, then each family, and a search.

import { t, termOf } from "../table/words.js";
import { offered } from "./catalog.js";
import { element, fill, note, select } from "./elements.js";

/** @typedef {{id: string, name: string, family: string}} Variant */

const RECENT_SHOWN = 4;

/** @param {string} family */
const familyName = (family) => termOf("family", family).text;
/** "Baker’s " finds what "bakers" does. @param {string} text */
const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}]/gu, "");

/**
 * `tile` draws a game. Every tile stays in the picker, so a form keeps its choice through a search.
 * @param {(variant: Variant) => HTMLElement} tile
 * @param {Variant[]} latest The first few of them come before the families.
 */
export function gamePicker(tile, latest = []) {
  /** @type {Variant[]} */
  const games = offered();
  const tiles = new Map(games.map((game) => [game, tile(game)]));
  const families = [...new Set(games.map(({ family }) => family ?? "other"))].sort((a, b) => Number(a === "other") - Number(b === "other"));
  const search = element("input", { type: "search", placeholder: t("Search"), ariaLabel: t("Search the games"), autocomplete: "off" });
  const family = select("", [["", t("All families")], ...families.map((each) => [each, familyName(each)])]);
  const list = element("div", { className: "shelves" });

  function show() {
    const words = plain(search.value).split(/\s+/).filter(Boolean);
    /** @param {Variant} game */
    const isFound = (game) => words.every((word) => plain(`${game.name} ${game.id} ${familyName(game.family ?? "other")}`).replaceAll(" ", "").includes(word));
    const recent = words.length || family.value ? [] : [...new Set(latest)].slice(0, RECENT_SHOWN);
    const rest = games.filter((game) => isFound(game) && !recent.includes(game));
    const shown = families.filter((each) => [each, ""].includes(family.value));
    const shelves = [
      { title: t("Recent"), held: recent },
      ...shown.map((each) => ({ title: familyName(each), held: rest.filter((game) => (game.family ?? "other") === each) })),
    ].filter(({ held }) => held.length);
    const others = games.filter((game) => !shelves.some(({ held }) => held.includes(game)));
    /** @param {Variant[]} held */
    const tilesOf = (held) => held.map((game) => tiles.get(game));
    fill(
      list,
      shelves.flatMap(({ title, held }) => [element("h3", {}, title), element("div", { className: "games" }, tilesOf(held))]),
      !shelves.length && Object.assign(note(t("No game matches.")), { role: "status" }),
      element("div", { hidden: true }, tilesOf(others)),
    );
    list.scrollTop = 0;
  }

  family.ariaLabel = t("Family");
  family.onchange = () => {
    search.value = "";
    show();
  };
  search.oninput = () => {
    family.value = "";
    show();
  };
  // Enter would otherwise deal the game that was chosen before the search.
  search.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const first = list.querySelector(".games :is(input, a)");
    first?.focus();
    first?.click();
  };
  show();
  return element("div", { className: "picker" }, element("div", { className: "row" }, search, family), list);
}
