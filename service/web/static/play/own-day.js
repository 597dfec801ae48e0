// @ts-check
// The player's own day: their time zone, and stand-ins for the next days of the dailies that they play.

import { connection, patch, post, SEARCH } from "./api.js";
import { offered } from "./catalog.js";
import { keep, kept } from "./kept.js";
import { memory } from "./memory.js";
import { Problem } from "./problem.js";

/** @import { Game } from "./kept.js" */

const DAILIES_KEPT = 3;
const DAYS_AHEAD = 3;
const DAYS_REMEMBERED = 14;

/** On this device's calendar, so many days from today. @param {number} days */
function dateIn(days) {
  const now = new Date(Date.now() + (memory.get("serverAhead") ?? 0));
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

/** Tell the server when the device's zone has changed. One that it does not know leaves the player's as it is. */
export async function sendZone(isQuiet = false) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (memory.get("zone") === zone) return;
  try {
    await patch("players/me", { time_zone: zone }, { isQuiet });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if (problem.code !== "invalid_request") return;
  }
  memory.set("zone", zone);
}

/** @returns {{variant: string, date: string}[]} The last played first. */
const played = () => memory.get("dailies") ?? [];

/** @param {string} variant */
export function noteDailyPlayed(variant) {
  const others = played().filter((each) => each.variant !== variant);
  memory.set("dailies", [{ variant, date: dateIn(0) }, ...others].slice(0, DAILIES_KEPT));
}

/** It holds a `date`, and a `game` until that is begun. @param {string} variant @param {string} date */
const nameOf = (variant, date) => `standIn.${variant}.${date}`;

/** Those that are not begun. @returns {Game[]} */
export const todaysStandIns = () => played().flatMap(({ variant }) => memory.get(nameOf(variant, dateIn(0)))?.game ?? []);

/** @param {Game} game */
export function beginStandIn(game) {
  if (!kept(game.id)) keep(game);
  memory.set(nameOf(game.variant, String(game.daily)), { date: game.daily, game: null });
  memory.persist();
}

/** They belong to a player who is no longer this device's. */
export function dropStandIns() {
  for (const name of memory.namesFrom("standIn.")) memory.set(name, null);
}

let isFilling = false;

/** The nearest days first. A failure waits for the next call. */
export async function fillStandIns() {
  const token = memory.get("token");
  if (isFilling || !token) return;
  // The server keeps them, since another device may hold a win.
  for (const name of memory.namesFrom("standIn.")) if (memory.get(name).date < dateIn(-1)) memory.set(name, null);
  const wanted = played().filter(({ variant, date }) => date >= dateIn(-DAYS_REMEMBERED) && offered().some(({ id }) => id === variant));
  isFilling = true;
  try {
    for (let days = 0; days <= DAYS_AHEAD; days++) {
      for (const { variant } of wanted) await take(variant, dateIn(days), token);
    }
  } finally {
    isFilling = false;
  }
}

/** @param {string} variant @param {string} date @param {string} token */
async function take(variant, date, token) {
  if (connection.isStalled || memory.get(nameOf(variant, date))) return;
  try {
    /** @type {Game} */
    const game = await post("games", { variant, offline: true, daily: date }, { pace: SEARCH, isQuiet: true });
    if (token === memory.get("token")) memory.set(nameOf(variant, date), { date, game: game.version ? null : game });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
  }
}
