// @ts-check
// Says why a line's first move is worth making, in the server's sentences. It names no unseen card.

import { Pyramid } from "../games/pyramid.js";
import { SleepingJacks } from "../games/sleeping-jacks.js";
import { TriPeaks } from "../games/tripeaks.js";
import { say } from "../messages.js";

/** @import { Message, Move } from "../index.js" */
/** @import { Table } from "../table.js" */
/** @import { Tableau } from "../tableau.js" */

/** @param {Move} move */
const usesStock = ({ from, to }) => from === "stock" || to === "stock";

/** @param {Table} table @param {Move[]} line @returns {Message[]} */
export function reasons(table, line) {
  if (table instanceof Pyramid) return [inPyramid(table, line)];
  if (table instanceof TriPeaks) return [inTriPeaks(table, line[0])];
  if (table instanceof SleepingJacks) return [inSleepingJacks(table, line[0])];
  const tableau = /** @type {Tableau} */ (table);
  if (usesStock(line[0])) return [forTheStock(tableau, line)];
  const { from, to, count } = line[0];
  const [said, onto] = [{ card: tableau.head(from, count), pile: from, target: to }, table.top(to)];
  const cards = count > 1 ? "game.cards" : "game.card";
  if (!tableau.areColumns(to)) return [say("game.card_to", said), pointOf(tableau, line)];
  return [onto ? say(`${cards}_onto`, { ...said, onto }) : say(`${cards}_to_space`, said), pointOf(tableau, line)];
}

/** The first of the line's moves that passes the test, and the table before it.
 * @template {Table} T @param {T} table @param {Move[]} line @param {(move: Move) => boolean} test */
function firstOf(table, line, test) {
  const index = line.findIndex(test);
  return index < 0 ? null : { move: line[index], table: line.slice(0, index).reduce((now, move) => now.after(move), table) };
}

/** @param {Tableau} table @param {Move[]} line */
function forTheStock(table, line) {
  const { to } = line[0];
  if (to === "columns") return say("game.deal_row");
  if (to === "foundation") {
    return table.transfers().some((move) => move.to === to) ? say("game.draw_to_see") : say("game.draw_as_stuck", { top: table.top(to) });
  }
  const card = firstOf(table, line, (move) => move.from === "waste" && !usesStock(move))?.table.top("waste");
  if (to === "stock") return card ? say("game.redeal_to_reach", { card }) : say("game.redeal_to_see");
  if (table.unseenInStock) return say(card ? "game.draw_to_play" : "game.draw_to_see");
  return say("game.draw_to_reach", { card: card ?? table.after(line[0]).top("waste") });
}

/** What the move achieves, or else what the next few do with the card that it uncovers.
 * @param {Tableau} table @param {Move[]} line */
function pointOf(table, [move, ...rest]) {
  const [{ from: pile, to, count }, after] = [move, table.after(move)];
  const card = after.top(pile);
  if (after.isWon()) return say("game.wins");
  if (table.game.foundations === "runs" && after.founded > table.founded) return say("game.run_leaves");
  if (after.hidden[pile].length < table.hidden[pile].length) return say("game.turns_up_card", { pile });
  if (card && count === table.cards[pile].length) return say("game.refills", { card, pile });
  const use = card && firstOf(after, rest.slice(0, 8), (next) => [next.from, next.to].includes(pile) || usesStock(next));
  if (use && use.move.from === pile && table.kinds[use.move.to] === "foundation" && after.takes(use.move.to, card)) {
    return say("game.lets_up", { card });
  }
  if (table.kinds[to] === "foundation") {
    return say("game.cards_left", { number: after.pack.length - after.founded - (after.drawsTo === to ? after.stockSize : 0) });
  }
  if (!table.areColumns(pile) && table.kinds[pile] !== "cell") return say("game.into_play", { card: table.top(pile) });
  return card ? say("game.uncovers_card", { card }) : say("game.empties_pile", { pile });
}

/** @param {Pyramid} table @param {Move[]} line */
function inPyramid(table, line) {
  const { from, to } = line[0];
  if (usesStock(line[0])) {
    const kind = to === "stock" ? "redeal" : "draw";
    const next = table.unseenInStock ? null : firstOf(table, line, (move) => !usesStock(move) && move.to !== "foundation");
    if (next) return say(`pyramid.${kind}_to_pair`, { card: next.table.top(next.move.from), partner: next.table.top(next.move.to) });
    if (kind === "redeal" || !table.transfers().length) return say(`pyramid.${kind}`);
    return table.unseenInStock ? say("game.draw_to_see") : say("game.draw_to_reach", { card: table.after(line[0]).top("hand") });
  }
  const kind = to === "foundation" ? "pyramid.king" : "pyramid.pair";
  const cards = { card: table.top(from), ...(to !== "foundation" && { partner: table.top(to) }) };
  const [freed] = table.freedBy(from, to);
  const under = table.places.find((place) => table.covers[place].includes(from) || table.covers[place].includes(to));
  if (table.after(line[0]).isWon()) return say(`${kind}_to_win`, cards);
  if (freed) return say(`${kind}_to_free`, { ...cards, other: table.top(freed) });
  if (to === "foundation") return say(kind, cards);
  return under ? say(`${kind}_to_dig`, { ...cards, other: table.top(under) }) : say(`${kind}_to_thin`, cards);
}

/** @param {TriPeaks} table @param {Move} move */
function inTriPeaks(table, move) {
  const { from } = move;
  if (from === "stock") return table.transfers().length ? say("game.draw_to_see") : say("tripeaks.draw", { top: table.top("waste") });
  const [card, number, after] = [table.top(from), table.freedBy(from).length, table.after(move)];
  const pile = table.places.find((place) => table.covers[place].includes(from));
  if (after.isWon()) return say("tripeaks.take_to_win", { card });
  if (!pile) return say("tripeaks.take_peak", { card, number: after.score - table.score - after.streak });
  return number ? say("tripeaks.take_to_turn", { card, number }) : say("tripeaks.take_to_dig", { card, pile });
}

/** @param {SleepingJacks} table @param {Move} move */
function inSleepingJacks(table, move) {
  const [{ from, to, count }, after] = [move, table.after(move)];
  const [card, onto, other] = [table.top(from), table.top(to), after.top(from)];
  const subject = ["card", "two", "three"][count - 1] + (onto ? "" : "_out");
  const said = { ...(count > 1 ? { rank: card[0] } : { card }), ...(onto ? { onto } : { target: to }) };
  /** @param {string} purpose @param {import("../messages.js").Values} [more] */
  const because = (purpose, more) => say(`sleeping-jacks.${subject}_to_${purpose}`, { ...said, ...more });
  if (/^.P,J.,.P$/.test(after.cards[to].join())) return because("tuck_in");
  if (after.effects.some((effect) => effect.type === "pillow" && effect.to === to)) return because("make_pillow");
  if (onto[0] === card[0]) return because("gather", { rank: card[0] });
  if (from === "hand") return because("leave_hand");
  return other ? because("uncover", { other: table.cards[from].at(-count - 1) ?? other }) : because("empty", { pile: from });
}
