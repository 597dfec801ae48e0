// The game on the table, and the commands that change it. One change is on its way at a time.

import { animate, dealOut, preview } from "../table/motion.js";
import { countOf } from "../table/names.js";
import { Table } from "../table/table.js";
import { connection, get, post, SEARCH } from "./api.js";
import { describeDeal, isOver, loadCatalog, variantOf } from "./catalog.js";
import { byId } from "./elements.js";
import { confirmed, goTo, say, showScreen } from "./frame.js";
import { followKeyboard, followPointer } from "./gestures.js";
import { Input } from "./input.js";
import { memory } from "./memory.js";
import { askForGame } from "./new-game.js";
import { showRules, teachOnce } from "./rules.js";
import { announce, showChallengeTitle, showEnding, showStatus } from "./status.js";

const table = new Table(byId("table"));
const input = new Input(table, { play: (move) => work(() => play(move)), turnStock, say: tell });
let game = null;
let working = null;
let isOpen = false;
// The status whose ending the player has closed. It stays closed while the game has that status.
let dismissed = null;

export const lastGameId = () => game?.id;
const pilesOfKind = (...kinds) => game.piles.filter(({ kind }) => kinds.includes(kind));

export async function showGame(id) {
  const opened = await get(`games/${id}`);
  const isAnother = id !== game?.id;
  [game, dismissed] = [opened, null];
  setOpen(true);
  memory.set("game", id);
  showScreen("game", { title: variantOf(game).name, subtitle: describeDeal(game), variant: game.variant });
  draw();
  if (isAnother) dealOut(table);
  becomeReady();
  if (!game.version && !memory.get(`moved.${game.variant}`)) {
    tell("Drag a card, or tap it.", { label: "How to play", run: () => showRules(game) });
  }
  teachOnce(game);
  if (game.challenge_id) await showChallengeTitle(game);
}

/** Resolves once no change is on its way. */
export async function leaveGame() {
  setOpen(false);
  while (working) await working;
}

/** A move made while the next screen loads would draw this game over it. */
function setOpen(value) {
  isOpen = value;
  input.lock(!isOpen || connection.isStalled);
}

/** Run a task that changes the game. Gestures wait for it. */
async function work(task) {
  input.pause();
  table.element.ariaBusy = true;
  const done = task().catch(recover).finally(becomeReady);
  working = done.catch(() => {});
  await done; // So that a refusal reaches the page's handler.
}

function becomeReady() {
  working = null;
  table.element.ariaBusy = false;
  input.resume(game.legal_moves);
}

async function recover(problem) {
  table.show(variantOf(game), game.piles);
  if (problem.code !== "stale_version") throw problem;
  await catchUp(await get(`games/${game.id}`));
}

async function catchUp(latest) {
  input.cancel();
  game = latest;
  draw();
  tell("This game was played on elsewhere. Here it is as it stands.");
}

function draw() {
  table.show(variantOf(game), game.piles);
  table.element.classList.toggle("no-redeal", !stockMove());
  showStatus(game);
  if (game.status === dismissed) tell();
  else openEnding();
}

function openEnding() {
  dismissed = null;
  showEnding(game, { findWayBack: command(() => giveHint("perfect")), review: () => resign(review), close: closeEnding });
  tell();
}

function closeEnding() {
  dismissed = game.status;
  byId("ending").hidden = true;
  tell();
}

/** Show a message in place of any hint. With no text, show what the game has to offer. */
function tell(text, offer) {
  table.mark("hinted", []);
  table.mark("hinted-target", []);
  if (text) say(text, offer);
  else if (game.can_finish) say("The rest is certain.", { label: "Finish", run: command(() => change("finish")) });
  else if (game.status === "playing" || !byId("ending").hidden) say("");
  else say("", { label: "Show the result", run: openEnding });
}

/** A handler that runs `task` in its turn. */
const command = (task) => () => input.command(() => work(task));

async function change(action, body, conclude = null) {
  const changed = await post(`games/${game.id}/${action}`, body, { version: game.version });
  await (conclude ? conclude(changed) : animate(table, changed));
  game = changed;
  draw();
  announce(game, table);
}

async function play(move) {
  const isLegal = game.legal_moves.some(({ from, to, count }) => from === move.from && to === move.to && count === move.count);
  tell();
  if (move.to === "auto") table.mark("chosen", table.topCards(move.from, move.count ?? 1));
  await change("moves", move, isLegal ? preview(table, move) : null);
  memory.set(`moved.${game.variant}`, true);
  // A card that was brought down on purpose must not fly straight back.
  if (table.piles.get(move.from).kind !== "foundation") await playForcedMoves();
}

