// @ts-check
// The rules of the solitaire service, for browsers and Node. index.d.ts describes each export.

import { UNKNOWN as unknown } from "./cards.js";
import { Game } from "./game.js";
import { FreeCell } from "./games/freecell.js";
import { Klondike } from "./games/klondike.js";
import { Pyramid } from "./games/pyramid.js";
import { SleepingJacks } from "./games/sleeping-jacks.js";
import { Spider } from "./games/spider.js";
import { TriPeaks } from "./games/tripeaks.js";
import * as goals from "./goals.js";
import * as messages from "./messages.js";
import { SeenGame } from "./seen.js";
import { SHIPPED } from "./shipped.js";
import { Tableau } from "./tableau.js";

/** @import * as Declared from "./index.js" */

/** @type {Record<string, new (options: Declared.Options) => import("./table.js").Table>} */
const TABLES = {
  klondike: Klondike,
  "sleeping-jacks": SleepingJacks,
  freecell: FreeCell,
  spider: Spider,
  pyramid: Pyramid,
  tripeaks: TriPeaks,
};

/** @param {Declared.Deal | Declared.Reply} game */
function emptyTable({ variant, options, definition }) {
  if (definition) return new Tableau(definition, options ?? {});
  messages.oneOf("variant", variant, VARIANTS);
  const shipped = SHIPPED.find(({ id }) => id === variant);
  return shipped ? new Tableau(shipped, options ?? {}) : new TABLES[variant](options ?? {});
}

// One object, so that tsc holds all of it to the declarations.
/** @type {typeof Declared} */
const declared = {
  UNKNOWN: unknown,
  VARIANTS: Object.freeze([...Object.keys(TABLES), ...SHIPPED.map(({ id }) => id)]),
  Refusal: messages.Refusal,
  translate: messages.translate,
  goalMessages: goals.goalMessages,
  deal: (game, events = []) => new Game(emptyTable(game), game, events),
  atTable: (reply, seen = {}) => new SeenGame(emptyTable(reply), reply, seen),
};

export const { UNKNOWN, VARIANTS, Refusal, translate, goalMessages, deal, atTable } = declared;
