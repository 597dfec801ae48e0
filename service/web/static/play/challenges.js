// The daily, challenges between friends, and their leaderboards.

import { countOf } from "../table/names.js";
import { nameForm } from "./account.js";
import { allOf, find, get, pageOf, post, SEARCH } from "./api.js";
import { catalog, describeDeal, duration, isOver, joined, moment, variantOf } from "./catalog.js";
import { button, element, figures, link, note, paged, paragraph, row } from "./elements.js";
import { goTo, say, showPage } from "./frame.js";
import { askForChallenge } from "./new-game.js";

const RANKINGS = {
  moves: "The fewest moves win, and undone moves count.",
  seconds: "The shortest time wins. The clock starts when you press Play.",
  score: "The highest score wins.",
};

export async function showDaily(variant = document.body.dataset.variant ?? catalog.variants[0].id) {
  const tabs = catalog.variants.map(({ id, name }) =>
    element("a", { href: `#/daily/${id}`, ariaCurrent: id === variant ? "page" : null }, name),
  );
  const daily = await get(`challenges/daily?variant=${variant}`, { pace: SEARCH });
  await present(daily, element("nav", { className: "tabs", ariaLabel: "Dailies" }, tabs));
}

export async function showChallenge(id) {
  await present(await get(`challenges/${id}`));
}

export function titleOf({ date }) {
  if (!date) return "Challenge";
  return `Daily for ${new Date(date).toLocaleDateString("en", { month: "long", day: "numeric", timeZone: "UTC" })}`;
}

async function present(challenge, tabs = null) {
  const { id, variant, allow, closed, date, my_game_id: gameId } = challenge;
  const readBoard = (cursor) => pageOf(`challenges/${id}/leaderboard`, { limit: 10 }, cursor);
  const [player, board, game] = await Promise.all([get("players/me"), readBoard(), gameId && find(`games/${gameId}`)]);
  const terms = [
    "Everyone gets one attempt at the same winnable deal.",
    RANKINGS[challenge.rank_by],
    !allow.undo && "There is no undo.",
    allow.hints === "none" && "There are no hints.",
    "Par is the solver's win, in moves.",
  ];
  showPage(
    { title: titleOf(challenge), variant },
    tabs,
    note(joined(variantOf(challenge).name, describeDeal(challenge), `${closed ? "Closed" : "Closes"} ${moment(challenge.closes_at)}`)),
    element(
      "div",
      { className: "lead" },
      figures({ Par: challenge.par, Players: challenge.entrants, "Your streak": date && player.daily_streak, "Your rank": board.me?.rank ?? null }),
      wayIn(challenge, game),
    ),
    paragraph(terms.filter(Boolean).join(" ")),
    !date && !closed && invitation(challenge),
    element("h3", {}, "Leaderboard"),
    board.items.length ? leaderboard(board, readBoard) : note(closed ? "Nobody won it." : "Nobody has won it yet."),
    board.me && !player.name && nameForm(player, () => present(challenge, tabs)),
  );
}

function wayIn(challenge, game) {
  if (game && isOver(game)) return link("Review your game", `games/${game.id}/review`, "primary");
  if (game) return link("Resume", `games/${game.id}`, "primary");
  if (challenge.my_game_id) return note("You have had your attempt.");
  if (challenge.closed) return note("It is too late to enter.");
  return button("Play", async () => goTo(`games/${(await post(`challenges/${challenge.id}/games`)).id}`), "primary");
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
  const more = paged(list, await read(), read, (challenge) => {
    const facts = joined(countOf(challenge.entrants, "player"), `${challenge.closed ? "Closed" : "Closes"} ${moment(challenge.closes_at)}`);
    const summary = element("div", {}, element("b", {}, joined(variantOf(challenge).name, titleOf(challenge))), note(facts));
    return element("li", {}, summary, link("Open", `challenges/${challenge.id}`));
  });
  showPage(
    { title: "Challenges" },
    paragraph("Send friends a link to one deal, and see who plays it best. They need no account."),
    button("Challenge a friend", () => askForChallenge(document.body.dataset.variant), "primary"),
    list,
    more,
  );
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
