// @ts-check
// Chooses a hint: the next move of the line that is being followed, or of a new one.

import { Pyramid } from "../games/pyramid.js";
import { SleepingJacks } from "../games/sleeping-jacks.js";
import { TriPeaks } from "../games/tripeaks.js";
import { Aimed } from "../goals.js";
import { say } from "../messages.js";
import { AimingModel } from "./aiming.js";
import { ColumnsModel } from "./columns.js";
import { JacksModel } from "./jacks.js";
import { PyramidModel, TriPeaksModel } from "./places.js";
import { reasons } from "./reasons.js";
import { Search, unpacked } from "./search.js";

/** @import { Hint, Move } from "../index.js" */
/** @import { Table } from "../table.js" */
/** @import { Tableau } from "../tableau.js" */
/**
 * @typedef {object} Findings Lines from the deal.
 * @property {Move[]} win
 * @property {number} wonAt Before this, `win` holds the player's own moves, which may wander.
 * @property {Move[]} guess As far as the search got where it found no win.
 * @property {number} guessedAt
 * @property {Move[] | null} loss To a position that is proven lost.
 * @typedef {object} Question
 * @property {Table[]} tables At the deal, and after each move in effect.
 * @property {Move[]} moves
 * @property {Aimed["goal"] | null} goal
 * @property {number} room How many more events the game takes.
 * @property {boolean} allowsUndo
 */

export const POSITIONS = 300_000;
const SLICE_MS = 12;
const DEALS_REMEMBERED = 20;
const FOR_THE_WHOLE_WIN = ["game.wins", "game.cards_left", "game.cards_left_one"];

/** Kept by deal and not by game, so that an app which deals its game afresh for each move stays on one line.
 * @type {Map<string, Findings>} */
const remembered = new Map();

/** @param {string} deal */
export function findingsOf(deal) {
  const findings = remembered.get(deal) ?? { win: [], wonAt: 0, guess: [], guessedAt: 0, loss: null };
  remembered.delete(deal);
  if (remembered.set(deal, findings).size > DEALS_REMEMBERED) remembered.delete([...remembered.keys()][0]);
  return findings;
}

/** How many moves two lines begin with alike. @param {Move[]} one @param {Move[]} other */
function shared(one, other) {
  const index = one.findIndex(({ from, to, count }, n) => from !== other[n]?.from || to !== other[n].to || count !== other[n].count);
  return index < 0 ? one.length : index;
}

/** What is left of the line, if these moves are on it. @param {Move[]} line @param {Move[]} moves */
const rest = (line, moves) => (shared(moves, line) === moves.length ? line.slice(moves.length) : []);

/** The moves as far as they win, or none unless they are legal and do.
 * @param {Table} table As dealt. @param {Question["goal"]} goal @param {readonly Move[]} line */
export function checkedWin(table, goal, line) {
  for (const [index, move] of line.entries()) {
    const isIt = (/** @type {Move} */ legal) => shared([legal], [move]);
    if (!judged(table, index, goal).legalMoves().some(isIt)) break;
    table = table.after(move);
    if (judged(table, index + 1, goal).isWon()) return line.slice(0, index + 1);
  }
  return [];
}

/** @param {Table} table @param {number} made @param {Question["goal"]} goal */
const judged = (table, made, goal) => (goal ? new Aimed(goal, table, made) : table);

/** @param {Table} table @param {Question["goal"]} goal @returns {import("./search.js").Model} */
function modelOf(table, goal) {
  const isPart = goal !== null && (goal.cards ?? goal.score) !== null;
  if (table instanceof Pyramid) return new PyramidModel(table, !isPart);
  if (table instanceof TriPeaks) return new TriPeaksModel(table);
  if (table instanceof SleepingJacks) return new JacksModel(table);
  return new ColumnsModel(/** @type {Tableau} */ (table), !isPart, isPart && goal.max_moves !== null);
}

/** It cannot fall for ever, so guesses that each take it lower than ever come to an end. @param {Table} table */
function workLeft(table) {
  const faceDown = Object.values(table.hidden).flat().length - table.stockSize;
  return faceDown + table.unseenInStock - table.doneCards().length;
}

