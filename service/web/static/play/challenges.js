// The daily and its calendar, featured events, challenges between friends, and their leaderboards.

import { countOf } from "../table/names.js";
import { nameForm } from "./account.js";
import { allOf, find, get, pageOf, post, SEARCH } from "./api.js";
import { catalog, describeDeal, duration, isOver, joined, moment, variantOf } from "./catalog.js";
import { button, element, figures, fill, link, note, paged, paragraph, row } from "./elements.js";
import { goTo, say, showPage } from "./frame.js";
import { askForChallenge } from "./new-game.js";

const RANKINGS = {
  moves: "The fewest moves win, and undone moves count.",
  seconds: "The shortest time wins. The clock starts when you press Play.",
  score: "The highest score wins.",
};
const DAY_STATES = {
  won: { mark: "★", words: "won" },
  won_late: { mark: "☆", words: "won late" },
  played: { mark: "•", words: "played" },
};
// The server deals no daily that is older.
const DAYS_BACK = 365;

// A day is the server's, so it is kept as midnight in UTC, wherever the player is.
const inWords = (date, parts) => new Date(date).toLocaleDateString("en", { ...parts, timeZone: "UTC" });
const dayName = (date) => inWords(date, { month: "long", day: "numeric" });

export async function showDaily(variant = document.body.dataset.variant ?? catalog.variants[0].id, date = null) {
  const tabs = catalog.variants.map(({ id, name }) =>
    element("a", { href: `#/daily/${id}${date ? `/${date}` : ""}`, ariaCurrent: id === variant ? "page" : null }, name),
  );
  const daily = await get(`challenges/daily?${new URLSearchParams({ variant, ...(date && { date }) })}`, { pace: SEARCH });
  await present(daily, element("nav", { className: "tabs", ariaLabel: "Dailies" }, tabs));
}

export async function showChallenge(id) {
  await present(await get(`challenges/${id}`));
}

export const titleOf = ({ date, title }) => title ?? (date ? `Daily for ${dayName(date)}` : "Challenge");
const makerOf = ({ maker }) => maker && element("span", {}, " · By ", element("bdi", {}, maker.name ?? "a guest"));
const closingOf = ({ closed, closes_at: time }) => `${closed ? "Closed" : "Closes"} ${moment(time)}`;

async function present(challenge, tabs = null) {
  const { id, variant, allow, closed, date, my_game_id: gameId } = challenge;
  const readBoard = (cursor) => pageOf(`challenges/${id}/leaderboard`, { limit: 10 }, cursor);
  const reads = [get("players/me"), readBoard(), gameId && find(`games/${gameId}`), date && calendar(challenge)];
  const [player, board, game, days] = await Promise.all(reads);
  const terms = [
    "Everyone gets one ranked attempt at the same winnable deal.",
    RANKINGS[challenge.rank_by],
    !allow.undo && "There is no undo.",
    allow.hints === "none" && "There are no hints.",
    "Par is the solver's win, in moves.",
    (closed || gameId) && (date ? "Practice is not ranked, and does not add to your streak." : "Practice is not ranked."),
  ];
  showPage(
    { title: titleOf(challenge), variant },
    tabs,
    note(joined(variantOf(challenge).name, describeDeal(challenge), closingOf(challenge)), makerOf(challenge)),
    element(
      "div",
      { className: "lead" },
      figures({ Par: challenge.par, Players: challenge.entrants, "Your streak": date && player.daily_streak, "Your rank": board.me?.rank ?? null }),
      wayIn(challenge, game),
    ),
    paragraph(terms.filter(Boolean).join(" ")),
    days,
    !date && !closed && invitation(challenge),
    element("h3", {}, "Leaderboard"),
    board.items.length ? leaderboard(board, readBoard) : note(closed ? "Nobody won it." : "Nobody has won it yet."),
    board.me && !player.name && nameForm(player, () => present(challenge, tabs)),
  );
}

function wayIn(challenge, game) {
  const again = (className) => button("Practise", () => practise(challenge.id), className);
  if (game && isOver(game)) return [link("Review your game", `games/${game.id}/review`, "primary"), again()];
  if (game) return [link("Resume", `games/${game.id}`, "primary"), challenge.closed && again()];
  if (challenge.my_game_id || challenge.closed) return again("primary");
  return button("Play", async () => goTo(`games/${(await post(`challenges/${challenge.id}/games`)).id}`), "primary");
}

export async function practise(challengeId) {
  goTo(`games/${(await post(`challenges/${challengeId}/practice`)).id}`);
}

