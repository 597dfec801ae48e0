// Run from the top folder, by `make lint-js`.

import js from "@eslint/js";
import globals from "globals";

// Written before these checks. Add nothing to this list.
const UNCHECKED = [
  "service/admin/static/viewer.js",
  "service/web/static/play/{account,api,arrows,catalog,challenges,elements,frame,game}.js",
  "service/web/static/play/{gestures,input,main,memory,my-games,new-game,review,rules,status}.js",
  "service/web/static/table/{faces,graph,layout,motion,names,table}.js",
];

// tsc passes over a file that lacks the comment.
const optsIn = {
  create: (context) => ({
    Program() {
      if (context.sourceCode.lines[0] !== "// @ts-check") {
        context.report({ loc: { line: 1, column: 0 }, message: "Start with // @ts-check." });
      }
    },
  }),
};

export default [
  { ignores: [...UNCHECKED, "service/web/static/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    plugins: { types: { rules: { "ts-check": optsIn } } },
    rules: { "types/ts-check": "error" },
  },
];