/** The line as far as its last progress, or else any move that makes some. @param {Table[]} tables @param {Move[]} line */
function guessFrom(tables, line) {
  const start = tables[tables.length - 1];
  let [table, least, length] = [start, Math.min(...tables.map(workLeft)), 0];
  for (const [index, move] of line.entries()) {
    const work = workLeft((table = table.after(move)));
    if (work < least) [least, length] = [work, index + 1];
  }
  return length ? line.slice(0, length) : start.legalMoves().filter((move) => workLeft(start.after(move)) < least).slice(-1);
}

/** Searches from the latest table, and adds what it finds. @param {Findings} known @param {Question} question @param {number} positions */
async function think(known, { tables, moves, goal }, positions) {
  const start = tables[moves.length];
  const model = modelOf(start, goal);
  const search = new Search(goal ? new AimingModel(model, new Aimed(goal, start, moves.length)) : model, positions);
  for (let run = search.run(), since = Date.now(); !run.next().done; ) {
    // An embedded engine may have no timers, and no page to keep alive.
    if (Date.now() - since < SLICE_MS || !globalThis.setTimeout) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = Date.now();
  }
  let table = start;
  const line = search.line.map((packed) => {
    const move = unpacked(table, packed);
    table.check(move);
    table = table.after(move);
    return move;
  });
  if (search.verdict === "unwinnable" && !isLost(known, moves)) known.loss = moves;
  if (judged(table, moves.length + line.length, goal).isWon()) known.win = [...moves, ...line];
  if (rest(known.win, moves).length) known.wonAt = moves.length;
  else [known.guess, known.guessedAt] = [[...moves, ...guessFrom(tables, line)], moves.length];
}

/** @param {Findings} known @param {Move[]} moves */
const isLost = ({ loss }, moves) => loss !== null && shared(loss, moves) === loss.length;

/** For a game that is not over. @param {Findings} known @param {Question} question @param {number} positions
 * @returns {Promise<Omit<Hint, "version">>} */
export async function hintFor(known, question, positions) {
  const { tables, moves, goal, room, allowsUndo } = question;
  const now = judged(tables[moves.length], moves.length, goal);
  const isMissed = now instanceof Aimed && now.isMissed();
  const isOn = (/** @type {Move[]} */ line, /** @type {number} */ from) => moves.length >= from && rest(line, moves).length > 0;
  if (!isMissed && !isOn(known.win, known.wonAt) && !isOn(known.guess, known.guessedAt)) await think(known, question, positions);

  const win = rest(known.win, moves);
  const line = win.length ? win : isMissed ? [] : rest(known.guess, moves);
  const hint = { move: line[0] ? { ...line[0] } : null, moves_to_win: null, undos_to_winnable: null };
  const messages = line.length ? explained(question, line) : [];
  if (win.length > room) return { ...hint, verdict: "unknown", messages: [say("game.win_does_not_fit"), ...messages] };
  if (win.length) return { ...hint, verdict: "winnable", messages, moves_to_win: win.length };

  const isProven = isMissed || isLost(known, moves);
  if (!line.length) {
    const why = isMissed ? "game.goal_missed" : isProven ? "game.nothing_left" : "game.no_advice";
    messages.push(say(why), say(allowsUndo && moves.length ? "game.undo_or_deal" : "game.deal_again"));
  }
  if (!isProven) return { ...hint, verdict: "unknown", messages };
  const number = moves.length - shared(moves, known.win);
  const mayGoBack = allowsUndo && known.win.length > 0 && known.win.length - moves.length + number < room;
  const news = mayGoBack ? say("game.was_winnable", { number }) : say("game.unwinnable");
  return { ...hint, verdict: "unwinnable", messages: [news, ...messages], undos_to_winnable: mayGoBack ? number : null };
}

/** @param {Question} question @param {Move[]} line */
function explained({ tables, moves, goal }, line) {
  const table = tables[moves.length];
  const said = reasons(table, line);
  if (!goal || (goal.cards ?? goal.score) === null) return said;
  const meetsIt = new Aimed(goal, table.after(line[0]), moves.length + 1).isWon();
  return [...said.filter(({ key }) => !FOR_THE_WHOLE_WIN.includes(key)), ...(meetsIt ? [say("game.meets_goal")] : [])];
}
