// @ts-check
// Generates, previews, reorders and publishes a pack. The text goes to the server as it was pasted, with the order beside it.

import { drawDeal } from "./felt.js";

/**
 * @typedef {{detail: string, index?: number, errors?: {field: string, message: string}[]}} Problem
 * @typedef {{index: number, fault?: Problem, variant: string, goal: string, par: number, piles: object[]}} Level
 */

const PAUSE_MILLISECONDS = 250;
/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const text = byId("pack");
const form = /** @type {HTMLFormElement} */ (text.form);
const nonce = String(Math.random());
/** @type {Level[]} */
let levels = [];
/** @type {Record<string, {name: string}>} */
let variants = {};
/** @type {Level | undefined} */
let shown;
let pastedTitle = "";
let timer = 0;
let previewing = Promise.resolve();

/** With levels and moves counted from 1, as the page shows them. @param {Problem} problem */
function inWords({ detail, index, errors }) {
  if (!errors) return index === undefined ? detail : `Level ${index + 1}: ${detail}`;
  /** @param {string} field */
  const place = (field) =>
    field
      .replace(/^levels\.(\d+)/, (_, at) => `Level ${Number(at) + 1}`)
      .replace(/(solution|setup)\.(\d+)/, (_, list, at) => `move ${Number(at) + 1} of its ${list}`)
      .replaceAll(".", ", ");
  return errors.map(({ field, message }) => (field === "body" ? message : `${place(field)}: ${message}`)).join(" ");
}

/** @param {string} fault */
function say(fault) {
  byId("fault").textContent = fault;
  byId("fault").hidden = !fault;
}

function draft() {
  const body = new FormData(form);
  body.set("pack", new Blob([text.value]));
  body.set("nonce", nonce);
  for (const { index } of levels) body.append("order", String(index));
  return body;
}

/** The reply's content. It throws what to tell the admin. @param {string} address */
async function send(address, body = draft()) {
  const reply = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } }).catch(() => null);
  if (reply?.status === 401 || reply?.redirected) throw new Error("Your sign-in has expired. Sign in in another tab, then try again here.");
  const content = await reply?.json().catch(() => null);
  if (!content) throw new Error("The server did not answer. Try again: the pack will not be published twice.");
  if (!reply?.ok) throw new Error(inWords(content));
  return content;
}

/** @param {Level} level @param {number} place */
function rowOf(level, place) {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#row"));
  const row = /** @type {HTMLTableRowElement} */ (template.content.children[0].cloneNode(true));
  const [name, goal, par] = row.cells;
  name.children[0].textContent = `${place + 1}. ${level.fault ? "Refused" : variants[level.variant].name}`;
  goal.textContent = level.fault ? inWords(level.fault) : level.goal;
  par.textContent = level.fault ? "" : String(level.par || "to find");
  row.classList.toggle("refused", Boolean(level.fault));
  row.ariaCurrent = level === shown ? "true" : null;
  return row;
}

function draw() {
  byId("draft").hidden = !levels.length;
  byId("rows").replaceChildren(...levels.map(rowOf));
  byId("felt").replaceChildren();
  byId("caption").textContent = "";
  if (!shown || shown.fault) return;
  drawDeal({ variant: variants[shown.variant], piles: shown.piles });
  byId("caption").textContent = `Level ${levels.indexOf(shown) + 1}: ${variants[shown.variant].name}. ${shown.goal}`;
}

async function preview() {
  const asked = text.value;
  const pack = asked.trim() ? await send(text.dataset.preview ?? "").catch((error) => ({ error })) : {};
  if (asked !== text.value) return;
  levels = (pack.levels ?? []).map((/** @type {Level} */ level, /** @type {number} */ index) => ({ ...level, index }));
  variants = pack.variants ?? {};
  [shown] = levels;
  if (pack.title && byId("title").value === pastedTitle) byId("title").value = pastedTitle = pack.title;
  const refused = levels.find((level) => level.fault);
  say(refused?.fault ? `Level ${refused.index + 1}, ${inWords(refused.fault)}` : (pack.error?.message ?? ""));
  draw();
}

function refresh() {
  clearTimeout(timer);
  timer = 0;
  previewing = preview();
}

text.addEventListener("input", () => {
  clearTimeout(timer);
  timer = window.setTimeout(refresh, PAUSE_MILLISECONDS);
});

byId("file").addEventListener("change", async () => {
  const bytes = new Uint8Array((await byId("file").files?.[0]?.arrayBuffer()) ?? []);
  // Windows PowerShell writes a command's output as UTF-16.
  text.value = new TextDecoder(bytes[0] === 0xff ? "utf-16" : "utf-8").decode(bytes);
  refresh();
});

// What is made so far is kept, so that it goes on from there after a stop or a fault.
let generated = { asked: "", levels: /** @type {object[]} */ ([]), text: "" };
let isStopped = false;

/** @param {HTMLFormElement} settings */
async function generate(settings) {
  const body = new FormData(settings);
  const asked = JSON.stringify([...body]);
  const count = Number(body.get("count"));
  if (asked !== generated.asked) generated = { ...generated, asked, levels: [] };
  const made = generated.levels;
  while (made.length < count) {
    if (isStopped) return;
    Object.assign(byId("progress"), { max: count, value: made.length });
    body.set("index", String(made.length));
    made.push(await send(settings.action, body));
  }
  text.value = generated.text = JSON.stringify({ levels: made });
  refresh();
}

byId("generate").form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.stopPropagation();
  isStopped = !byId("progress").hidden;
  const isPasted = text.value.trim() && text.value !== generated.text;
  if (isStopped || (isPasted && !confirm("Replace the pack that is pasted here?"))) return;
  say("");
  byId("progress").hidden = false;
  byId("generate").textContent = "Stop";
  await generate(/** @type {HTMLFormElement} */ (event.target)).catch((error) => say(error.message));
  byId("progress").hidden = true;
  byId("generate").textContent = "Generate";
});

byId("rows").addEventListener("click", ({ target }) => {
  const { does } = /** @type {HTMLElement} */ (target).dataset;
  const from = /** @type {HTMLElement} */ (target).closest("tr")?.sectionRowIndex;
  if (!does || from === undefined) return;
  const [level] = levels.splice(from, 1);
  const to = Math.max(from + Number(does === "down") - Number(does === "up"), 0);
  if (does !== "remove") levels.splice(to, 0, level);
  shown = levels[to] ?? levels.at(-1);
  if (does !== "show") say(""); // It may name a level by its old number.
  draw();
  /** @type {HTMLElement | null} */ (byId("rows").querySelector(`[aria-current] [data-does=${does}]`))?.focus();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.stopPropagation(); // `once.js` would keep the button off after a refusal.
  if (!byId("busy").hidden) return;
  byId("busy").hidden = false;
  if (timer || !levels.length) refresh();
  await previewing;
  try {
    if (levels.length) location.assign((await send(form.action)).page);
    else if (!text.value.trim()) say("Paste or upload a pack first.");
  } catch (error) {
    say(/** @type {Error} */ (error).message);
  }
  byId("busy").hidden = true;
});
refresh();
