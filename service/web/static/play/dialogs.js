// The new-game form and the rules, both built from GET /v1/variants.

import { capitalised } from "../table/names.js";
import { byId, element } from "./elements.js";

function optionField(option, value) {
  const name = `option-${option.name}`;
  const control =
    option.type === "boolean"
      ? element("input", { name, type: "checkbox", checked: value })
      : element("select", { name }, ...option.values.map((each) => choice(each, each === value)));
  const title = element("span", {}, capitalised(option.name), element("small", {}, option.description));
  return element("label", {}, title, control);
}

function choice(value, selected) {
  const text = value === null ? "No limit" : capitalised(String(value));
  return element("option", { value: JSON.stringify(value), selected }, text);
}

/** Open the form, filled in like `current`. `onOrder` gets a body for POST /v1/games. */
export function askForGame(variants, current, onOrder) {
  const form = byId("new-game-form");
  const chosen = () => variants.find((variant) => variant.id === form.elements.variant.value);

  function showOptions() {
    const values = chosen().id === current?.variant ? current.options : {};
    const fields = chosen().options.map((option) =>
      optionField(option, option.name in values ? values[option.name] : option.default),
    );
    byId("options").replaceChildren(...fields);
  }

  const radios = variants.map(({ id, name }) => {
    const checked = id === (current?.variant ?? variants[0].id);
    const radio = element("input", { type: "radio", name: "variant", value: id, checked, onchange: showOptions });
    return element("label", {}, radio, name);
  });
  byId("variants").replaceChildren(...radios);
  showOptions();

  const { seed, winnable } = form.elements;
  seed.value = "";
  seed.oninput = () => (winnable.disabled = Boolean(seed.value.trim()));
  seed.oninput();
  form.onsubmit = () => {
    const options = chosen().options.map(({ name, type }) => {
      const control = form.elements[`option-${name}`];
      return [name, type === "boolean" ? control.checked : JSON.parse(control.value)];
    });
    const deal = winnable.disabled ? { seed: seed.value.trim() } : { winnable: winnable.checked };
    onOrder({ variant: chosen().id, options: Object.fromEntries(options), ...deal });
  };
  byId("cancel").onclick = () => byId("new-game-dialog").close();
  byId("new-game-dialog").showModal();
}

export function showRules(variant) {
  byId("rules-title").textContent = variant.name;
  byId("rules-text").replaceChildren(...variant.rules.map((rule) => element("li", {}, rule)));
  byId("rules-dialog").showModal();
}
