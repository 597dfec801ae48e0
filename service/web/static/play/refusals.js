// @ts-check
// Why cards that were tapped have nowhere to go. The rules refuse each place for a reason; this picks the one to tell.

import { Refusal } from "../rules/index.js";
import { inEnglish, variantOf } from "./catalog.js";
import { standing } from "./kept.js";

/** @import { Game } from "./kept.js" */

// The nearest miss first.
const TELLING = ["game_over", "wrong_source", "not_a_run", "not_a_stack", "no_room", "column_has_jack"];

/** @param {Game} game @param {{from: string, count?: number}} cards */
export function whyStuck({ id, piles, variant }, { from, count = 1 }) {
  const { apply } = standing(id);
  const { columns, foundations } = variantOf({ variant }).definition ?? {};
  // Where nothing is built on the columns, the one foundation is all that a card can be meant for.
  const kind = columns?.build === "none" && foundations?.build === "neighbours" ? "foundation" : "column";
  const refusals = piles.filter((pile) => pile.kind === kind && pile.id !== from).flatMap(({ id: to }) => {
    try {
      apply({ type: "move", move: { from, to, count } });
      return [];
    } catch (refusal) {
      if (refusal instanceof Refusal) return [refusal];
      throw refusal;
    }
  });
  const telling = TELLING.map((name) => refusals.find(({ code, reason }) => [code, reason].includes(name))).find(Boolean);
  if (telling) return inEnglish(telling.messages);
  if (kind === "foundation" && refusals.length) return inEnglish(refusals[0].messages);
  // These go on, after a semicolon, to say what one column holds.
  const need = refusals.map(({ messages }) => inEnglish(messages)).find((text) => / needs .*;/.test(text));
  return need ? `${need.split(";")[0]}, and there is none.` : "Those cards have no place to go.";
}