async function playForcedMoves() {
  while (memory.get("safeMoves") && game.safe_moves.length) await change("moves/batch", { moves: game.safe_moves });
  // Going through the stock can cost points, so that finish is only offered.
  const isStockUsedUp = pilesOfKind("stock", "waste").every((pile) => !pile.face_down && !pile.cards.length);
  if (game.can_finish && isStockUsedUp) await change("finish");
}

function stockMove() {
  return game.legal_moves.find(({ from, to }) => pilesOfKind("stock").some(({ id }) => id === from || id === to));
}

function turnStock() {
  const [stock] = pilesOfKind("stock");
  if (!stock || isOver(game)) return;
  if (!stockMove() && game.redeals_left === 0 && table.has("waste")) tell("That was the last pass through the stock.");
  // With no legal move, the server's refusal says why.
  else input.play(stockMove() ?? { from: stock.id, to: "auto" });
}

async function giveHint(mode) {
  closeEnding(); // On a phone, a long hint needs its room.
  tell("Thinking…");
  const hint = await get(`games/${game.id}/hint?mode=${mode}`, { pace: SEARCH });
  if (hint.version !== game.version) return catchUp(await get(`games/${game.id}`));
  const { move, explanation, moves_to_win: left, undos_to_winnable: steps, win_chance: chance } = hint;
  const back = steps && game.can_undo && { label: `Go back ${countOf(steps, "move")}`, run: here(() => change("undo", { steps })) };
  // Where the loss is not proven, the move is still worth showing beside the way back.
  if (!move || (back && hint.verdict === "unwinnable")) return tell(explanation, back || undefined);
  const odds = chance ? ` About ${Math.round(100 * chance)}% to win.` : "";
  const outlook = left ? ` ${countOf(left, "move")} to win.` : odds;
  tell(explanation + outlook, back || { label: "Play it", run: here(() => play(move)) });
  table.mark("hinted", table.topCards(move.from, move.count));
  const isDraw = table.piles.get(move.from).kind === "stock" && table.piles.has(move.to);
  if (!isDraw) table.mark("hinted-target", table.targets(move.to).map((id) => table.landing(id)));
}

/** A command that makes sense only for the game as it is now. */
function here(task) {
  const { version } = game;
  return command(async () => game.version === version && task());
}

async function restart() {
  if (!(await confirmed("Restart this deal?", "Every move is taken back. You can put them back again.", "Restart"))) return;
  command(async () => {
    const steps = game.move_count;
    await change("restart");
    tell("Back at the deal.", { label: `Put ${countOf(steps, "move")} back`, run: here(() => change("redo", { steps })) });
  })();
}

const review = () => goTo(`games/${game.id}/review`);

async function resign(afterwards) {
  const consequence = game.challenge_id && !game.practice ? "You get no other ranked attempt at this challenge." : "The game ends for good.";
  if (!(await confirmed("Resign this game?", `${consequence} You can then review it.`, "Resign"))) return;
  command(() => change("resign").then(afterwards))();
}

/** Another tab or device may have played while this one was in the background. */
async function checkForNews() {
  if (document.hidden || !isOpen || working) return;
  const latest = await get(`games/${game.id}`);
  if (!working && latest.version > game.version) await work(() => catchUp(latest));
}

export function setUpGame() {
  followPointer(table, input);
  followKeyboard(table, input);
  connection.addEventListener("change", () => setOpen(isOpen));
  addEventListener("focus", checkForNews);
  document.addEventListener("visibilitychange", checkForNews);
  addEventListener("beforeunload", (event) => working && connection.isStalled && event.preventDefault());

  byId("undo").onclick = command(async () => game.can_undo && change("undo"));
  byId("redo").onclick = command(async () => game.can_redo && change("redo"));
  byId("hint").onclick = command(() => giveHint("perfect"));
  byId("fair-hint").onclick = command(() => giveHint("fair"));
  byId("restart").onclick = restart;
  byId("resign").onclick = () => resign();
  byId("rules").onclick = () => showRules(game);
  byId("look-back").onclick = review;
  byId("new-game").onclick = () => loadCatalog().then(() => askForGame(game?.variant));
  byId("safe-moves").checked = Boolean(memory.get("safeMoves"));
  byId("safe-moves").onchange = ({ target }) => {
    memory.set("safeMoves", target.checked);
    if (target.checked) command(playForcedMoves)();
  };
}
