// The game on the table, and the commands that change it. A change is stored on this device and
// shown at once, as far as the rules can tell what it does. The server's reply then rules.

import { Refusal, UNKNOWN } from "../rules/index.js";
import { animate, dealOut, reveal } from "../table/motion.js";
import { Table } from "../table/table.js";
import { said, sentences, t } from "../table/words.js";
import { connection, get, SEARCH, unlessStalled } from "./api.js";
import { describeDeal, isOver, joined, loadCatalog, notePlayed, variantOf } from "./catalog.js";
import { byId } from "./elements.js";
import { confirmed, goTo, say, showScreen } from "./frame.js";
import { followKeyboard, followPointer } from "./gestures.js";
import { countsEveryMove } from "./goal.js";
import { hasHand } from "./hand.js";
import { Input } from "./input.js";
import { awaitsCards, kept, ownHint, record, standing, unsent } from "./kept.js";
import { offerFirstLevel, showLevelTitle } from "./levels.js";
import { memory } from "./memory.js";
import { askForGame } from "./new-game.js";
import { showConnection, stockUp } from "./offline.js";
import { whyStuck } from "./refusals.js";
import { showRules, teachOnce } from "./rules.js";
import { announce, showChallengeTitle, showEnding, showStatus } from "./status.js";
import { acknowledge, losses, news, refresh, send } from "./sync.js";

// A tab may stay open for days, and the operator may add a game meanwhile.
const CATALOG_FRESH_MS = 60_000;

const table = new Table(byId("table"));
const input = new Input(table, { play, turnStock, say: tell, onWait: explainWait, whyStuck: (cards) => whyStuck(game, cards) });
let game = null; // As it is drawn.
// With the changes that are not drawn yet, so that any later one is known to be from elsewhere.
let knownVersion = 0;
let isOpen = false;
let drawing = Promise.resolve();
let drawingsDue = 0;
let hintsDue = 0;
let isTelling = false;
// The message that holds only while the server does not answer.
let outageMessage = null;
let maySendCardsUp = false;
// The versions that a screen reader has been told of ahead of their replies.
const announced = new Set();
// The status whose ending the player has closed. It stays closed while the game has that status.
let dismissed = null;

export const lastGameId = () => game?.id;
const pilesOfKind = (...kinds) => game.piles.filter(({ kind }) => kinds.includes(kind));
/** The table draws a card that is not known yet as a back. */
const withBacks = (value) => JSON.parse(JSON.stringify(value), (_, each) => (each === UNKNOWN ? null : each));
const latestVersion = (id) => Math.max(standing(id).game.version, kept(id).game.version + unsent(id).length);
const offerNewGame = () => hasHand() && { label: t("New game"), run: () => askForGame(game.variant) };

export async function showGame(id) {
  await (kept(id) ? unlessStalled(refresh(id)) : refresh(id));
  // First, as this throws for a game that is newer than the catalog.
  const title = variantOf(standing(id).game).name;
  const isAnother = id !== game?.id;
  [game, dismissed, maySendCardsUp] = [standing(id).game, null, false];
  knownVersion = latestVersion(id);
  announced.clear();
  setOpen(true);
  memory.set("game", id);
  showScreen("game", { title, subtitle: joined(game.challenge_id && t("Challenge"), describeDeal(game)), variant: game.variant });
  draw();
  openEnding();
  if (isAnother) dealOut(table);
  if (!game.version && !memory.get(`moved.${game.variant}`)) greet();
  proceed();
  teachOnce(game);
  if (game.challenge_id) showChallengeTitle(game);
  if (game.level) showLevelTitle(game);
}

async function greet() {
  const [{ id }, text, help] = [game, t("Drag a card, or tap it."), { label: t("How to play"), run: () => showRules(game) }];
  tell(text, help);
  const level = !game.level && !game.challenge_id && (await offerFirstLevel());
  if (level && isOpen && game.id === id && byId("message").textContent === text) say(text, help, level);
}

/** Resolves once the cards are at rest. */
export async function leaveGame() {
  setOpen(false);
  await drawing;
}

/** A move made while the next screen loads would draw this game over it. */
function setOpen(value) {
  isOpen = value;
  input.lock(!isOpen);
}

