// The form that deals a game or makes a challenge. It is built from GET /v2/variants.

import { capitalised } from "../table/names.js";
import { post, SEARCH } from "./api.js";
import { catalog, optionHelp, optionTitle, variantOf } from "./catalog.js";
import { byId, element, field, fill, select, submitForm } from "./elements.js";
import { goTo } from "./frame.js";
import { memory } from "./memory.js";

const DIFFICULTIES = ["easy", "medium", "hard"];
const WINNABLE_DEALS = [["winnable", "Winnable"], ...DIFFICULTIES.map((level) => [level, capitalised(level)])];
const OTHER_DEALS = [["random", "Any shuffle"], ["seed", "From a seed"], ["deal_text", "Pasted"]];
const RANKINGS = [["moves", "Moves"], ["seconds", "Time"], ["score", "Score"]];

export const dealGame = (body) => post("games", body, { pace: SEARCH });

export function askForGame(variant) {
  const seed = element("input", { name: "seed", required: true, maxLength: 200, autocomplete: "off", autocapitalize: "off" });
  const text = element("textarea", { name: "deal_text", required: true, rows: 3, spellcheck: false });
  const extras = [
    field("Seed", seed, "The same seed always gives the same deal."),
    field("Cards", text, "A list such as QD, 2C, 10H, or another program's board."),
  ];
  const form = ask("New game", "Deal", variant, [...WINNABLE_DEALS, ...OTHER_DEALS], extras, async (body, deal) => {
    if (deal === "winnable") body.winnable = true;
    if (deal === "seed") body.seed = seed.value.trim();
    if (deal === "deal_text") body.deal_text = text.value;
    return `games/${(await dealGame(body)).id}`;
  });
  form.elements.deal.onchange = () => {
    for (const control of [seed, text]) {
      control.disabled = control.parentElement.hidden = control.name !== form.elements.deal.value;
    }
    form.querySelector("[required]:enabled")?.focus();
  };
  form.elements.deal.onchange();
}

export function askForChallenge(variant) {
  const ranking = select("rank_by", RANKINGS);
  ask("Challenge a friend", "Get the link", variant, WINNABLE_DEALS, [field("Ranked by", ranking)], async (body) => {
    const made = await post("challenges", { ...body, rank_by: ranking.value }, { pace: SEARCH });
    return `challenges/${made.id}`;
  });
}

/** `create(body, deal)` gives the path of what it made. The form remembers the player's choices for each game. */
function ask(title, action, variant, deals, extras, create) {
  const [dialog, form] = [byId("new-game-dialog"), byId("new-game-form")];
  const last = memory.get("choices") ?? {};
  const dealChoice = select("deal", deals);
  const isOneOff = () => ["seed", "deal_text"].includes(dealChoice.value);
  const chosen = () => ({ variant: form.elements.variant.value });

  function showOptions() {
    const values = last[chosen().variant] ?? {};
    fill(byId("options"), variantOf(chosen()).options.map((option) => optionField(chosen(), option, values[option.name])));
    if (!isOneOff()) dealChoice.selectedIndex = Math.max(deals.findIndex(([deal]) => deal === last.deals?.[chosen().variant]), 0);
  }
  const radios = catalog.variants.map(({ id, name }) => {
    const checked = id === (variant ?? catalog.variants[0].id);
    return element("label", {}, element("input", { type: "radio", name: "variant", value: id, checked, onchange: showOptions }), name);
  });
  fill(byId("variants"), radios);
  showOptions();
  fill(byId("deal"), field("Deal", dealChoice, "Easy, medium and hard deals are winnable too."), extras);
  byId("new-game-title").textContent = title;
  byId("new-game-submit").textContent = action;
  byId("new-game-error").textContent = "";

  form.onsubmit = (event) =>
    submitForm(event, byId("new-game-error"), async () => {
      const options = readOptions(form, variantOf(chosen()));
      const deal = dealChoice.value;
      const path = await create({ ...chosen(), options, ...(DIFFICULTIES.includes(deal) && { difficulty: deal }) }, deal);
      const kept = { ...last.deals, ...(!isOneOff() && { [chosen().variant]: deal }) };
      memory.set("choices", { ...last, [chosen().variant]: options, deals: kept });
      if (dialog.open) goTo(path);
    });
  dialog.showModal();
  return form;
}

function optionField(deal, option, value) {
  const name = `option-${option.name}`;
  const choices = option.values.map((each) => [JSON.stringify(each), each === null ? "No limit" : capitalised(String(each))]);
  // For such an option null is a value of its own, so leaving it out needs another choice.
  const mayBeLeftOut = option.values.includes(null);
  if (mayBeLeftOut) choices.unshift(["", "Usual"]);
  else value ??= option.default;
  const control =
    option.type === "boolean" ? element("input", { name, type: "checkbox", checked: value }) : select(name, choices, JSON.stringify(value));
  return field(optionTitle(deal, option.name), control, optionHelp(deal, option));
}

function readOptions(form, variant) {
  const given = variant.options.flatMap(({ name, type }) => {
    const control = form.elements[`option-${name}`];
    if (type === "boolean") return [[name, control.checked]];
    return control.value ? [[name, JSON.parse(control.value)]] : [];
  });
  return Object.fromEntries(given);
}
