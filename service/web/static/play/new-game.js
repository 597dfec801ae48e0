// The form that deals a game or makes a challenge. It is built from GET /v2/variants.

import { picture } from "../table/picture.js";
import { t, termOf } from "../table/words.js";
import { connection, get, post, remove, SEARCH, unlessStalled } from "./api.js";
import { describeDeal, joined, offered, optionHelp, proposed, recentGames, variantOf } from "./catalog.js";
import { byId, element, field, fill, note, select, submitForm } from "./elements.js";
import { goTo, say } from "./frame.js";
import { dealFromHand, hasInHand, inHand } from "./hand.js";
import { memory } from "./memory.js";
import { gamePicker } from "./picker.js";
import { Problem } from "./problem.js";

const DIFFICULTIES = ["easy", "medium", "hard"];
const winnableDeals = () => [["winnable", t("Winnable")], ["easy", t("Easy")], ["medium", t("Medium")], ["hard", t("Hard")]];
const oneOffDeals = () => [["seed", t("From a seed")], ["deal_number", t("Deal number")], ["deal_text", t("Pasted")]];
// The programs whose deal numbers the server knows, by game.
const programsOf = (variant) => ({
  klondike: { greenfelt: "Green Felt", pysol: "PySol", microsoft: t("Microsoft log file") },
  freecell: { microsoft: "Microsoft" },
})[variant];

export const dealGame = (body) => post("games", body, { pace: SEARCH });

/** In an outage it gives a deal in hand that is what was asked for, or else refuses. */
async function dealWithoutWaiting(body) {
  const dealing = !connection.isDown && dealGame(body);
  const game = dealing && (await unlessStalled(dealing, hasInHand(body) ? "isStalled" : "isDown"));
  if (game) return game;
  // The request goes on, as that is how the page learns that the server is back.
  if (dealing) dealing.then(({ id }) => remove(`games/${id}`, { version: 0, isQuiet: true })).catch(() => {});
  if (!hasInHand(body)) throw new Problem({ detail: t("The server is not answering.") });
  return dealFromHand(body.variant);
}

/** Earlier releases kept a deal's number in the browser alone. */
export function numberOf({ id, variant, deal_number: numbered = null }) {
  if (!numbered) return memory.get("dealNumbers")?.find((each) => each.id === id);
  return { program: programsOf(variant)[numbered.source], number: numbered.number };
}

/** A body that deals the game again with its moves, and by its number if it has one. */
export async function exportOf({ id, deal_number: numbered = null }) {
  return { ...(await get(`games/${id}/export`)), ...(numbered && { deck: undefined, deal_number: numbered }) };
}

let wanted = null;
const forget = () => (wanted = null);
addEventListener("hashchange", forget);

/** Go to the path that `making` gives, unless the player has cancelled, left or asked for something else by then. */
export async function openOnceMade(making) {
  wanted = making;
  const path = await making;
  if (wanted === making) goTo(path);
}

const sayNoneOffered = () => say(t("No game is on offer just now."));

export function askForGame(variant) {
  if (!offered().length) return sayNoneOffered();
  const typed = { required: true, maxLength: 200, autocomplete: "off", autocapitalize: "off" };
  const [seed, number] = ["seed", "number"].map((name) => element("input", { name, ...typed }));
  const text = element("textarea", { name: "deal_text", required: true, rows: 3, spellcheck: false });
  const source = select("source", []);
  const extras = {
    seed: [field(t("Seed"), seed, t("The same seed always gives the same deal."))],
    deal_number: [field(t("the program that a deal's number is from|From"), source, t("Each program numbers its deals differently.")), field(t("Number"), number)],
    deal_text: [field(t("Cards"), text, t("A list such as QD, 2C, 10H, or another program's board."))],
  };
  const noRecord = note(t("A deal that you choose counts for no record."));
  const deals = [...winnableDeals(), ["random", t("Any shuffle")], ...oneOffDeals()];
  const form = ask(t("New game"), t("verb|Deal"), variant, deals, [...Object.values(extras).flat(), noRecord], async (body, deal) => {
    if (deal === "winnable") body.winnable = true;
    if (deal === "seed") body.seed = seed.value.trim();
    if (deal === "deal_text") body.deal_text = text.value;
    if (deal === "deal_number") body.deal_number = { source: source.value, number: number.value.trim() };
    const { id } = await dealWithoutWaiting(body);
    return `games/${id}`;
  });
  form.onchange = ({ target } = {}) => {
    const { deal } = form.elements;
    if (!target || target.name === "variant") {
      const programs = Object.entries(programsOf(form.elements.variant.value) ?? {});
      fill(source, programs.map(([value, name]) => new Option(name, value)));
      const option = deal.querySelector("[value=deal_number]");
      option.hidden = option.disabled = !programs.length;
      if (option.disabled && option.selected) deal.selectedIndex = 0;
    }
    for (const [name, fields] of Object.entries(extras)) {
      for (const each of fields) each.hidden = each.lastChild.disabled = name !== deal.value;
    }
    noRecord.hidden = !(deal.value in extras);
    if (target !== deal) return;
    form.querySelector("[required]:enabled")?.focus();
    noRecord.scrollIntoView({ block: "nearest" });
  };
  form.onchange();
  offerHand(form);
}