/** The player's month of this game's dailies. Each day links to its own. */
async function calendar({ variant, date: chosen }) {
  const read = async (query) => (await get(`challenges/calendar?${new URLSearchParams({ variant, ...query })}`)).items;
  const latest = await read();
  const today = latest.at(-1).date;
  const oldest = new Date(new Date(today) - DAYS_BACK * 86_400_000).toISOString().slice(0, 10);
  const [title, list] = [element("h3", { ariaLive: "polite" }), element("ol", { className: "calendar" })];
  let month;

  function turner(label, sign, step) {
    const turn = () => show(new Date(Date.UTC(month.slice(0, 4), month.slice(5) - 1 + step)).toISOString().slice(0, 7));
    return Object.assign(button(sign, turn, "repeats"), { ariaLabel: label });
  }
  const [back, on] = [turner("Previous month", "‹", -1), turner("Next month", "›", 1)];

  function day({ date, state }) {
    const { mark, words = "not played" } = DAY_STATES[state] ?? {};
    const face = [Number(date.slice(8)), element("span", { ariaHidden: true }, mark)];
    const properties = { href: `#/daily/${variant}/${date}`, ariaLabel: `${dayName(date)}: ${words}`, ariaCurrent: date === chosen ? "date" : null };
    const item = element("li", { className: state }, date < oldest ? face : element("a", properties, face));
    item.style.gridColumn = new Date(date).getUTCDay() + 1;
    return item;
  }

  async function show(wanted) {
    const days = today.startsWith(wanted) ? latest : await read({ month: wanted });
    month = wanted;
    title.textContent = inWords(month, { month: "long", year: "numeric" });
    fill(list, [..."SMTWTFS"].map((initial) => element("li", { ariaHidden: true }, initial)), days.map(day));
    [back.disabled, on.disabled] = [month <= oldest.slice(0, 7), today.startsWith(month)];
  }
  await show(chosen.slice(0, 7));
  const key = Object.values(DAY_STATES).map(({ mark, words }) => `${mark} ${words}`);
  const advice = "Choose a past day to catch up on it. A win in any game's daily, on its day, keeps your streak.";
  return [element("div", { className: "month" }, title, back, on), list, note(joined(...key)), note(advice)];
}

function invitation({ id }) {
  const value = new URL(`#/challenges/${id}`, location).href;
  const address = element("input", { value, readOnly: true, ariaLabel: "Link to this challenge", onfocus: () => address.select() });
  async function copy() {
    address.select();
    try {
      await navigator.clipboard.writeText(value);
      say("The link is copied.");
    } catch {
      say("The link is selected, for you to copy."); // There is no clipboard over plain HTTP.
    }
  }
  return [element("h3", {}, "Invite a friend"), row(address, button("Copy link", copy))];
}

function leaderboard(board, readBoard) {
  const { me } = board;
  const hasScore = board.items[0].score !== null;
  const cells = (tag, texts) => texts.filter((text) => text !== false).map((text) => element(tag, {}, text));
  const [body, foot] = [element("tbody", {}), element("tfoot", {})];
  function draw({ rank, player_id: id, name, moves, score, seconds }) {
    const isMine = id === me?.player_id;
    if (isMine) foot.replaceChildren();
    const who = [element("bdi", {}, name ?? "Guest"), isMine && " (you)"];
    return element("tr", { className: isMine ? "mine" : "" }, cells("td", [rank, who, moves, hasScore && score, duration(seconds)]));
  }
  // The player's own row stands at the foot until its page is shown.
  if (me) foot.append(draw(me));
  const head = element("thead", {}, element("tr", {}, cells("th", ["Rank", "Player", "Moves", hasScore && "Score", "Time"])));
  return [element("table", { className: "leaderboard" }, head, body, foot), paged(body, board, readBoard, draw)];
}

export async function showChallenges() {
  const read = (cursor) => pageOf("challenges", { limit: 20 }, cursor);
  const list = element("ul", { className: "list" });
  const [own, featured] = await Promise.all([read(), allOf("challenges/featured")]);
  const more = paged(list, own, read, challengeItem);
  showPage(
    { title: "Challenges" },
    featured.length > 0 && [
      element("h3", {}, "Featured"),
      element("ul", { className: "list" }, featured.map(challengeItem)),
      element("h3", {}, "Yours"),
    ],
    paragraph("Send friends a link to one deal, and see who plays it best. They need no account."),
    button("Challenge a friend", () => askForChallenge(document.body.dataset.variant), "primary"),
    list,
    more,
  );
}

function challengeItem(challenge) {
  const facts = note(joined(countOf(challenge.entrants, "player"), closingOf(challenge)), makerOf(challenge));
  const summary = element("div", {}, element("b", {}, joined(variantOf(challenge).name, titleOf(challenge))), facts);
  return element("li", {}, summary, link("Open", `challenges/${challenge.id}`));
}

/** Make a challenge of a won game, or find the one that it already is. */
export async function shareWin(game) {
  try {
    goTo(`challenges/${(await post("challenges", { from_game: game.id }, { pace: SEARCH })).id}`);
  } catch (problem) {
    if (problem.code !== "invalid_request") throw problem;
    const shared = (await allOf("challenges")).find(({ my_game_id: id }) => id === game.id);
    if (shared) return goTo(`challenges/${shared.id}`);
    say("You chose this deal, so it would be no fair contest.", { label: "Use a new deal", run: () => askForChallenge(game.variant) });
  }
}