/** Store some events, start sending them, and show them. */
function change(...events) {
  tell();
  try {
    const outcomes = events.map((event) => record(game.id, event));
    show(outcomes.includes(null) ? null : { ...outcomes.at(-1), played: outcomes.flatMap(({ played }) => played) });
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    tell(said(refusal.messages));
  }
  send(game.id);
  showConnection();
}

/** Bring the table up to date, by way of the effects of a change or a reply that it has not shown yet. */
function show(outcome, { isSetBack = false } = {}) {
  const next = standing(game.id).game;
  knownVersion = latestVersion(game.id);
  input.pause();
  drawingsDue++;
  showBusy();
  const drawn = drawing.then(async () => {
    if (outcome?.version > game.version) await animate(table, withBacks(outcome));
    if (next.version < game.version && !isSetBack) return;
    const isNews = ["version", "status", "isUnsent"].some((name) => next[name] !== game[name]);
    game = next;
    reveal(table, draw);
    if (isNews && game.status !== dismissed) openEnding();
    if (!isTelling) tell();
    if (outcome) speak(outcome);
  });
  drawing = drawn.catch(reportError).then(() => --drawingsDue || proceed());
}

/** Once for each change: at once if its cards are known, or else with its reply. */
function speak({ played = [], undone = [], version, status }) {
  if (status ? announced.delete(version) && status === "playing" : JSON.stringify(played).includes(UNKNOWN)) return;
  if (!status) announced.add(version);
  announce({ played, undone, status: status ?? game.status }, table);
}

/** Take the gestures that wait, and then make the moves that need none. */
function proceed() {
  if (isOpen && kept(game.id) && !drawingsDue) {
    const { isBehind, awaitsGoal } = standing(game.id);
    if (isBehind || awaitsGoal) input.pause();
    else input.resume(game.legal_moves, awaitsCards(game));
    if (maySendCardsUp && !drawingsDue && !input.isWaiting) playForcedMoves();
    explainWait();
  }
  showBusy();
}

function showBusy() {
  table.element.ariaBusy = drawingsDue > 0 || hintsDue > 0 || (unsent(game.id).length > 0 && !connection.isStalled);
}

function explainWait() {
  if (drawingsDue) return;
  if (!connection.isStalled) return byId("message").textContent === outageMessage && tell();
  const [{ isBehind, awaitsWin, awaitsGoal }, last] = [standing(game.id), unsent(game.id).at(-1)];
  const tellOfOutage = (text) => tell((outageMessage = text), offerNewGame());
  if (input.isWaiting) {
    // Gestures that waited out an outage would play long after, and by surprise.
    if (connection.isDown) dropGestures();
  } else if (isBehind) {
    tellOfOutage(last.type === "resign" ? t("Your resignation is saved here, and happens when the server answers.") : t("That is saved here, and happens when the server answers."));
  } else if (awaitsWin) {
    tellOfOutage(game.challenge_id ? t("You won! The win is saved here, and is timed and ranked when the server has it.") : t("You won! The win is saved here, and counts when the server has it."));
  } else if (awaitsGoal) {
    tellOfOutage(t("Only the server can tell whether that met the goal. The game goes on when it answers."));
  } else if (awaitsCards(game) && !isTelling) {
    tellOfOutage(sentences(t("This game's cards turn up when the server answers."), hasHand() && t("A new game needs no connection.")));
  }
}

function dropGestures() {
  input.cancel();
  tell(t("That was not played: it needed an answer from the server first."), offerNewGame());
}

/** A reply has come, or another tab has played. */
function takeNews({ detail: { id, reply } }) {
  if (!isOpen || id !== game.id) return;
  if (!kept(id)) return goTo(`games/${id}`);
  const loss = losses().find((each) => each.id === id);
  const isElsewhere = loss ? loss.code === "stale_version" : !reply && latestVersion(id) > knownVersion;
  if (loss || isElsewhere) {
    maySendCardsUp = false;
    input.cancel();
  }
  show(reply, { isSetBack: Boolean(loss) });
  // A win or a whole offline game is too much for a passing line, so that loss is left to a dialog.
  if (loss && (game.offline || loss.game.status === "won" || document.hidden)) return;
  if (loss) acknowledge(loss);
  const reason = loss ? t("This game was played on elsewhere, so what you just did here was not kept.") : t("This game was played on elsewhere.");
  const text = isElsewhere ? sentences(reason, t("Here it is as it stands.")) : loss?.message;
  if (text) drawing.then(() => tell(text));
}

