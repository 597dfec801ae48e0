// @ts-check
// Why cards that were tapped have nowhere to go. The rules refuse each place for a reason; this picks the one to tell.

import { Refusal } from "../rules/index.js";
import { said, t, termOf } from "../table/words.js";
import { variantOf } from "./catalog.js";
import { standing } from "./kept.js";

/** @import { Game } from "./kept.js" */

// The nearest miss first.
const TELLING = ["game_over", "wrong_source", "not_a_run", "not_a_stack", "no_room", "column_has_jack"];

/** A refusal that names what a card needs, told of every column at once. @param {import("../rules/index.js").Message} message */
function lackOf({ key, params }) {
  const values = { card: termOf("card", params.card), rank: termOf("rank", params.rank) };
  /** @type {Record<string, () => string>} */
  const lacks = {
    needs_black: () => t("The {card} needs a black {rank}, and there is none.", values),
    needs_red: () => t("The {card} needs a red {rank}, and there is none.", values),
    needs_rank: () => t("The {card} needs any {rank}, and there is none.", values),
    needs_same_suit: () => t("The {card} needs the {rank} of its suit, and there is none.", values),
    needs_other_suit: () => t("The {card} needs another suit's {rank}, and there is none.", values),
    needs_empty_column: () => t("The {card} needs an empty column, and there is none.", values),
    wrong_rank: () => t("The {card} needs its own rank, a Jack or an empty column, and there is none.", values),
    pillow_needs_jack: () => t("A pillow needs a Jack or an empty column, and there is none."),
  };
  return lacks[key.split(".")[1]]?.();
}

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
  if (telling) return said(telling.messages);
  if (kind === "foundation" && refusals.length) return said(refusals[0].messages);
  const need = refusals.flatMap(({ messages }) => messages).map(lackOf).find(Boolean);
  return need ?? said([{ key: "game.no_place", params: {} }]);
}
