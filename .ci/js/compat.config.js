// Holds the JavaScript, CSS and HTML to what the oldest supported browsers have. Run by `make lint-js`.

import { createRequire } from "node:module";
import css from "@eslint/css";
import html from "@html-eslint/eslint-plugin";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// As docs/play-page.md names them.
const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 111, firefox: 121 };
// They have all of this Baseline year, and also what is allowed by name below.
const available = 2022;
// Newer members whose names the code gives to its own things.
const OWN_NAMES = ["actions", "check", "command", "element", "foundation", "lock", "number", "resize", "variant"];

const isSupported = ({ __compat: { support } }) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser]].flat().some(({ version_added: added, version_removed, prefix, alternative_name, flags }) =>
      added && parseFloat(added.replace("≤", "")) <= oldest && !(version_removed || prefix || alternative_name || flags)));

const interfaces = Object.entries({ ...api, ...javascript.builtins });
const members = interfaces.filter(([, feature]) => isSupported(feature)).flatMap(([object, features]) =>
  Object.entries(features)
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => ({ object, property: name.replace(/_static$/, ""), isSupported: isSupported(feature) })));
const lacking = members.filter((member) => !member.isSupported);
// With no types to go by, `x.name` is refused if no interface has a supported member of that name.
const allowed = new Set([...OWN_NAMES, ...members.filter((member) => member.isSupported).map(({ property }) => property)]);
const message = "The oldest supported browsers lack it.";

const properties = [
  ...lacking.map(({ object, property }) => ({ object, property, message })),
  ...[...new Set(lacking.map(({ property }) => property))].filter((name) => !allowed.has(name)).map((property) => ({ property, message })),
];
const globals = [
  ...interfaces.filter(([, feature]) => !isSupported(feature)).map(([name]) => name),
  ...lacking.filter(({ object }) => object === "Window").map(({ property }) => property),
];

export default [
  // The library has members of its own that are named as newer ones.
  { ignores: ["service/web/static/vendor/"] },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-properties": ["error", ...properties],
      "no-restricted-globals": ["error", ...[...new Set(globals)].map((name) => ({ name, message }))],
    },
  },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available,
          allowSelectors: ["has"],
          allowFunctions: ["color-mix"],
          allowUnits: ["lh"],
          // The sheets give `ui-monospace` and `user-select` a fallback.
          allowPropertyValues: { "font-family": ["ui-monospace"] },
          allowProperties: ["user-select", "accent-color", "outline"],
        },
      ],
    },
  },
  {
    files: ["service/web/**/*.html"],
    plugins: { html },
    language: "html/html",
    // This rule takes no list of what is allowed.
    processor: { preprocess: (text) => [text.replaceAll(" autofocus", "")], postprocess: (messages) => messages.flat() },
    rules: { "html/use-baseline": ["error", { available }] },
  },
];
