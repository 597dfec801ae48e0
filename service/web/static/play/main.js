// Starts the page, and shows the screen that its address names.

import { pause } from "../table/motion.js";
import { t } from "../table/words.js";
import { showAccount, showUnknownPlayer } from "./account.js";
import { cancelReads, connection, dealUnasked, get, SEARCH, unlessStalled } from "./api.js";
import { catalog, chooseLanguage, loadCatalog, proposed, UnknownVariant } from "./catalog.js";
import { showChallenge, showChallenges, showDaily } from "./challenges.js";
import { button, byId, link, paragraph, row } from "./elements.js";
import { leaveScreen, readdress, say, showPage } from "./frame.js";
import { lastGameId, leaveGame, setUpGame, showGame } from "./game.js";
import { ignoreDoubleClicks } from "./gestures.js";
import { showMap, showPacks } from "./levels.js";
import { memory } from "./memory.js";
import { showMyGames, showRecord } from "./my-games.js";
import { isOutdated, setUpOffline, showLosses, showNoConnection, stockUp } from "./offline.js";
import { Problem } from "./problem.js";
import { showReview } from "./review.js";
import { sendAll } from "./sync.js";

const SCREENS = [
  [/^$/, resume],
  [/^games$/, showMyGames],
  [/^games\/([\w-]+)$/, showGame],
  [/^games\/([\w-]+)\/review(?:\/(\d+))?$/, showReview],
  [/^daily(?:\/([\w-]+)(?:\/(\d{4}-\d\d-\d\d))?)?$/, showDaily],
  [/^levels$/, showPacks],
  [/^levels\/([\w-]+)$/, showMap],
  [/^challenges$/, showChallenges],
  [/^challenges\/([\w-]+)$/, showChallenge],
  [/^record$/, showRecord],
  [/^account$/, showAccount],
];
let visits = 0;

async function navigate() {
  if (isOutdated && memory.isLasting) return location.reload();
  const visit = ++visits;
  // A link pasted from a message may have picked up the punctuation after it.
  const path = location.hash.replace(/^#\/?|[/.,!)]+$/g, "");
  const [pattern, show] = SCREENS.find(([each]) => each.test(path)) ?? [];
  closeDialogs();
  leaveScreen();
  cancelReads();
  await leaveGame();
  await loadCatalog();
  if (visit !== visits) return;
  say("");
  async function open() {
    // Any screen may tell of what has just been played. Only the table can do without the server.
    await ([resume, showGame].includes(show) ? unlessStalled(sendAll()) : sendAll());
    if (visit !== visits) return;
    cancelReads(); // The last change may have started some.
    await (show ? show(...path.match(pattern).slice(1)) : showMissing());
  }
  showLosses();
  try {
    const shown = open();
    await unlessStalled(shown);
    await pause(0); // A game that this device holds opens all the same.
    if (visit === visits && document.querySelector("main").inert) showNoConnection();
    await shown;
    stockUp();
  } catch (problem) {
    if (!problem.isRefusal) throw problem;
    if (problem.code === "not_found") showMissing();
    else showPage({ title: t("That did not work") }, paragraph(problem.message), button(t("Try again"), navigate, "primary"));
  }
}

/** Open the game that this tab or browser showed last, else the last unfinished one, else a new one. */
async function resume() {
  const visit = visits;
  const last = lastGameId() ?? memory.get("game");
  async function open({ id }) {
    if (visit !== visits) return;
    await showGame(id);
    if (visit === visits) readdress(`games/${id}`);
  }
  try {
    if (last) return await open({ id: last });
  } catch (problem) {
    if (problem.code !== "not_found") throw problem;
  }
  const { items } = await get("games?unfinished=true&order=last_played&limit=1");
  await open(items[0] ?? (await dealUnasked({ variant: proposed() }, { pace: SEARCH })));
}

function showMissing() {
  showPage(
    { title: t("Nothing here") },
    paragraph(t("The link may be cut short. A game opens only for its own player; to share a deal, make a challenge.")),
    row(link(t("Play"), "", "primary"), link(t("My games"), "games")),
  );
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

/** Whatever the server refuses, in any handler, ends up here. */
function report(event) {
  const problem = event.reason;
  if (problem instanceof Problem || problem instanceof UnknownVariant || problem?.name === "AbortError") event.preventDefault();
  if (problem instanceof UnknownVariant) {
    loadCatalog(0).then(() => (catalog.variants.some(({ id }) => id === problem.message) ? navigate() : showMissing()));
  } else if (problem?.isUnknownPlayer) {
    closeDialogs();
    say("");
    showUnknownPlayer();
  } else if (problem?.isRefusal) {
    say(problem.message);
  }
}

ignoreDoubleClicks();
setUpGame();
setUpOffline();
byId("open-menu").onclick = () => byId("menu").showModal();
byId("language").onchange = async ({ target }) => {
  byId("menu").close();
  if (connection.isStalled) say(t("The language changes when the server answers."));
  await chooseLanguage(target.value || null);
  await navigate();
};
// The menu closes first, so that a dialog which opens from it gives the focus back to the page.
byId("menu").addEventListener("click", ({ target }) => target.closest("a, button") && byId("menu").close(), { capture: true });
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => target.matches("#menu, [data-closes]") && dialog.close());
}
addEventListener("unhandledrejection", report);
addEventListener("hashchange", navigate);
// A link to the screen that is open changes no address, but "today" may have moved on.
addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && dispatchEvent(new Event("hashchange")));
navigate();
