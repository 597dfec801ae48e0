// What every screen shares: the title, the message line and the question before a drastic step.

import { t } from "../table/words.js";
import { variantOf } from "./catalog.js";
import { byId, element, fill } from "./elements.js";

export function goTo(path) {
  if (location.hash === `#/${path}`) dispatchEvent(new Event("hashchange"));
  else location.assign(`#/${path}`);
}

let address = null;

/** Give the screen another address, unless the player has just gone elsewhere and that event has yet to come. */
export function readdress(path) {
  if (location.hash === address) history.replaceState(null, "", (address = `#/${path}`));
}

/** The screen that is being left takes no more input, and fades if the next is slow. */
export function leaveScreen() {
  address = location.hash;
  document.querySelector("main").inert = true;
}

/** `screen` is "game", "review" or "page". The last two bring their `content`. */
export function showScreen(screen, { title, subtitle = "", variant }, content = null) {
  Object.assign(document.body.dataset, { screen }, variant && { variant, family: variantOf({ variant }).family });
  document.title = byId("title").textContent = title;
  byId("subtitle").textContent = subtitle;
  byId("game").hidden = byId("game-menu").hidden = screen !== "game";
  fill(byId("screen"), content);
  document.querySelector("main").inert = false;
}

/** A screen of text and lists. */
export function showPage({ title, variant }, ...content) {
  const heading = element("h2", { tabIndex: -1 }, title);
  const page = element("div", { className: "page", tabIndex: 0 }, element("article", {}, heading, ...content));
  showScreen("page", { title: t("Solitaire"), variant }, page);
  document.title = title;
  heading.focus();
}

/** Show a message, with up to two buttons: {label, run}. A button works once. */
export function say(text, offer = null, otherOffer = null) {
  byId("message").textContent = text;
  for (const [id, each] of [["offer", offer], ["other-offer", otherOffer]]) {
    Object.assign(byId(id), { hidden: !each, textContent: each?.label ?? "" });
    byId(id).onclick = () => {
      say("");
      return each.run();
    };
  }
}

/** Resolves to whether the player pressed the button called `action`. */
export const confirmed = async (question, consequence, action) => (await choice(question, consequence, action)) === action;

/** Resolves to the name of the button that was pressed, or to "" if the player cancels. */
export function choice(question, consequence, action, other = "") {
  const dialog = byId("confirm-dialog");
  byId("confirm-title").textContent = question;
  byId("confirm-text").textContent = consequence;
  Object.assign(byId("confirm"), { textContent: action, value: action });
  Object.assign(byId("confirm-other"), { textContent: other, value: other, hidden: !other });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}
