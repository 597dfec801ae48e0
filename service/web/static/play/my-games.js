// The player's games, and their record.

import { countOf } from "../table/names.js";
import { picture } from "../table/picture.js";
import { allOf, find, get, pageOf } from "./api.js";
import { describeDeal, duration, isOver, joined, moment, variantOf } from "./catalog.js";
import { titleOf } from "./challenges.js";
import { element, figures, link, note, paged, row } from "./elements.js";
import { showPage } from "./frame.js";
import { goalInWords } from "./goal.js";
import { stars } from "./levels.js";

const STATUSES = { playing: "In play", lost: "Stuck", won: "Won", resigned: "Resigned" };

export async function showMyGames() {
  const list = element("ul", { className: "list" });
  const more = paged(list, await readGames(), readGames, gameItem);
  showPage({ title: "My games" }, list.children.length ? list : note("You have no games yet."), more);
}

async function readGames(cursor) {
  const page = await pageOf("games", { started: true, order: "last_played", limit: 20 }, cursor);
  const withChallenge = async (game) => ({ ...game, challenge: game.challenge_id && (await find(`challenges/${game.challenge_id}`)) });
  return { ...page, items: await Promise.all(page.items.map(withChallenge)) };
}

function gameItem(game) {
  const path = `games/${game.id}`;
  const status = element("span", { className: `badge ${game.status}` }, STATUSES[game.status]);
  const summary = element(
    "div",
    {},
    element("b", {}, variantOf(game).name),
    status,
    game.stars > 0 && stars(game.stars),
    note(joined(game.challenge && titleOf(game.challenge), game.practice && "Practice", game.level ? `Level ${game.level}` : game.offline && "Offline deal", describeDeal(game), countOf(game.move_count, "move"), game.score !== null && `Score ${game.score}`)),
    game.goal && note(goalInWords(game)),
    note(moment(game.updated_at)),
  );
  const actions = row(
    game.move_count > 0 && link(isOver(game) ? "Review" : "Replay", `${path}/review`),
    isOver(game) ? link("Open", path) : link("Resume", path, "primary"),
  );
  return element("li", {}, picture(variantOf(game)), summary, actions);
}

export async function showRecord() {
  const [player, records] = await Promise.all([get("players/me"), allOf("players/me/records")]);
  const sum = (name) => records.reduce((total, record) => total + record[name], 0);
  showPage(
    { title: "My record" },
    element("div", { className: "lead" }, figures({ Played: sum("played"), Won: sum("won"), "Daily streak": player.daily_streak, "Best daily streak": player.best_daily_streak })),
    note("A random deal counts from its first move. Deals that you choose, deals played again, levels and challenges do not count, and a win with a hint sets no best."),
    records.flatMap((record) => [
      element("h3", { className: "pictured" }, picture(variantOf(record)), joined(variantOf(record).name, describeDeal(record))),
      figures({
        Played: record.played,
        Won: record.won,
        "Won unaided": record.won_unassisted,
        "Played offline": record.played_offline || null,
        "Won offline": record.played_offline ? record.won_offline : null,
        Streak: record.streak,
        "Best streak": record.best_streak,
        "Best score": record.best_score,
        "Fewest moves": record.fewest_moves,
        "Best time": record.best_seconds === null ? null : duration(record.best_seconds),
        "Average win": record.average_seconds === null ? null : duration(record.average_seconds),
        "Time in wins": record.total_seconds ? duration(record.total_seconds) : null,
        "Easy wins": record.won_by_difficulty.easy || null,
        "Medium wins": record.won_by_difficulty.medium || null,
        "Hard wins": record.won_by_difficulty.hard || null,
      }),
    ]),
  );
}
