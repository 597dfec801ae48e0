// @ts-check
// The player's month of one game's dailies. Each day links to its own.

import { locale, t } from "../table/words.js";
import { get } from "./api.js";
import { yearUnlessThis } from "./catalog.js";
import { button, element, fill, note } from "./elements.js";

/** @typedef {{date: string, state: string, game_id: string | null}} Day */

/** @returns {Record<string, string>} */
const stateNames = () => ({ won: t("won"), won_late: t("won late"), mended: t("mended"), played: t("played") });
// The server deals no daily that is older.
const DAYS_BACK = 365;

/**
 * A day is the server's, so it is kept as midnight in UTC, wherever the player is.
 * @type {(date: string, parts: Intl.DateTimeFormatOptions) => string}
 */
const inWords = (date, parts) => new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
/** @param {string} date */
export const dayName = (date) => inWords(date, { year: yearUnlessThis(new Date(date).getUTCFullYear()), month: "long", day: "numeric" });

/** 2023 began on a Sunday. @param {number} weekday */
const initialOf = (weekday) => inWords(`2023-01-0${1 + (weekday % 7)}`, { weekday: "narrow" });

/** @type {(variant: string, query?: object) => Promise<Day[]>} */
const readDays = async (variant, query) => (await get(`challenges/calendar?${new URLSearchParams({ variant, ...query })}`)).items;

/** The id of the game that gave the day its state. @param {{variant: string, date: string}} daily */
export const gameOfDay = async ({ variant, date }) => (await readDays(variant, { month: date.slice(0, 7) })).find((day) => day.date === date)?.game_id;

/** @param {{variant: string, date: string}} daily */
export async function calendar({ variant, date: chosen }) {
  const latest = await readDays(variant);
  const today = latest[latest.length - 1].date;
  const oldest = new Date(Date.parse(today) - DAYS_BACK * 86_400_000).toISOString().slice(0, 10);
  const [title, tally, list] = [element("h3", { ariaLive: "polite" }), note(), element("ol", { className: "calendar" })];
  const firstWeekday = Number(t("the first day of the week: 0 is Sunday, 1 Monday|0")) || 0;
  let month = chosen.slice(0, 7);

  /** @type {(months: number, day: number) => Date} */
  const dayIn = (months, day) => new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + months, day));
  /** @type {(label: string, sign: string, step: number) => HTMLButtonElement} */
  const turner = (label, sign, step) =>
    Object.assign(button(sign, () => show(dayIn(step, 1).toISOString().slice(0, 7)), "repeats"), { ariaLabel: label });
  const [back, on] = [turner(t("Previous month"), "‹", -1), turner(t("Next month"), "›", 1)];

  /** @type {(number: number, state?: string) => HTMLElement} */
  function day(number, state = "") {
    const date = dayIn(0, number).toISOString().slice(0, 10);
    const ariaLabel = `${inWords(date, { month: "long", day: "numeric" })}: ${stateNames()[state] ?? t("not played")}`;
    const properties = { href: `#/daily/${variant}/${date}`, className: `day ${state}`, ariaLabel, ariaCurrent: date === chosen ? "date" : null };
    const item = element("li", { className: date === today ? "today" : "" }, state && date >= oldest ? element("a", properties, number) : number);
    item.style.gridColumn = ((new Date(date).getUTCDay() + 7 - firstWeekday) % 7) + 1;
    return item;
  }

  /** @param {string} wanted */
  async function show(wanted) {
    const days = today.startsWith(wanted) ? latest : await readDays(variant, { month: wanted });
    month = wanted;
    const length = dayIn(1, 0).getUTCDate();
    const states = new Map(days.map(({ date, state }) => [Number(date.slice(8)), state]));
    title.textContent = inWords(month, { month: "long", year: "numeric" });
    tally.textContent = t("{count} of {total} won", { count: days.filter(({ state }) => state.startsWith("won")).length, total: length });
    fill(
      list,
      Array.from({ length: 7 }, (_, index) => element("li", { className: "weekday", ariaHidden: true }, initialOf(firstWeekday + index))),
      Array.from({ length }, (_, index) => day(index + 1, states.get(index + 1))),
    );
    [back.disabled, on.disabled] = [month <= oldest.slice(0, 7), today.startsWith(month)];
  }
  await show(month);
  const key = Object.entries(stateNames()).map(([state, words]) => element("span", {}, element("i", { className: `day ${state}` }), words));
  return element(
    "section",
    { className: "month" },
    element("div", { className: "month-head" }, element("div", {}, title, tally), back, on),
    list,
    element("p", { className: "note key" }, key),
    note(t("Choose a past day to catch up on it. Any win of any game's daily, on its day, keeps your streak.")),
  );
}
