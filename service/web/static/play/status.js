// What surrounds a game: the counters, the goal, the state of the buttons and the spoken moves.

import { cardName, countOf } from "../table/names.js";
import { get } from "./api.js";
import { duration, hintModesOf, isOver, joined } from "./catalog.js";
import { playAgain, showDeal } from "./deal.js";
import { byId, element, figures, fill } from "./elements.js";
import { gaugesOf, sendsCardsUp, showGoal } from "./goal.js";
import { movesOf, readUndos, secondsOf, setClock } from "./ranked.js";
import { headlineOf } from "./result.js";

export { showEnding } from "./result.js";

let shown = null;
// The id of a game whose challenge is ranked by time, and the timer that moves its clock.
let [timed, ticking] = [null, null];

function showCounters() {
  const game = shown;
  const [hasClock, moves] = [game.id === timed, movesOf(game)];
  const values = { Moves: moves ?? "…", Score: game.score, Redeals: game.redeals_left || null, Time: hasClock ? duration(secondsOf(game)) : null };
  fill(byId("counters"), figures(values));
  clearTimeout(ticking);
  if (hasClock && !isOver(game) && !byId("game").hidden) ticking = setTimeout(showCounters, 500);
  return moves;
}

export function showStatus(game) {
  const modes = hintModesOf(game);
  byId("game").dataset.status = game.status;
  shown = game;
  showGoal(game);
  // If the history cannot be read now, the next move asks again.
  if (showCounters() === null) readUndos(game).then(showCounters, () => {});
  Object.assign(byId("this-deal"), { hidden: Boolean(game.level), onclick: () => showDeal(game) });
  Object.assign(byId("play-again"), { textContent: game.level ? "Play this level again" : "Play this deal again", onclick: () => playAgain(game) });
  // These two still take a press, which may be possible by the time that its turn comes.
  Object.assign(byId("undo"), { hidden: !game.allow.undo, ariaDisabled: !game.can_undo });
  Object.assign(byId("redo"), { hidden: !game.allow.undo, ariaDisabled: !game.can_redo });
  Object.assign(byId("restart"), { hidden: !game.allow.undo, disabled: !game.can_undo });
  Object.assign(byId("hint"), { hidden: !modes.includes("perfect"), disabled: isOver(game) });
  Object.assign(byId("fair-hint"), { hidden: !modes.includes("fair"), disabled: isOver(game) });
  Object.assign(byId("look-back"), { textContent: isOver(game) ? "Review" : "Replay", disabled: !game.move_count });
  byId("resign").disabled = isOver(game);
  // A lone foundation over columns takes whole runs, which go by themselves.
  const count = (kind) => game.piles.filter((pile) => pile.kind === kind).length;
  byId("safe-moves").parentElement.hidden = !sendsCardsUp(game) || count("foundation") <= (count("column") ? 1 : 0);
}

export async function showChallengeTitle(game) {
  const { date, title, par, rank_by: ranking } = await get(`challenges/${game.challenge_id}`);
  const kind = game.practice ? "Practice" : date ? "Daily" : title ? "Event" : "Challenge";
  const board = element("a", { href: `#/challenges/${game.challenge_id}` }, joined(kind, `Par\u00a0${par}`));
  fill(byId("subtitle"), board);
  if (ranking !== "seconds") return;
  await setClock().catch(() => {}); // The device's own clock is the next best.
  timed = game.id;
  showCounters();
}

/** Tell a screen reader what the others have just seen. */
export function announce({ played, undone, status }, table) {
  const sentences = (played.at(-1)?.effects ?? []).map((effect) => inWords(effect, table));
  if (undone.length) sentences.push(`Took back ${countOf(undone.length, "move")}.`);
  sentences.push(...gaugesOf(shown).map(({ label }) => `${label}.`));
  if (status !== "playing") sentences.push(headlineOf({ ...shown, status }));
  byId("announcement").textContent = sentences.join(" ");
}

function inWords({ type, from, to, cards }, table) {
  const [source, target] = [from, to].map((id) => table.piles.get(id));
  if (type === "turn_up") return `Turned up the ${cardName(cards[0])}.`;
  if (type === "pillow") return `Made the ${cardName(cards[0])}.`;
  if (target.kind === "stock") return "Waste turned over.";
  if (target.kind === "foundation" && cards.length > 1) return `A whole run left ${source.label}.`;
  return `${cardName(cards.at(source.kind === "stock" ? -1 : 0))} to ${target.label}.`;
}
