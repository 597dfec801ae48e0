// What surrounds a game: the counters, the state of the buttons, the ending and the spoken moves.

import { cardName, countOf } from "../table/names.js";
import { allOf, get } from "./api.js";
import { duration, hintModesOf, isOver, joined, variantOf } from "./catalog.js";
import { practise, shareWin } from "./challenges.js";
import { button, byId, element, figures, fill, link, paragraph, row } from "./elements.js";
import { askForGame } from "./new-game.js";

const HEADLINES = { won: "You won!", lost: "Dead end", resigned: "Resigned" };

export function showStatus(game) {
  const modes = hintModesOf(game);
  byId("game").dataset.status = game.status;
  fill(byId("counters"), figures({ Moves: game.move_count, Score: game.score, Redeals: game.redeals_left || null }));
  Object.assign(byId("undo"), { hidden: !game.allow.undo, disabled: !game.can_undo });
  Object.assign(byId("redo"), { hidden: !game.allow.undo, disabled: !game.can_redo });
  Object.assign(byId("restart"), { hidden: !game.allow.undo, disabled: !game.can_undo });
  Object.assign(byId("hint"), { hidden: !modes.includes("perfect"), disabled: isOver(game) });
  Object.assign(byId("fair-hint"), { hidden: !modes.includes("fair"), disabled: isOver(game) });
  Object.assign(byId("look-back"), { textContent: isOver(game) ? "Review" : "Replay", disabled: !game.move_count });
  byId("resign").disabled = isOver(game);
  // A lone foundation over columns takes whole runs, which go by themselves.
  const count = (kind) => game.piles.filter((pile) => pile.kind === kind).length;
  byId("safe-moves").parentElement.hidden = count("foundation") <= (count("column") ? 1 : 0);
}

export async function showChallengeTitle(game) {
  const { date, title, par } = await get(`challenges/${game.challenge_id}`);
  const kind = game.practice ? "Practice" : date ? "Daily" : title ? "Event" : "Challenge";
  const board = element("a", { href: `#/challenges/${game.challenge_id}` }, joined(kind, `Par ${par}`));
  fill(byId("subtitle"), board);
}

/** The panel beside a game that is won, lost or resigned. */
export async function showEnding(game, { findWayBack, review, close }) {
  const panel = byId("ending");
  panel.hidden = !(game.status in HEADLINES);
  if (panel.hidden) return;

  const [isWon, isLost] = [game.status === "won", game.status === "lost"];
  const hasWayBack = game.can_undo && hintModesOf(game).includes("perfect");
  const remark = paragraph(isLost && "No move that is left makes progress.");
  fill(
    panel,
    Object.assign(button("×", close, "close"), { ariaLabel: "Close" }),
    element("h2", { id: "ending-title" }, HEADLINES[game.status]),
    figures({ Moves: game.move_count, Score: game.score, Time: duration(game.play_seconds) }),
    remark,
    row(
      isLost && hasWayBack && button("Find the way back", findWayBack, "primary"),
      isLost && button("Resign and review", review),
      !isLost && game.move_count > 0 && link("Review", `games/${game.id}/review`, "primary"),
      game.challenge_id && link("Leaderboard", `challenges/${game.challenge_id}`),
      !isLost && game.challenge_id && button(game.practice ? "Practise again" : "Practise", () => practise(game.challenge_id)),
      isWon && !game.challenge_id && button("Challenge a friend", () => shareWin(game)),
      button("New game", () => askForGame(game.variant)),
    ),
  );
  if (isWon) remark.textContent = await (game.challenge_id ? standing(game) : record(game));
}

async function standing({ challenge_id: id, practice }) {
  if (practice) return "This was practice, so it is not ranked.";
  const [{ par, date }, { me }, player] = await Promise.all(
    [`challenges/${id}`, `challenges/${id}/leaderboard?limit=1`, "players/me"].map((path) => get(path)),
  );
  const streak = date ? ` Your streak is ${countOf(player.daily_streak, "day")}.` : "";
  if (!me) return `This win is not on the leaderboard.${streak}`;
  return `You are number ${me.rank}, with ${countOf(me.moves, "move")} against a par of ${par}.${streak}`;
}

async function record(game) {
  const hasOptions = ({ options }) => variantOf(game).options.every(({ name }) => options[name] === game.options[name]);
  const found = (await allOf("players/me/records")).find((each) => each.variant === game.variant && hasOptions(each));
  if (!found?.won) return "";
  const streak = found.streak > 1 ? `, the last ${found.streak} in a row` : "";
  return `You have won ${found.won} of ${countOf(found.played, "random deal")}${streak}.`;
}

/** Tell a screen reader what the others have just seen. */
export function announce({ played, undone, status }, table) {
  const sentences = (played.at(-1)?.effects ?? []).map((effect) => inWords(effect, table));
  if (undone.length) sentences.push(`Took back ${countOf(undone.length, "move")}.`);
  if (status in HEADLINES) sentences.push(HEADLINES[status]);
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
