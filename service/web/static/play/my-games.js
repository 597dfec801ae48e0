// The player's games, and their record.

import { moveCount } from "../table/names.js";
import { picture } from "../table/picture.js";
import { t } from "../table/words.js";
import { allOf, find, get, pageOf } from "./api.js";
import { describeDeal, duration, isOver, joined, moment, statusOf, variantOf } from "./catalog.js";
import { titleOf } from "./challenges.js";
import { element, figures, link, note, paged, row } from "./elements.js";
import { showPage } from "./frame.js";
import { goalInWords } from "./goal.js";
import { stars } from "./levels.js";

export async function showMyGames() {
  const list = element("ul", { className: "list" });
  const more = paged(list, await readGames(), readGames, gameItem);
  showPage({ title: t("My games") }, list.children.length ? list : note(t("You have no games yet.")), more);
}

async function readGames(cursor) {
  const page = await pageOf("games", { started: true, order: "last_played", limit: 20 }, cursor);
  const withChallenge = async (game) => ({ ...game, challenge: game.challenge_id && (await find(`challenges/${game.challenge_id}`)) });
  return { ...page, items: await Promise.all(page.items.map(withChallenge)) };
}

function gameItem(game) {
  const path = `games/${game.id}`;
  const status = element("span", { className: `badge ${game.status}` }, statusOf(game));
  const summary = element(
    "div",
    {},
    element("b", {}, variantOf(game).name),
    status,
    game.stars > 0 && stars(game.stars),
    note(joined(game.challenge && titleOf(game.challenge), game.practice && t("Practice"), game.level ? t("Level {number}", { number: game.level }) : game.offline && t("Offline deal"), describeDeal(game), moveCount(game.move_count), game.score !== null && t("Score {count, number}", { count: game.score }))),
    game.goal && note(goalInWords(game)),
    note(moment(game.updated_at)),
  );
  const actions = row(
    game.move_count > 0 && link(isOver(game) ? t("Review") : t("Replay"), `${path}/review`),
    isOver(game) ? link(t("Open"), path) : link(t("Resume"), path, "primary"),
  );
  return element("li", {}, picture(variantOf(game)), summary, actions);
}

export async function showRecord() {
  const [player, records] = await Promise.all([get("players/me"), allOf("players/me/records")]);
  const sum = (name) => records.reduce((total, record) => total + record[name], 0);
  showPage(
    { title: t("My record") },
    element("div", { className: "lead" }, figures({ [t("Played")]: sum("played"), [t("a count of games|Won")]: sum("won"), [t("Daily streak")]: player.daily_streak, [t("Best daily streak")]: player.best_daily_streak })),
    note(t("A random deal counts from its first move. Deals that you choose, deals played again, levels and challenges do not count, and a win with a hint sets no best.")),
    records.flatMap((record) => [
      element("h3", { className: "pictured" }, picture(variantOf(record)), joined(variantOf(record).name, describeDeal(record))),
      figures({
        [t("Played")]: record.played,
        [t("a count of games|Won")]: record.won,
        [t("Won unaided")]: record.won_unassisted,
        [t("Played offline")]: record.played_offline || null,
        [t("Won offline")]: record.played_offline ? record.won_offline : null,
        [t("Streak")]: record.streak,
        [t("Best streak")]: record.best_streak,
        [t("Best score")]: record.best_score,
        [t("Fewest moves")]: record.fewest_moves,
        [t("Best time")]: record.best_seconds === null ? null : duration(record.best_seconds),
        [t("Average win")]: record.average_seconds === null ? null : duration(record.average_seconds),
        [t("Time in wins")]: record.total_seconds ? duration(record.total_seconds) : null,
        [t("Easy wins")]: record.won_by_difficulty.easy || null,
        [t("Medium wins")]: record.won_by_difficulty.medium || null,
        [t("Hard wins")]: record.won_by_difficulty.hard || null,
      }),
    ]),
  );
}