function draw() {
  document.body.toggleAttribute("data-own-hints", game.offline);
  showConnection();
  table.show(variantOf(game), withBacks(game.piles));
  table.element.classList.toggle("no-redeal", !stockMove());
  showStatus(game);
}

function openEnding() {
  dismissed = null;
  showEnding(game, { findWayBack: command(() => giveHint("perfect")), review: () => resign(review), close: closeEnding });
  if (!isTelling || game.status !== "playing") tell();
}

function closeEnding() {
  dismissed = game.status;
  byId("ending").hidden = true;
  tell();
}

/** Show a message in place of any hint. With no text, show what the game has to offer. */
function tell(text, offer) {
  isTelling = Boolean(text);
  table.mark("hinted", []);
  table.mark("hinted-target", []);
  table.pointOut([]);
  if (text) say(text, offer || null);
  else if (game.can_finish) say(finishingWords(), { label: t("Finish"), run: here(() => change({ type: "finish" })) });
  else if (game.status === "playing" || !byId("ending").hidden) say("");
  else say("", { label: t("Show the result"), run: openEnding });
}

const isStockUsedUp = () => pilesOfKind("stock", "waste").every((pile) => !pile.face_down && !pile.cards.length);

/** With no foundations to fill, a finish may not be the shortest way, which would cost a rank or a star. */
const mayFinishLong = () => Boolean(game.challenge_id || game.level) && !pilesOfKind("foundation").length;

function finishingWords() {
  if (countsEveryMove(game) || mayFinishLong()) return t("The goal is certain, but finishing may take more moves than you need.");
  const mayCost = game.options.scoring === "standard" && !isStockUsedUp();
  return mayCost ? t("The rest is certain, but finishing goes through the stock, which can cost points.") : t("The rest is certain.");
}

/** A handler that runs `task` in its turn. */
const command = (task) => () => input.command(task);

/** A command that makes sense only for the game as it is now. */
function here(task) {
  const { version } = game;
  return command(() => game.version === version && task());
}

function play(move) {
  // A card that was brought down on purpose must not fly straight back.
  maySendCardsUp = table.piles.get(move.from).kind !== "foundation";
  if (notePlayed(game)) stockUp();
  memory.set(`moved.${game.variant}`, true);
  memory.persist();
  change({ type: "move", move });
}

function step(type, steps = 1) {
  maySendCardsUp = false;
  change({ type, steps });
}

function playForcedMoves() {
  if (standing(game.id).isBehind || countsEveryMove(game)) return;
  if (memory.get("safeMoves") && game.safe_moves.length) change(...game.safe_moves.map((move) => ({ type: "move", move })));
  // Going through the stock can cost points, so that finish is only offered.
  else if (game.can_finish && isStockUsedUp() && !mayFinishLong()) change({ type: "finish" });
}

function stockMove() {
  return game.legal_moves.find(({ from, to }) => pilesOfKind("stock").some(({ id }) => id === from || id === to));
}

function turnStock() {
  const [stock] = pilesOfKind("stock");
  if (!stock || isOver(game)) return;
  // A player who taps again because nothing turned up does not mean to go through the stock blind.
  if (connection.isDown && awaitsCards(game)) dropGestures();
  // With no legal move, the refusal says why.
  else play(stockMove() ?? { from: stock.id, to: "auto" });
}

async function giveHint(mode) {
  const { id, version, offline: hasDeck } = game;
  const hidesCards = variantOf(game).hides_cards;
  closeEnding(); // On a phone, a long hint needs its room.
  tell(t("Thinking…"));
  const asking = new AbortController();
  const ask = () => get(`games/${id}/hint?mode=${mode}`, { pace: SEARCH, signal: asking.signal });
  hintsDue++;
  showBusy();
  try {
    let hint = await unlessStalled(send(id).then(ask), "isDown");
    // The rules module sees every card, so its hint is fair only where none is hidden.
    if (!hint && hasDeck && (mode === "perfect" || !hidesCards)) {
      asking.abort();
      hint = await ownHint(id);
    }
    await drawing;
    if (!isOpen || id !== game.id || version !== game.version) return;
    if (!hint) tell((outageMessage = t("Hints need a connection.")));
    else if (hint.version === version) showHint(hint);
    else await refresh(id);
  } finally {
    asking.abort(); // A hint that came after the outage would be counted, and never seen.
    hintsDue--;
    showBusy();
  }
}

