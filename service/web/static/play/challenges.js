// The daily, featured events, challenges between friends, and their leaderboards.

import { picture } from "../table/picture.js";
import { sentences, t } from "../table/words.js";
import { banInWords, nameForm } from "./account.js";
import { allOf, find, get, pageOf, post, SEARCH } from "./api.js";
import { calendar, dayName, gameOfDay } from "./calendar.js";
import { describeDeal, duration, isOver, joined, moment, offered, proposed, recentGames, variantOf } from "./catalog.js";
import { button, copyable, element, figures, fill, link, note, paged, paragraph, row } from "./elements.js";
import { say, showPage } from "./frame.js";
import { goalInWords } from "./goal.js";
import { askForChallenge, openOnceMade } from "./new-game.js";
import { noteDailyPlayed, sendZone } from "./own-day.js";
import { gamePicker } from "./picker.js";

const rankings = () => ({
  moves: t("The fewest moves win, and undone moves count."),
  seconds: t("The shortest time wins. The clock starts when you press Play."),
  score: t("The highest score wins."),
});
const [BOARD_ROWS, MOST_ROWS] = [10, 500];
const TABS = 5;
const REFRESH_MS = 15_000;

export async function showDaily(variant = proposed(document.body.dataset.variant), date = null) {
  await sendZone();
  const daily = await get(`challenges/daily?${new URLSearchParams({ variant, ...(date && { date }) })}`, { pace: SEARCH });
  await present(daily, dailyTabs(variantOf(daily), date));
}

/** A few games, the recent ones first, and a button that shows them all. */
function dailyTabs(chosen, date) {
  function tab(each) {
    const properties = { href: `#/daily/${each.id}${date ? `/${date}` : ""}`, ariaCurrent: each.id === chosen.id ? "page" : null };
    return element("a", properties, picture(each), each.name);
  }
  const few = [...new Set([...recentGames(), ...offered()])].slice(0, TABS);
  if (!few.includes(chosen)) few.splice(TABS - 1, 1, chosen);
  const all = element("div", {});
  const more = button(t("All games"), () => {
    more.ariaExpanded = !all.firstChild;
    fill(all, !all.firstChild && gamePicker(tab));
  });
  Object.assign(more, { ariaExpanded: false, hidden: offered().length <= TABS });
  return element("nav", { ariaLabel: t("Dailies") }, element("div", { className: "tabs games" }, few.map(tab), more), all);
}

export async function showChallenge(id) {
  await sendZone();
  await present(await get(`challenges/${id}`));
}

export const titleOf = ({ date, title }) => title ?? (date ? t("Daily for {date}", { date: dayName(date) }) : t("Challenge"));
function makerOf({ maker }) {
  if (!maker) return null;
  // The name stands in an element of its own, so that its direction cannot spill over.
  const [before, after] = t("By {name}", { name: "\n" }).split("\n");
  return element("span", {}, " · ", maker.name ? [before, element("bdi", {}, maker.name), after] : t("By a guest"));
}
const closingOf = ({ closed, closes_at: time }) => (closed ? t("Closed {time}", { time: moment(time) }) : t("Closes {time}", { time: moment(time) }));

/** `game` is the attempt, or else the one that caught up on a past day. `practice` is a later one, left unfinished. */
async function ownGames(challenge) {
  const { id, variant, date, closed, my_game_id: attemptId } = challenge;
  const gameId = attemptId ?? (date && closed && (await gameOfDay(challenge)));
  const found = gameId && (await find(`games/${gameId}`));
  const game = found?.challenge_id === id ? found : null; // A stand-in is another deal.
  if (game ? !isOver(game) : !closed && !attemptId) return { game };
  const { items } = await pageOf("games", { variant, unfinished: true, order: "last_played" });
  return { game, practice: items.find((each) => each.challenge_id === id) };
}

