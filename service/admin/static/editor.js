// @ts-check
// Shows the deal and the rules of a definition as it is typed. The server reads it; this only draws.

import { drawDeal } from "./felt.js";

const PAUSE_MILLISECONDS = 250;
/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const text = /** @type {HTMLTextAreaElement} */ (byId("definition"));
let timer = 0;

/** @param {string | null} fault */
function say(fault) {
  byId("fault").textContent = fault;
  byId("fault").hidden = !fault;
}

/** @param {{variant: {rules: string[]}, piles: object[]}} game */
function draw({ variant, piles }) {
  drawDeal({ variant, piles });
  byId("rules").replaceChildren(...variant.rules.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

async function preview() {
  const asked = text.value;
  const body = new FormData(text.form ?? undefined);
  const reply = await fetch(text.dataset.preview ?? "", { method: "POST", body, headers: { Accept: "application/json" } });
  const content = await reply.json();
  if (asked !== text.value) return;
  byId("preview").classList.toggle("stale", !reply.ok);
  say(reply.ok ? content.obstacle : content.detail);
  if (reply.ok) draw(content);
}

const refresh = () => preview().catch(() => say("There is no preview, since the server did not answer."));

text.addEventListener("input", () => {
  clearTimeout(timer);
  timer = window.setTimeout(refresh, PAUSE_MILLISECONDS);
});
// A form that an expired sign-in turned away comes back with only the start of a long text.
text.form?.addEventListener("submit", () => sessionStorage.setItem("definition", text.value));
if ("wasCut" in text.dataset) text.value = sessionStorage.getItem("definition") ?? text.value;
refresh();
