// What surrounds a game: the counters, the goal, the state of the buttons and the spoken moves.

import { capitalised, cardTerm, pileTerm } from "../table/names.js";
import { sentences, t } from "../table/words.js";
import { get } from "./api.js";
import { duration, hintModesOf, isOver, joined, unbroken } from "./catalog.js";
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
  const values = { [t("Moves")]: moves ?? "…", [t("Score")]: game.score, [t("Redeals")]: game.redeals_left || null, [t("Time")]: hasClock ? duration(secondsOf(game)) : null };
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
  Object.assign(byId("play-again"), { textContent: game.level ? t("Play this level again") : t("Play this deal again"), onclick: () => playAgain(game) });
  // These two still take a press, which may be possible by the time that its turn comes.
  Object.assign(byId("undo"), { hidden: !game.allow.undo, ariaDisabled: !game.can_undo });
  Object.assign(byId("redo"), { hidden: !game.allow.undo, ariaDisabled: !game.can_redo });
  Object.assign(byId("restart"), { hidden: !game.allow.undo, disabled: !game.can_undo });
  Object.assign(byId("hint"), { hidden: !modes.includes("perfect"), disabled: isOver(game) });
  Object.assign(byId("fair-hint"), { hidden: !modes.includes("fair"), disabled: isOver(game) });
  Object.assign(byId("look-back"), { textContent: isOver(game) ? t("Review") : t("Replay"), disabled: !game.move_count });
  byId("resign").disabled = isOver(game);
  // A lone foundation over columns takes whole runs, which go by themselves.
  const count = (kind) => game.piles.filter((pile) => pile.kind === kind).length;
  byId("safe-moves").parentElement.hidden = !sendsCardsUp(game) || count("foundation") <= (count("column") ? 1 : 0);
}

export async function showChallengeTitle(game) {
  const { date, title, par, rank_by: ranking } = await get(`challenges/${game.challenge_id}`);
  const kind = game.practice ? t("Practice") : date ? t("Daily") : title ? t("Event") : t("Challenge");
  const board = element("a", { href: `#/challenges/${game.challenge_id}` }, joined(kind, unbroken(t("Par {count}", { count: par }))));
  fill(byId("subtitle"), board);
  if (ranking !== "seconds") return;
  await setClock().catch(() => {}); // The device's own clock is the next best.
  timed = game.id;
  showCounters();
}

/** Tell a screen reader what the others have just seen. */
export function announce({ played, undone, status }, table) {
  const spoken = (played.at(-1)?.effects ?? []).map((effect) => inWords(effect, table));
  if (undone.length) spoken.push(t("Took back {count, plural, one {# move} other {# moves}}.", { count: undone.length }));
  spoken.push(...gaugesOf(shown).map(({ label }) => `${label}.`));
  if (status !== "playing") spoken.push(headlineOf({ ...shown, status }));
  byId("announcement").textContent = sentences(...spoken.map(capitalised));
}

function inWords({ type, from, to, cards }, table) {
  const [source, target] = [from, to].map((id) => table.piles.get(id));
  if (type === "turn_up") return t("Turned up the {card}.", { card: cardTerm(cards[0]) });
  if (type === "pillow") return t("Made the {card}.", { card: cardTerm(cards[0]) });
  if (target.kind === "stock") return t("Waste turned over.");
  if (target.kind === "foundation" && cards.length > 1) return t("A whole run left {pile}.", { pile: pileTerm(source) });
  return t("{card} to {pile}.", { card: cardTerm(cards.at(source.kind === "stock" ? -1 : 0)), pile: pileTerm(target) });
}