async function present(challenge, tabs = null) {
  const { id, variant, allow, closed, date, my_game_id: gameId } = challenge;
  const readBoard = (cursor, limit = BOARD_ROWS) => pageOf(`challenges/${id}/leaderboard`, { limit }, cursor);
  const reads = [get("players/me"), readBoard(), ownGames(challenge), date && calendar(challenge)];
  const [player, board, games, days] = await Promise.all(reads);
  if (date && gameId && !closed) noteDailyPlayed(variant);
  const terms = [
    t("Everyone gets one ranked attempt at the same winnable deal."),
    rankings()[challenge.rank_by],
    challenge.ranks_resigned && t("If you resign, your score at that moment is ranked too."),
    !allow.undo && t("There is no undo."),
    allow.hints === "none" && t("There are no hints."),
    t("Par is the solver's win, in moves."),
    (closed || gameId) && (date ? t("Practice is not ranked, but a win on the day keeps your streak.") : t("Practice is not ranked.")),
  ];
  const [tally, standings] = [element("div", { className: "tally" }), element("div", {})];
  let drawn;
  function showBoard({ par, entrants }, latest) {
    fill(tally, figures({ [t("Par")]: par, [t("Players")]: entrants, [t("Your streak")]: date && player.daily_streak, [t("Best streak")]: date && player.best_daily_streak, [t("Your rank")]: latest.me?.rank ?? null }));
    // Drawing it again would take the focus, or a selection, from the reader.
    if (drawn === (drawn = JSON.stringify(latest))) return;
    fill(standings, latest.items.length ? leaderboard(latest, readBoard) : note(closed && Date.parse(challenge.final_at) <= Date.now() ? t("Nobody won it.") : t("Nobody has won it yet.")));
  }
  showBoard(challenge, board);
  const entry = element(
    "section",
    {},
    note(joined(variantOf(challenge).name, describeDeal(challenge), closingOf(challenge)), makerOf(challenge)),
    element("div", { className: "lead" }, challenge.goal && paragraph(element("b", {}, goalInWords(challenge))), tally, row(wayIn(challenge, games, player))),
    element("p", { className: "terms" }, sentences(...terms)),
    !date && !closed && [element("h3", {}, t("Invite a friend")), copyable(t("Link to this challenge"), new URL(`#/challenges/${id}`, location).href, t("Copy link"))],
  );
  const unranked = whyUnranked(player, challenge, board, gameId && games.game);
  const ranks = element(
    "section",
    {},
    element("h3", {}, t("Leaderboard")),
    unranked && paragraph(element("b", {}, unranked)),
    standings,
    board.me && !player.name && !player.name_locked && nameForm(player, () => present(challenge, tabs)),
  );
  showPage({ title: titleOf(challenge), variant }, tabs, element("div", { className: date ? "daily" : "" }, entry, days, ranks));

  keepFresh(standings, async () => {
    const rows = Math.min(Math.max(standings.querySelectorAll("tbody tr").length, BOARD_ROWS), MOST_ROWS);
    const [latest, page] = await Promise.all([get(`challenges/${id}`), readBoard(null, rows)]);
    // What the player may do next has changed too.
    if (latest.closed !== closed || latest.my_game_id !== gameId || Boolean(page.me) !== Boolean(board.me)) await present(latest, tabs);
    else showBoard(latest, page);
  });
}

/** What keeps the player off the board, if anything does. `game` is their attempt. */
export function whyUnranked(player, challenge, board, game) {
  if (board.me) return "";
  if (player.banned) return banInWords();
  if (board.me_struck) return t("An admin took your entry off this leaderboard.");
  const isLate = game?.status === "won" && Date.parse(game.updated_at) >= Date.parse(challenge.closes_at);
  return isLate ? t("Your win came after the close, so it is not ranked.") : "";
}

const keepsOut = (challenge, player) => challenge.signed_in_only && !player.signed_in && !challenge.my_game_id;

/** Refresh now and then, and when the player comes back to the tab, for as long as `part` is on the page. */
async function keepFresh(part, refresh) {
  while (part.isConnected) {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, REFRESH_MS);
      document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
    });
    waiting.abort();
    // One that fails leaves the board as it was, until the next.
    if (part.isConnected && !part.closest("[inert]") && !document.hidden) await refresh().catch(() => {});
  }
}

const openGame = (path) => openOnceMade(post(path).then(({ id }) => `games/${id}`));
export const practise = (challengeId) => openGame(`challenges/${challengeId}/practice`);