/** With no connection, the form gives a deal in hand, and says which in place of its choices. */
function offerHand(form) {
  const askServer = form.onsubmit;
  function update() {
    if (!form.isConnected) return connection.removeEventListener("change", update);
    const deals = connection.isStalled ? inHand(form.elements.variant.value) : [];
    const [next] = deals;
    form.noValidate = Boolean(next);
    form.onsubmit = next ? takeFromHand : askServer;
    const words = next
      ? [element("b", {}, joined(t("{count, plural, one {# deal} other {# deals}} in hand", { count: deals.length }), describeDeal(next))), t("Other choices need a connection.")]
      : t("This device has no deal of this game in hand, so a new one needs a connection.");
    fill(byId("in-hand"), connection.isStalled && words);
    if (!connection.isStalled && byId("new-game-error").textContent === t("The server is not answering.")) fill(byId("new-game-error"));
  }
  function takeFromHand(event) {
    event.preventDefault();
    const game = dealFromHand(form.elements.variant.value);
    if (!game) return update(); // Another tab took the last.
    form.parentElement.close();
    goTo(`games/${game.id}`);
  }
  connection.addEventListener("change", update);
  form.addEventListener("change", update);
  update();
}

export function askForChallenge(variant) {
  if (!offered().length) return sayNoneOffered();
  const ranking = select("rank_by", [["moves", t("Moves")], ["seconds", t("Time")], ["score", t("Score")]]);
  ask(t("Challenge a friend"), t("Get the link"), variant, winnableDeals(), [field(t("Ranked by"), ranking)], async (body) => {
    const made = await post("challenges", { ...body, rank_by: ranking.value }, { pace: SEARCH });
    return `challenges/${made.id}`;
  });
}

/** `create(body, deal)` gives the path of what it made. The form remembers the player's choices for each game. */
function ask(title, action, variant, deals, extras, create) {
  // A fresh form, since a deal that was cancelled may still hold the last one busy, or be refused in it.
  const [dialog, form] = [byId("new-game-dialog"), byId("new-game-form").cloneNode(true)];
  dialog.replaceChildren(Object.assign(form, { ariaBusy: null, noValidate: false }));
  fill(byId("in-hand"));
  const last = memory.get("choices") ?? {};
  const dealChoice = select("deal", deals);
  const isOneOff = () => oneOffDeals().some(([deal]) => deal === dealChoice.value);
  const chosen = () => ({ variant: form.elements.variant.value });

  function showOptions() {
    const values = last[chosen().variant] ?? {};
    const { name, rules } = variantOf(chosen());
    fill(byId("chosen-game"), name);
    fill(byId("chosen-rules"), rules.map((rule) => element("li", {}, rule)));
    fill(byId("options"), variantOf(chosen()).options.map((option) => optionField(chosen(), option, values[option.name])));
    if (!isOneOff()) dealChoice.selectedIndex = Math.max(deals.findIndex(([deal]) => deal === last.deals?.[chosen().variant]), 0);
  }
  function tile(each) {
    const checked = each.id === proposed(variant);
    const radio = element("input", { type: "radio", name: "variant", value: each.id, checked, autofocus: checked, onchange: showOptions });
    return element("label", {}, radio, picture(each), each.name);
  }
  fill(byId("variants"), gamePicker(tile, [variantOf({ variant: proposed(variant) }), ...recentGames()]));
  showOptions();
  fill(byId("deal"), field(t("Deal"), dealChoice, t("Easy, medium and hard deals are winnable too.")), extras);
  byId("new-game-title").textContent = title;
  byId("new-game-submit").textContent = action;
  const error = fill(byId("new-game-error"));

  forget();
  dialog.onclose = forget;
  form.onsubmit = (event) =>
    submitForm(event, error, async () => {
      const [options, deal, game] = [readOptions(form, variantOf(chosen())), dealChoice.value, chosen().variant];
      memory.set("choices", { ...last, [game]: options, deals: { ...last.deals, ...(!isOneOff() && { [game]: deal }) } });
      await openOnceMade(create({ variant: game, options, ...(DIFFICULTIES.includes(deal) && { difficulty: deal }) }, deal));
    });
  dialog.showModal();
  return form;
}

function optionField(deal, option, value) {
  const name = `option-${option.name}`;
  const choices = option.values.map((each) => [JSON.stringify(each), each === null ? t("No limit") : termOf("choice", String(each)).text]);
  // For such an option null is a value of its own, so leaving it out needs another choice.
  const mayBeLeftOut = option.values.includes(null);
  if (mayBeLeftOut) choices.unshift(["", t("Usual")]);
  else value ??= option.default;
  const control =
    option.type === "boolean" ? element("input", { name, type: "checkbox", checked: value }) : select(name, choices, JSON.stringify(value));
  return field(option.title ?? option.name, control, optionHelp(deal, option));
}

function readOptions(form, variant) {
  const given = variant.options.flatMap(({ name, type }) => {
    const control = form.elements[`option-${name}`];
    if (type === "boolean") return [[name, control.checked]];
    return control.value ? [[name, JSON.parse(control.value)]] : [];
  });
  return Object.fromEntries(given);
}
