// The play page: one game, and the commands that change it.

import { animate, dealOut } from "../table/motion.js";
import { countOf } from "../table/names.js";
import { Table } from "../table/table.js";
import { Api, Problem } from "./api.js";
import { Chooser } from "./chooser.js";
import { askForGame, showRules } from "./dialogs.js";
import { byId } from "./elements.js";
import { followKeyboard } from "./keyboard.js";
import { memory } from "./memory.js";
import { announce, say, showGame, showRecord } from "./panels.js";
import { followPointer } from "./pointer.js";

const api = new Api(() => say("The server is not answering. Trying again…"));
const table = new Table(byId("table"));
let variants = [];
let hintModes = [];
let game = null;
let queue = Promise.resolve();
let waiting = 0;

const isBusy = () => waiting > 0;
const variantOf = ({ variant }) => variants.find(({ id }) => id === variant);

/** Wrap a command so that it runs after those before it, on the game as they left it. */
const queued = (command) => (...parameters) => {
  table.element.setAttribute("aria-busy", ++waiting > 0);
  queue = queue
    .then(() => command(...parameters))
    .catch(recover)
    .finally(() => table.element.setAttribute("aria-busy", --waiting > 0));
};

async function recover(problem) {
  if (!(problem instanceof Problem)) return reportError(problem);
  table.mark("dragged", []);
  table.position();
  chooser.reset();
  if (problem.code === "stale_version") {
    try {
      await present(await api.game(game.id));
      say("This game was played on elsewhere. Here it is as it stands.");
    } catch (another) {
      await recover(another);
    }
  } else {
    say(problem.message, game ? null : { label: "Try again", run: queued(resume) });
  }
}

async function present(next) {
  const isNew = next.id !== game?.id;
  say("");
  table.mark("dragged", []);
  chooser.reset([]);
  if (!isNew) await animate(table, next);
  game = next;
  table.show(variantOf(game), game.piles);
  if (isNew) dealOut(table);
  chooser.reset(game.legal_moves);
  showGame(game, variantOf(game), hintModes);
  announce(game, table);
  if (game.can_finish) await change("finish");
  else if (game.status === "won") showRecord((await api.stats()).items.find((each) => each.variant === game.variant));
}

async function change(action, body) {
  await present(await api.change(game, action, body));
}

async function deal(order) {
  say("Shuffling…");
  const dealt = await api.deal(order);
  memory.set("game", dealt.id);
  await present(dealt);
}

async function resume() {
  ({ items: variants, hint_modes: hintModes } = await api.variants());
  try {
    if (memory.get("game")) return await present(await api.game(memory.get("game")));
  } catch (problem) {
    if (!["not_found", "unauthorized"].includes(problem.code)) throw problem;
  }
  await deal({ variant: variants[0].id, winnable: true });
  say("Drag a card, or tap it. This deal can be won.");
}

async function turnStock() {
  const move = game?.legal_moves.find(({ from, to }) => from === "stock" || to === "stock");
  if (move) await change("moves", move);
  else if (game?.redeals_left === 0) say("That was the last pass through the stock.");
}

async function giveHint(mode) {
  say("Thinking…");
  const hint = await api.hint(game, mode);
  if (hint.version !== game.version) await present(await api.game(game.id));
  const { move, explanation, moves_to_win: left, undos_to_winnable: steps, win_chance: chance } = hint;
  chooser.hold(null);
  if (steps) {
    byId("ending").hidden = true;
    return say(explanation, { label: `Go back ${countOf(steps, "move")}`, run: () => queued(change)("undo", { steps }) });
  }
  if (!move) return say(explanation);
  table.mark("hinted", table.topCards(move.from, move.count));
  if (move.from !== "stock") table.mark("target", [table.landing(move.to)]);
  const odds = chance ? ` About ${Math.round(100 * chance)}% to win.` : "";
  const outlook = left ? ` ${countOf(left, "move")} to win.` : odds;
  say(explanation + outlook, { label: "Play it", run: () => isBusy() || chooser.onMove(move) });
}

const chooser = new Chooser(table, {
  onMove: queued((move) => change("moves", move)),
  onStock: queued(turnStock),
  say,
});
followPointer(table, chooser, isBusy);
followKeyboard(table, chooser, isBusy);

byId("undo").onclick = queued(() => game.can_undo && change("undo"));
byId("redo").onclick = queued(() => game.can_redo && change("redo"));
byId("restart").onclick = queued(() => game.can_undo && change("restart"));
byId("rules").onclick = () => game && showRules(variantOf(game));
byId("new-game").onclick = byId("play-again").onclick = () => variants.length && askForGame(variants, game, queued(deal));
for (const button of document.querySelectorAll("[data-hint-mode]")) {
  button.onclick = queued(() => giveHint(button.dataset.hintMode));
}
queued(resume)();
