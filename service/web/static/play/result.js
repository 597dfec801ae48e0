// @ts-check
// The panel beside a game that is won, lost or resigned. It is whole at once; how the win compares
// is added if the server says.

import { hintCount, undoCount } from "../table/names.js";
import { paint } from "../table/table.js";
import { listOf, locale, sentences, t } from "../table/words.js";
import { allOf, connection, get } from "./api.js";
import { duration, hintModesOf } from "./catalog.js";
import { practise, shareWin, whyUnranked } from "./challenges.js";
import { describeGame, playAgain } from "./deal.js";
import { button, byId, element, fill, link, note, paragraph, row } from "./elements.js";
import { threeStarMoves } from "./goal.js";
import { hasNextLevel, MOST_STARS, playNextLevel, readPack, stars } from "./levels.js";
import { askForGame } from "./new-game.js";
import { movesOf, readUndos, secondsOf } from "./ranked.js";

/**
 * @typedef {import("./deal.js").Dealt & import("./ranked.js").Counted & import("./goal.js").Aiming & {
 *   hints_used: number | null, practice: boolean, counts_for_record?: boolean, offline: boolean, isUnsent?: boolean, stars?: number | null, daily?: string | null,
 *   legal_moves: unknown[]}} Ended
 * @typedef {{findWayBack: () => unknown, review: () => unknown, close: () => unknown}} Commands
 * @typedef {{remark: string, beside?: Record<string, string | false>, seconds?: number | null}} Comparison
 */

/** @param {Ended} game */
function whyLost({ goal, progress, legal_moves: moves }) {
  if (progress?.moves_left === 0) return { headline: t("Out of moves"), remark: t("You have used every move that the goal allows.") };
  if (goal && !moves.length) return { headline: t("Goal missed"), remark: t("No move is left, and the goal is not met.") };
  return { headline: t("Dead end"), remark: t("No move that is left makes progress.") };
}

/** @param {Ended} game */
export const headlineOf = (game) => ({ won: t("You won!"), resigned: t("Resigned") })[game.status] ?? whyLost(game).headline;

/** @type {(game: Ended, commands: Commands) => Promise<void>} */
export async function showEnding(game, commands) {
  const panel = /** @type {HTMLElement} */ (byId("ending"));
  panel.hidden = game.status === "playing";
  if (panel.hidden) return;

  const [tally, remark] = [element("dl", { className: "figures" }), paragraph()];
  /** @param {Comparison} comparison */
  function compare({ remark: words, beside = {}, seconds = secondsOf(game) }) {
    const values = { Moves: movesOf(game) ?? "…", Score: game.score, Time: seconds === null ? "–" : duration(seconds) };
    if (seconds === null) beside.Time = t("Not timed");
    /** @type {Record<string, string>} */
    const titles = { Moves: t("Moves"), Score: t("Score"), Time: t("Time") };
    const known = Object.entries(values).filter(([, value]) => value !== null);
    fill(tally, known.map(([name, value]) => element("div", {}, element("dt", {}, titles[name]), element("dd", {}, value, element("small", {}, beside[name])))));
    remark.textContent = words;
  }
  compare({ remark: plainRemark(game) });
  const title = element("h2", { id: "ending-title" }, headlineOf(game));
  const emblem = game.level && game.status === "won" ? stars(game.stars ?? 0) : hand(game.status === "won");
  fill(
    panel,
    element("div", { className: "banner" }, emblem, title, note(describeGame(game))),
    Object.assign(button("×", commands.close, "close"), { ariaLabel: t("Close") }),
    tally,
    remark,
    row(...actions(game, commands)),
  );
  try {
    if (movesOf(game) === null) await readUndos(game);
    if (!tally.isConnected) return;
    compare({ remark: plainRemark(game) });
    const comparison = mayRank(game) && !game.practice && !game.isUnsent && (await comparisonOf(game));
    if (comparison && tally.isConnected) compare(comparison);
  } catch {
    // The result stands without it.
  }
}

/** Some events rank a resignation. @param {Ended} game */
const mayRank = ({ status, challenge_id: challenge }) => status === "won" || (status === "resigned" && Boolean(challenge));

/** @param {boolean} isFaceUp */
function hand(isFaceUp) {
  const cards = ["AC", "AD", "AS", "AH"].map((face) => {
    const card = element("div", { className: "card" });
    paint(card, isFaceUp ? face : null);
    return card;
  });
  return element("div", { className: "aces", ariaHidden: true }, cards);
}

/** @param {Ended} game */
function plainRemark(game) {
  const { status, practice, isUnsent, hints_used: hints, undos_used: undos } = game;
  if (status === "lost") return whyLost(game).remark;
  if (status === "resigned") return "";
  // The server counts the hints, so the stars are its to give.
  if (game.level) return isUnsent ? t("This win is saved here, and earns its stars once it is sent.") : nextStar(game);
  if (isUnsent && game.daily) return t("This win is saved here. If you won on its day, it counts for your streak once it is sent.");
  if (isUnsent && (game.goal || game.counts_for_record === false)) return t("This win is saved here until it is sent.");
  if (isUnsent) return t("This win is saved here, and joins your record once it is sent.");
  if (practice) return t("This was practice, so it is not ranked.");
  const help = listOf([hints && hintCount(hints), undos && undoCount(undos)].filter((each) => typeof each === "string"));
  const isChosen = game.counts_for_record === false && !game.challenge_id && !game.goal;
  return sentences(help ? t("Won with {help}.", { help }) : hints === 0 && t("Won with no hint and no undo."), isChosen && t("A deal that you choose counts for no record."));
}

