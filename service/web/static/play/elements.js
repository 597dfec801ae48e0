// Builds the page's elements. Children are appended as text or nodes, never as markup.

import { locale, t } from "../table/words.js";

export const byId = (id) => document.getElementById(id);

/** A child that is false, null or empty is left out, so `condition && child` works. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (typeof child === "number" ? child.toLocaleString(locale) : child)));
  return parent;
}

export const paragraph = (...children) => element("p", {}, ...children);
export const note = (...children) => element("p", { className: "note" }, ...children);
export const row = (...children) => element("div", { className: "row" }, ...children);
export const link = (label, path, className = "") => element("a", { href: `#/${path}`, className: `button ${className}` }, label);

export function button(label, run, className = "") {
  const made = element("button", { type: "button", className }, label);
  made.onclick = () => once(made, run);
  return made;
}

/** If `submit` fails, the form says why and keeps what was typed. */
export function form(submit, ...children) {
  const error = element("p", { className: "error", role: "alert" });
  const made = element("form", {}, ...children, error);
  made.onsubmit = (event) => submitForm(event, error, submit);
  return made;
}

export async function submitForm(event, error, submit) {
  event.preventDefault();
  error.textContent = "";
  try {
    await once(event.target, submit);
  } catch (problem) {
    if (!problem.isRefusal) throw problem;
    error.textContent = problem.message;
  }
}

/** Run, unless the control is still busy with the last time. */
export async function once(control, run) {
  if (control.ariaBusy) return;
  control.ariaBusy = true;
  try {
    await run();
  } finally {
    control.ariaBusy = null;
  }
}

export function field(title, control, help = "") {
  return element("label", { className: "field" }, element("span", {}, title, help && element("small", {}, help)), control);
}

/** `choices` are pairs of a value and its text. */
export function select(name, choices, chosen) {
  const options = choices.map(([value, text]) => element("option", { value, selected: value === chosen }, text));
  return element("select", { name }, options);
}

/** A text to pass on, with a button that copies it. */
export function copyable(label, value, action) {
  const text = element("input", { value, readOnly: true, ariaLabel: label, onfocus: () => text.select() });
  const outcome = element("small", { role: "status" });
  async function copy() {
    text.select();
    try {
      await navigator.clipboard.writeText(value);
      outcome.textContent = t("Copied.");
    } catch {
      outcome.textContent = t("It is selected, for you to copy."); // There is no clipboard over plain HTTP.
    }
  }
  return element("div", {}, row(text, button(action, copy)), outcome);
}

/** Labelled numbers. Those that are null are left out. */
export function figures(values) {
  const known = Object.entries(values).filter(([, value]) => value !== null);
  const pairs = known.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value)));
  return element("dl", { className: "figures" }, pairs);
}

/** Add `page`'s items to `list`, and give a button that adds those of `readPage(cursor)`. */
export function paged(list, page, readPage, draw) {
  const more = button(t("Show more"), async () => add(await readPage(page.next_cursor)));
  function add(next) {
    page = next;
    list.append(...page.items.map(draw));
    more.hidden = !page.next_cursor;
  }
  add(page);
  return more;
}