function wayIn(challenge, { game, practice }, player) {
  const again = (className) => (practice ? link(t("Resume"), `games/${practice.id}`, className) : button(t("Practise"), () => practise(challenge.id), className));
  if (game && isOver(game)) return [link(t("Review your game"), `games/${game.id}/review`, "primary"), again()];
  if (game) return [link(t("Resume"), `games/${game.id}`, "primary"), challenge.closed && again()];
  if (challenge.my_game_id || challenge.closed) return again("primary");
  if (keepsOut(challenge, player)) return paragraph(t("This challenge is for players who have signed in, which you cannot do on this page."));
  function enter() {
    if (challenge.date) noteDailyPlayed(challenge.variant);
    return openGame(`challenges/${challenge.id}/games`);
  }
  return button(t("Play"), enter, "primary");
}

function leaderboard(board, readBoard) {
  const { me } = board;
  const hasScore = board.items[0].score !== null;
  const cells = (tag, texts) => texts.filter((text) => text !== false).map((text) => element(tag, {}, text));
  const [body, foot] = [element("tbody", {}), element("tfoot", {})];
  function draw({ rank, player_id: id, name, moves, score, seconds, resigned, extra_help: hadHelp }) {
    const isMine = id === me?.player_id;
    if (isMine) foot.replaceChildren();
    const who = [element("bdi", {}, name ?? t("Guest")), isMine && ` ${t("(you)")}`, resigned && element("small", {}, t("a player on a leaderboard|Resigned")), hadHelp && element("small", {}, t("Had hints or undos that others do not get"))];
    const place = element("span", { className: hadHelp ? "rank" : `rank rank-${rank}` }, rank);
    return element("tr", { className: isMine ? "mine" : "" }, cells("td", [place, who, moves, hasScore && score, duration(seconds)]));
  }
  // The player's own row stands at the foot until its page is shown.
  if (me) foot.append(draw(me));
  const head = element("thead", {}, element("tr", {}, cells("th", [t("Rank"), t("Player"), t("Moves"), hasScore && t("Score"), t("Time")])));
  return [element("table", { className: "leaderboard" }, head, body, foot), paged(body, board, readBoard, draw)];
}

export async function showChallenges() {
  const read = (cursor) => pageOf("challenges", { limit: 20 }, cursor);
  const list = element("ul", { className: "list" });
  const [own, events, player] = await Promise.all([read(), allOf("challenges/featured"), get("players/me")]);
  const featured = events.filter((event) => !keepsOut(event, player));
  const more = paged(list, own, read, challengeItem);
  showPage(
    { title: t("Challenges") },
    featured.length > 0 && [
      element("h3", {}, t("Featured")),
      element("ul", { className: "list" }, featured.map(challengeItem)),
      element("h3", {}, t("Yours")),
    ],
    paragraph(t("Send friends a link to one deal, and see who plays it best. They need no account.")),
    button(t("Challenge a friend"), () => askForChallenge(document.body.dataset.variant), "primary"),
    list,
    more,
  );
}

function challengeItem(challenge) {
  const facts = note(joined(t("{count, plural, one {# player} other {# players}}", { count: challenge.entrants }), closingOf(challenge)), makerOf(challenge));
  const summary = element("div", {}, element("b", {}, joined(variantOf(challenge).name, titleOf(challenge))), facts);
  return element("li", {}, picture(variantOf(challenge)), summary, link(t("Open"), `challenges/${challenge.id}`));
}

/** Make a challenge of a won game, or find the one that it already is. */
export async function shareWin(game) {
  async function share() {
    try {
      return await post("challenges", { from_game: game.id }, { pace: SEARCH });
    } catch (problem) {
      const shared = problem.code === "invalid_request" && (await allOf("challenges")).find(({ my_game_id: id }) => id === game.id);
      if (!shared) throw problem;
      return shared;
    }
  }
  try {
    await openOnceMade(share().then(({ id }) => `challenges/${id}`));
  } catch (problem) {
    if (problem.code !== "invalid_request") throw problem;
    const reason = game.offline ? t("This game was played offline, so it would be no fair contest.") : t("You chose this deal, so it would be no fair contest.");
    say(reason, { label: t("Use a new deal"), run: () => askForChallenge(game.variant) });
  }
}