/** @param {Ended} game */
function nextStar(game) {
  if (game.stars === MOST_STARS) return t("You earned all three stars.");
  if (game.stars === 1) return t("For the second star, win with no hint.");
  return t("For the third star, win in {count, plural, one {# move} other {at most # moves}}, with no hint.", { count: threeStarMoves(game) });
}

/** The first is the likeliest. @type {(game: Ended, commands: Commands) => HTMLElement[]} */
function actions(game, { findWayBack, review }) {
  const { id, status, challenge_id: challenge } = game;
  const another = button(t("New game"), () => askForGame(game.variant));
  const board = challenge && link(t("Leaderboard"), `challenges/${challenge}`);
  const again = challenge ? button(game.practice ? t("Practise again") : t("Practise"), () => practise(challenge)) : button(t("Same deal again"), () => playAgain(game));
  const lookBack = game.move_count > 0 && link(t("Review"), `games/${id}/review`);
  const wayBack = game.can_undo && hintModesOf(game).includes("perfect") && button(t("Find the way back"), findWayBack);
  const restart = game.can_undo && button(t("Restart"), () => byId("restart")?.click());
  function offered() {
    if (game.isUnsent && connection.isStalled) return [game.level && restart, another];
    if (game.level) {
      const [retry, map] = [button(t("Play again"), () => playAgain(game)), link(t("All levels"), `levels/${game.pack_id}`)];
      if (status !== "won") return [retry, wayBack, status === "lost" ? button(t("Resign and review"), review) : lookBack, map];
      return [hasNextLevel(game) && button(t("Next level"), () => playNextLevel(game)), map, retry, lookBack];
    }
    if (status === "lost") return [wayBack, button(t("Resign and review"), review), game.deal_is_secret ? restart : !challenge && again, another];
    return [board, another, lookBack, again, status === "won" && !challenge && !game.offline && button(t("Challenge a friend"), () => shareWin(game))];
  }
  const shown = offered().filter(Boolean);
  shown[0].classList.add("primary");
  return shown;
}

/** @type {(game: Ended) => Promise<Comparison | null> | null} */
function comparisonOf(game) {
  if (game.level) return bestStars(game);
  if (game.challenge_id) return standing(game);
  return game.counts_for_record ? record(game) : null;
}

/** @type {(game: Ended) => Promise<Comparison>} */
async function bestStars(game) {
  const best = (await readPack(game.pack_id)).levels[Number(game.level) - 1].stars;
  return { remark: best > Number(game.stars) ? t("Your best of {count} stars stands.", { count: best }) : nextStar(game), beside: { Moves: t("Par {count}", { count: game.par }) } };
}

/** @type {(game: Ended) => Promise<Comparison | null>} */
async function standing(game) {
  const id = game.challenge_id;
  const [challenge, board, player] = await Promise.all(
    [`challenges/${id}`, `challenges/${id}/leaderboard?limit=1`, "players/me"].map((path) => get(path)),
  );
  if (game.status !== "won" && !challenge.ranks_resigned) return null;
  const [{ par, date }, { me }] = [challenge, board];
  const streak = date && t("Your streak is {count, plural, one {# day} other {# days}}.", { count: player.daily_streak });
  const rank = me ? t("You are number {number, number} on the leaderboard.", { number: me.rank }) : whyUnranked(player, challenge, board, game) || (game.status === "won" && t("This win is not on the leaderboard."));
  return { remark: sentences(rank, streak), beside: { Moves: t("Par {count}", { count: par }) }, seconds: me?.seconds };
}

/** @type {(game: Ended) => Promise<Comparison | null>} */
async function record(game) {
  /** @type {string[]} */
  const names = Object.keys(game.options);
  const found = (await allOf("players/me/records")).find(
    ({ variant, options }) => variant === game.variant && names.every((name) => options[name] === game.options[name]),
  );
  if (!found?.won) return null;
  const counts = { won: found.won, count: found.played, streak: found.streak };
  // A win with a hint sets no best, though it may equal one.
  const mayBeBest = game.hints_used === 0;
  /** @type {(value: number | null, own: number | null, format?: (value: number) => string) => string | false} */
  const best = (value, own, format = (number) => number.toLocaleString(locale)) => value !== null && (mayBeBest && value === own ? t("Your best") : t("Best {value}", { value: format(value) }));
  return {
    remark:
      found.streak > 1
        ? t("You have won {won, number} of {count, plural, one {# random deal} other {# random deals}}, the last {streak, number} in a row.", counts)
        : t("You have won {won, number} of {count, plural, one {# random deal} other {# random deals}}.", counts),
    beside: {
      Moves: best(found.fewest_moves, game.move_count),
      Score: best(found.best_score, game.score),
      Time: best(found.best_seconds, game.play_seconds, duration),
    },
  };
}