let wayBackShownAt = null;

/** The words are about what the button does: the way back, or on asking again, the move. */
function showHint({ move, messages, moves_to_win: left, undos_to_winnable: steps, win_chance: chance }) {
  const moment = `${game.id} ${game.version}`;
  if (steps && game.can_undo && (wayBackShownAt !== moment || !move)) {
    wayBackShownAt = moment;
    const back = { label: t("Go back {count, plural, one {# move} other {# moves}}", { count: steps }), run: here(() => step("undo", steps)) };
    return tell(sentences(said(messages.slice(0, 1)), move && t("To play on from here, ask again.")), back);
  }
  wayBackShownAt = null;
  const words = said(steps && game.can_undo ? messages.slice(1) : messages);
  if (!move) return tell(words);
  const odds = chance && t("About {chance, number, percent} to win.", { chance });
  tell(sentences(words, left ? t("{count, plural, one {# move} other {# moves}} to win.", { count: left }) : odds), { label: t("Play it"), run: here(() => play(move)) });
  table.mark("hinted", table.topCards(move.from, move.count));
  table.pointOut(messages);
  const isDraw = table.piles.get(move.from).kind === "stock" && table.piles.has(move.to);
  if (!isDraw) table.mark("hinted-target", table.targets(move.to, move.count).map((id) => table.landing(id)));
}

/** Make a change that needs no look at the table, so it never waits. Resolves to whether it is on the table. */
async function insist(type) {
  const { id } = game;
  maySendCardsUp = false;
  input.cancel();
  change({ type });
  const version = kept(id).game.version + unsent(id).length;
  if (standing(id).isBehind) await send(id);
  await drawing;
  return isOpen && game.id === id && game.version === version;
}

async function restart() {
  if (!(await confirmed(t("Restart this deal?"), t("Every move is taken back. You can put them back again."), t("Restart")))) return;
  const steps = game.move_count;
  if ((await insist("restart")) && !game.move_count) {
    tell(t("Back at the deal."), { label: t("Put {count, plural, one {# move} other {# moves}} back", { count: steps }), run: here(() => step("redo", steps)) });
  }
}

const review = () => goTo(`games/${game.id}/review`);

async function resign(afterwards) {
  const consequence = game.challenge_id && !game.practice ? t("You get no other ranked attempt at this challenge.") : t("The game ends for good.");
  if (!(await confirmed(t("Resign this game?"), sentences(consequence, t("You can then review it.")), t("Resign")))) return;
  if ((await insist("resign")) && isOver(game)) afterwards?.();
}

/** Another device may have played while this one was in the background. */
function checkForNews() {
  if (!document.hidden && isOpen && !connection.isStalled) refresh(game.id);
}

export function setUpGame() {
  followPointer(table, input);
  followKeyboard(table, input);
  news.addEventListener("change", takeNews);
  connection.addEventListener("change", () => isOpen && proceed());
  addEventListener("focus", checkForNews);
  document.addEventListener("visibilitychange", checkForNews);

  byId("undo").onclick = command(() => game.can_undo && step("undo"));
  byId("redo").onclick = command(() => game.can_redo && step("redo"));
  byId("hint").onclick = command(() => giveHint("perfect"));
  byId("fair-hint").onclick = command(() => giveHint("fair"));
  byId("restart").onclick = restart;
  byId("resign").onclick = () => resign();
  byId("rules").onclick = () => showRules(game);
  byId("look-back").onclick = review;
  byId("new-game").onclick = () => loadCatalog(CATALOG_FRESH_MS).then(() => askForGame(game?.variant));
  byId("safe-moves").checked = Boolean(memory.get("safeMoves"));
  byId("safe-moves").onchange = ({ target }) => {
    memory.set("safeMoves", target.checked);
    maySendCardsUp = target.checked;
    proceed();
  };
}
