// Steps through one game, and shows what the solver makes of it. The server replays; this only draws.

import { drawGraph } from "../../assets/table/graph.js";
import { animate } from "../../assets/table/motion.js";
import { capitalised, countOf } from "../../assets/table/names.js";
import { Table } from "../../assets/table/table.js";

const byId = (id) => document.getElementById(id);
const table = new Table(byId("table"), { faceDownStep: 0.34 });
const [slider, events] = [byId("slider"), byId("events")];
const variant = JSON.parse(byId("table").dataset.layout);
let isLoading = false;
let review = null;
let drawnVersion = null;
let knownEvents = [];

async function read(part) {
  const reply = await fetch(`${location.pathname}/${part}`, { headers: { Accept: "application/json" } });
  if (reply.redirected) {
    // The sign-in has expired. The next one leads back to this step.
    if (["analysis", "review"].includes(part)) sessionStorage.setItem("unasked", location.pathname);
    history.replaceState(null, "", `?version=${slider.value}`);
    location.reload();
    throw new Error("Your sign-in has expired.");
  }
  const content = await reply.json();
  if (!reply.ok) throw new Error(content.detail);
  return content;
}

/** Null if the game is too damaged to have a history. */
async function eventAt(version) {
  if (knownEvents.length >= version) return knownEvents[version - 1];
  knownEvents = [];
  let cursor;
  do {
    const page = await read(`history?${new URLSearchParams({ limit: 500, ...(cursor && { cursor }) })}`).catch(() => null);
    knownEvents.push(...(page?.items ?? []));
    cursor = page?.next_cursor;
  } while (cursor);
  return knownEvents[version - 1] ?? null;
}

/** A single step, either way, is acted out. */
async function travelTo(version) {
  if (drawnVersion === null || Math.abs(version - drawnVersion) !== 1) return;
  const { played = [], undone = [] } = (await eventAt(Math.max(version, drawnVersion))) ?? {};
  await animate(table, version > drawnVersion ? { played, undone } : { played: undone.toReversed(), undone: played.toReversed() });
}

async function draw(game) {
  await travelTo(game.version);
  drawnVersion = game.version;
  table.show(variant, game.piles);
  table.element.classList.toggle("no-redeal", game.redeals_left === 0);
  const score = game.score === null ? "" : `, score ${game.score}`;
  const cleared = game.goal?.cards ? `, ${game.progress.cards} of ${game.goal.cards} cleared` : "";
  byId("standing").value = `Step ${game.version} of ${slider.max}: ${game.status}, ${countOf(game.move_count, "move")}${score}${cleared}`;
  events.querySelector("[aria-current]")?.removeAttribute("aria-current");
  events.children[game.version].firstElementChild.setAttribute("aria-current", "step");
  drawReview();
  showCurrentRow();
}

function showCurrentRow() {
  const link = events.querySelector("[aria-current]");
  if (link) events.scrollTop = link.offsetTop - (events.clientHeight - link.offsetHeight) / 2;
}

/** The two numbers differ after an undo, so both are given. */
const moveAndStep = (move, version) => `move ${move}, step ${version}`;

function drawReview() {
  if (!review?.moves.length) return;
  const selected = slider.valueAsNumber;
  drawGraph(byId("graph"), review, { selected, onSelect: (move) => goTo(move.version) });
  const index = review.moves.findIndex((move) => move.version === selected);
  const { grade, explanation } = review.moves[index] ?? {};
  byId("remark").textContent = grade ? `${capitalised(moveAndStep(index + 1, selected))}: ${grade}. ${explanation}` : "";
}

/** One request at a time, so that dragging the slider skips versions and ends on the right one. */
async function followSlider() {
  if (isLoading) return;
  isLoading = true;
  try {
    let shown;
    while (shown !== slider.value) {
      shown = slider.value;
      await draw(await read(`table?version=${shown}`));
    }
    history.replaceState(null, "", `?version=${shown}`);
  } catch (error) {
    byId("standing").value = error.message;
  }
  isLoading = false;
}

function goTo(version) {
  slider.value = version;
  followSlider();
}

new ResizeObserver(showCurrentRow).observe(events);
slider.oninput = followSlider;
byId("back").onclick = () => goTo(slider.valueAsNumber - 1);
byId("forward").onclick = () => goTo(slider.valueAsNumber + 1);

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  goTo(slider.valueAsNumber + step);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?version=']");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(new URL(link.href).searchParams.get("version"));
  byId("replay").scrollIntoView({ block: "nearest" });
});

/** The solver judges the game as it is now, and its player may have moved since this page was made. */
async function askSolver(part) {
  const answer = await read(part);
  const reply = await fetch(location.pathname);
  const now = new DOMParser().parseFromString(await reply.text(), "text/html");
  const last = now.getElementById("slider")?.max;
  if (!last) throw new Error("The game could not be read again. Reload the page.");
  if (last !== slider.max) {
    for (const id of ["facts", "events"]) byId(id).replaceChildren(...now.getElementById(id).children);
    slider.max = last;
    followSlider();
  }
  return answer;
}

/** The button runs `work`, one run at a time, and a failure is shown in `output`. */
function onPress(button, output, work) {
  button.onclick = async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = true; // `disabled` would drop the focus.
    await work().catch((error) => (output.textContent = error.message));
    button.ariaDisabled = null;
  };
}

onPress(byId("analyse"), byId("analysis"), async () => {
  byId("analysis").textContent = "Searching…";
  byId("mistake").hidden = true;
  const { explanation, first_lost_move: move, first_lost_version: version } = await askSolver("analysis");
  byId("analysis").textContent = explanation;
  const textContent = `Show ${moveAndStep(move, version)}`;
  Object.assign(byId("mistake"), { hidden: !version, href: `?version=${version}`, textContent });
});

onPress(byId("review"), byId("accuracy"), async () => {
  byId("accuracy").textContent = "Reviewing…";
  do {
    review = await askSolver("review");
    if (!review.moves.length) for (const id of ["graph", "remark"]) byId(id).replaceChildren();
    drawReview();
  } while (!review.complete);
  byId("accuracy").textContent = review.accuracy === null ? review.explanation : `Accuracy: ${review.accuracy}%. ${review.explanation}`;
});

if (sessionStorage.getItem("unasked") === location.pathname) {
  byId("analysis").textContent = "Not done: your sign-in had expired. Press the button again.";
}
sessionStorage.removeItem("unasked");
followSlider();
