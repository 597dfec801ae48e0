// Steps through one game. The server replays each version; this only draws it.

import { countOf } from "../../assets/table/names.js";
import { Table } from "../../assets/table/table.js";

const byId = (id) => document.getElementById(id);
const table = new Table(byId("table"), { faceDownStep: 0.34 });
const [slider, events] = [byId("slider"), byId("events")];
const variant = JSON.parse(byId("table").dataset.layout);
let isLoading = false;

async function read(part) {
  const reply = await fetch(`${location.pathname}/${part}`, { headers: { Accept: "application/json" } });
  if (reply.redirected) location.reload(); // The sign-in has expired.
  const content = await reply.json();
  if (!reply.ok) throw new Error(content.detail);
  return content;
}

function draw(game) {
  table.show(variant, game.piles);
  const score = game.score === null ? "" : `, score ${game.score}`;
  byId("standing").value = `Version ${game.version}: ${game.status}, ${countOf(game.move_count, "move")}${score}`;
  events.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const link = events.children[game.version].firstElementChild;
  link.setAttribute("aria-current", "step");
  events.scrollTop = link.offsetTop - events.clientHeight / 2;
}

/** One request at a time, so that dragging the slider skips versions and ends on the right one. */
async function followSlider() {
  if (isLoading) return;
  isLoading = true;
  try {
    let shown;
    while (shown !== slider.value) {
      shown = slider.value;
      draw(await read(`table?version=${shown}`));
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
});

byId("analyse").onclick = async ({ target: button }) => {
  button.disabled = true;
  byId("analysis").textContent = "Searching…";
  try {
    const { explanation, first_lost_version: version } = await read("analysis");
    byId("analysis").textContent = explanation;
    Object.assign(byId("mistake"), { hidden: !version, href: `?version=${version}` });
  } catch (error) {
    byId("analysis").textContent = error.message;
  }
  button.disabled = false;
};

followSlider();
