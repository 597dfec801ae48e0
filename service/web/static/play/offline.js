// @ts-check
// What the page says of the connection and of unsent games, and its own copy for when there is no network.

import { moveCount } from "../table/names.js";
import { sentences, t } from "../table/words.js";
import { connection, get, updateCookie } from "./api.js";
import { describeDeal, isOver, joined, loadCatalog, statusOf, variantOf } from "./catalog.js";
import { button, byId, element, link, note, paragraph, row } from "./elements.js";
import { showPage } from "./frame.js";
import { fillHand, hasHand } from "./hand.js";
import { heldGames, unsent, waitingIds } from "./kept.js";
import { memory } from "./memory.js";
import { askForGame } from "./new-game.js";
import { beginStandIn, fillStandIns, sendZone, todaysStandIns } from "./own-day.js";
import { acknowledge, losses, news, sendAll } from "./sync.js";

/** @import { Loss } from "./sync.js" */

let hasOwnCopy = false;
/** Whether a new release has replaced the copy that this page was loaded from. */
export let isOutdated = false;

export function showConnection() {
  const notice = /** @type {HTMLElement} */ (byId("connection"));
  const count = connection.isStalled ? waitingIds().length : 0;
  const needs = todaysStandIns().length ? t("Hints need a connection. Today's daily has a stand-in.") : t("Hints and today's daily need a connection.");
  const text = sentences(
    navigator.onLine ? t("The server is not answering.") : t("You are offline."),
    count > 0 && t("{count, plural, one {# game waits} other {# games wait}} to be sent.", { count }),
    count > 0 && !memory.isLasting ? t("Keep this tab open: the browser cannot store your moves.") : !document.body.hasAttribute("data-own-hints") && needs,
  );
  // A screen reader would repeat it after every move.
  if (notice.textContent !== text) notice.textContent = text;
  notice.hidden = !connection.isStalled;
  document.body.toggleAttribute("data-offline", connection.isStalled);
}

/** In place of a screen that is waiting for the server. */
export function showNoConnection() {
  const items = heldGames().map((game) => {
    const facts = joined(describeDeal(game), moveCount(game.move_count), isOver(game) && statusOf(game), unsent(game.id).length > 0 && t("Waits to be sent"));
    const summary = element("div", {}, element("b", {}, variantOf(game).name), note(facts));
    return element("li", {}, summary, link(isOver(game) ? t("Open") : t("Resume"), `games/${game.id}`));
  });
  const standIns = todaysStandIns().map((game) => {
    const summary = element("div", {}, element("b", {}, variantOf(game).name), note(describeDeal(game)));
    return element("li", {}, summary, Object.assign(link(t("Play"), `games/${game.id}`), { onclick: () => beginStandIn(game) }));
  });
  showPage(
    { title: t("No connection"), variant: undefined },
    paragraph(sentences(t("This screen opens as soon as the server answers."), hasHand() && t("Until then you can play, and your games are sent later."))),
    hasHand() && row(button(t("New game"), () => askForGame(document.body.dataset.variant), "primary")),
    standIns.length > 0 && [
      element("h3", {}, t("Stand-ins for today's daily")),
      note(t("A stand-in is a deal of your own. It is not ranked, but a win today keeps your streak.")),
      element("ul", { className: "list" }, standIns),
    ],
    items.length > 0 && [element("h3", {}, t("On this device")), element("ul", { className: "list" }, items)],
  );
}

/** @param {Loss} loss */
function inWords({ game, code, message }) {
  const { name } = variantOf(game);
  const what = game.status === "won" ? t("Your win in a game of {name} could not be saved.", { name }) : t("Your latest play in a game of {name} could not be saved.", { name });
  const reasons = new Map([
    ["not_found", t("The server no longer has it for this player.")],
    ["stale_version", t("It was played on elsewhere first, and that play stands.")],
  ]);
  return sentences(what, reasons.get(code) ?? message);
}

/** They come up again, after a reload too, until the player has answered. */
export function showLosses() {
  const [dialog, untold] = [/** @type {HTMLDialogElement} */ (byId("loss-dialog")), losses()];
  if (!untold.length) return dialog.close();
  dialog.querySelector(".scrolls")?.replaceChildren(...untold.map((loss) => paragraph(inWords(loss))));
  dialog.onsubmit = () => untold.forEach(acknowledge);
  if (!dialog.open) dialog.showModal();
}

/** Call it when the deals in hand may no longer be the ones wanted. */
export async function stockUp() {
  if (memory.get("token")) await sendZone(true);
  if (!hasOwnCopy) return;
  await loadCatalog();
  await fillHand();
  await fillStandIns();
}

export async function setUpOffline() {
  news.addEventListener("change", () => loadCatalog().then(showConnection).then(showLosses));
  connection.addEventListener("change", () => {
    showConnection();
    if (connection.isStalled) return;
    sendAll(); // A tab that was closed may have left some.
    updateCookie();
    stockUp();
  });
  updateCookie();
  addEventListener("online", showConnection);
  // The browser's word is only a hint: a server on this machine needs no network.
  addEventListener("offline", () => get("variants", { isAnonymous: true, signal: null }));
  addEventListener("beforeunload", (event) => !memory.isLasting && waitingIds().length > 0 && event.preventDefault());

  // Browsers offer service workers only over HTTPS, and on this machine.
  if (!navigator.serviceWorker) return;
  const isFromCopy = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.oncontrollerchange = () => (isOutdated = isFromCopy);
  navigator.serviceWorker.register("service-worker.js").catch(() => {}); // It fails with no network, and is tried on each visit.
  await navigator.serviceWorker.ready;
  hasOwnCopy = true;
  stockUp();
}
