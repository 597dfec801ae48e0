// @ts-check
// The packs of levels: their list, each one's map, and dealing a level.

import { picture } from "../table/picture.js";
import { t } from "../table/words.js";
import { allOf, get, post } from "./api.js";
import { joined, unbroken, variantOf } from "./catalog.js";
import { button, byId, element, figures, fill, link, note, paragraph, row } from "./elements.js";
import { goTo, showPage } from "./frame.js";
import { goalInWords } from "./goal.js";
import { noteServerTime } from "./hand.js";
import { heldGames } from "./kept.js";
import { memory } from "./memory.js";
import { openOnceMade } from "./new-game.js";

/**
 * @typedef {{number: number, variant: string, goal: import("../rules/index.js").Goal | null, stars: number}} Level
 * @typedef {{id: string, title: string, level_count: number, levels_won: number, stars: number, levels: Level[]}} Pack
 * @typedef {{pack_id?: string | null, level?: number | null}} Place A game's, among the levels.
 */

export const MOST_STARS = 3;

/** @type {(count: number, total: number) => string} */
const outOf = (count, total) => t("{count} of {total}", { count, total });

/** @param {number} count */
export function stars(count) {
  const each = Array.from({ length: MOST_STARS }, (_, index) => element("span", { className: index < count ? "earned" : "" }, "★"));
  return element("span", { className: "stars", role: "img", ariaLabel: t("{count} of {total} stars.", { count, total: MOST_STARS }) }, each);
}

/** Its size is remembered, so that a win knows at once whether a level follows. @param {Place["pack_id"]} id @returns {Promise<Pack>} */
export async function readPack(id) {
  const pack = await get(`packs/${id}`);
  memory.set(`levelCount.${id}`, pack.level_count);
  return pack;
}

/** @param {Place} game */
export const hasNextLevel = ({ pack_id: id, level }) => Number(level) < (memory.get(`levelCount.${id}`) ?? Infinity);

/** It is dealt with its deck, so it plays to its end with no connection. @param {Place} place */
export function playLevel({ pack_id: id, level }) {
  const dealing = post(`packs/${id}/levels/${level}/games`, { offline: true });
  return openOnceMade(
    dealing.then((game) => {
      noteServerTime(game);
      return `games/${game.id}`;
    }),
  );
}

/** A game that was dealt on another device may not know that it is of the last level. @param {Place} game */
export async function playNextLevel(game) {
  await readPack(game.pack_id);
  if (hasNextLevel(game)) await playLevel({ ...game, level: Number(game.level) + 1 });
  else goTo(`levels/${game.pack_id}`);
}

/** An offer of the first level, if there is one and the player has won none. */
export async function offerFirstLevel() {
  /** @type {{items: Pack[]}} */
  const { items } = await get("packs", { isQuiet: true }).catch(() => ({ items: [] }));
  if (!items.length || items.some((pack) => pack.levels_won)) return null;
  return { label: t("Play level {number}", { number: 1 }), run: () => playLevel({ pack_id: items[0].id, level: 1 }) };
}

/** @param {Place & {par?: number | null}} game */
export function showLevelTitle({ pack_id: id, level, par }) {
  fill(byId("subtitle"), element("a", { href: `#/levels/${id}` }, joined(...[t("Level {number}", { number: level }), t("Par {count}", { count: par })].map(unbroken))));
}

export async function showPacks() {
  /** @type {Pack[]} */
  const packs = await allOf("packs");
  if (packs.length === 1) return showMap(packs[0].id);
  const list = element("ul", { className: "list" }, packs.map(packItem));
  showPage({ title: t("Levels"), variant: undefined }, packs.length ? list : note(t("There are no levels just now.")));
}

/** @param {Pack} pack */
function packItem({ id, title, level_count: count, levels_won: won, stars: earned }) {
  const facts = note(joined(`${t("Levels won")}: ${outOf(won, count)}`, `${t("Stars")}: ${outOf(earned, MOST_STARS * count)}`));
  return element("li", {}, element("div", {}, element("b", {}, title), facts), link(t("Open"), `levels/${id}`));
}

/** @param {string} id */
export async function showMap(id) {
  const { title, levels, levels_won: won, stars: earned } = await readPack(id);
  const next = levels.find((level) => !level.stars) ?? levels.find((level) => level.stars < MOST_STARS);
  /** @param {Level} level */
  function open({ number }) {
    const latest = heldGames().find((game) => game.pack_id === id && game.level === number);
    return latest?.status === "playing" ? goTo(`games/${latest.id}`) : playLevel({ pack_id: id, level: number });
  }
  /** @param {Level} level */
  function tile(level) {
    const variant = /** @type {any} */ (variantOf(level));
    const words = [element("span", {}, variant.name), element("small", {}, goalInWords(level))];
    const face = [picture(variant), element("b", {}, level.number), stars(level.stars), ...words];
    const control = Object.assign(button(face, () => open(level)), { ariaCurrent: level === next ? "step" : null });
    return element("li", { className: level.stars ? "won" : "" }, control);
  }
  const tally = figures({ [t("Stars")]: outOf(earned, MOST_STARS * levels.length), [t("Levels won")]: outOf(won, levels.length) });
  const wayIn = next ? row(button(t("Play level {number}", { number: next.number }), () => open(next), "primary")) : paragraph(t("You have earned every star."));
  showPage(
    { title, variant: undefined },
    element("div", { className: "lead" }, tally, wayIn),
    element("p", { className: "terms" }, t("A win earns one star, a win with no hint two, and a short win with no hint three. Your best stands.")),
    element("ol", { className: "map", ariaLabel: t("Levels") }, levels.map(tile)),
  );
}
