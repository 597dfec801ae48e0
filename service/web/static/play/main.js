// Starts the page, and shows the screen that its address names.

import { showAccount, showUnknownPlayer } from "./account.js";
import { cancelReads, connection, find, get } from "./api.js";
import { catalog, loadCatalog } from "./catalog.js";
import { showChallenge, showChallenges, showDaily } from "./challenges.js";
import { button, byId, link, paragraph, row } from "./elements.js";
import { leaveScreen, say, showPage } from "./frame.js";
import { lastGameId, leaveGame, setUpGame, showGame } from "./game.js";
import { ignoreDoubleClicks } from "./gestures.js";
import { memory } from "./memory.js";
import { showMyGames, showRecord } from "./my-games.js";
import { dealGame } from "./new-game.js";
import { Problem } from "./problem.js";
import { showReview } from "./review.js";

const SCREENS = [
  [/^$/, resume],
  [/^games$/, showMyGames],
  [/^games\/([\w-]+)$/, showGame],
  [/^games\/([\w-]+)\/review(?:\/(\d+))?$/, showReview],
  [/^daily(?:\/([\w-]+)(?:\/(\d{4}-\d\d-\d\d))?)?$/, showDaily],
  [/^challenges$/, showChallenges],
  [/^challenges\/([\w-]+)$/, showChallenge],
  [/^record$/, showRecord],
  [/^account$/, showAccount],
];
let visits = 0;

async function navigate() {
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
  cancelReads(); // The last change may have started some.
  say("");
  try {
    if (show) await show(...path.match(pattern).slice(1));
    else showMissing();
  } catch (problem) {
    if (!problem.isRefusal) throw problem;
    if (problem.code === "not_found") showMissing();
    else showPage({ title: "That did not work" }, paragraph(problem.message), button("Try again", navigate, "primary"));
  }
}

/** Open the game that this tab or browser showed last, else the last unfinished one, else a new one. */
async function resume() {
  const visit = visits;
  const last = lastGameId() ?? memory.get("game");
  const game =
    (last && (await find(`games/${last}`))) ||
    (await get("games?unfinished=true&order=last_played&limit=1")).items[0] ||
    (await dealGame({ variant: catalog.variants[0].id, winnable: true }));
  if (visit !== visits) return;
  history.replaceState(null, "", `#/games/${game.id}`);
  await showGame(game.id);
}

function showMissing() {
  showPage(
    { title: "Nothing here" },
    paragraph("The link may be cut short. A game opens only for its own player; to share a deal, make a challenge."),
    row(link("Play", "", "primary"), link("My games", "games")),
  );
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

/** Whatever the server refuses, in any handler, ends up here. */
function report(event) {
  const problem = event.reason;
  if (problem instanceof Problem || problem?.name === "AbortError") event.preventDefault();
  if (problem?.isUnknownPlayer) {
    closeDialogs();
    say("");
    showUnknownPlayer();
  } else if (problem?.isRefusal) {
    say(problem.code === "not_found" ? "That is no longer on the server." : problem.message);
  }
}

ignoreDoubleClicks();
setUpGame();
byId("open-menu").onclick = () => byId("menu").showModal();
// The menu closes first, so that a dialog which opens from it gives the focus back to the page.
byId("menu").addEventListener("click", ({ target }) => target.closest("a, button") && byId("menu").close(), { capture: true });
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => target.matches("#menu, [data-closes]") && dialog.close());
}
connection.addEventListener("change", () => byId("connection").togglePopover(connection.isStalled));
addEventListener("unhandledrejection", report);
addEventListener("hashchange", navigate);
navigate();
