// A TypeScript user of the rules module. `make lint-js` checks it, and nothing runs it.

import { Refusal, UNKNOWN, VARIANTS, atTable, deal, translate } from "../../service/web/static/rules/index.js";
import type { Catalog, Deal, Effect, GameEvent, Reply } from "../../service/web/static/rules/index.js";

export function playOffline(dealt: Deal, saved: GameEvent[], catalog: Catalog): Effect[] | string | null {
  if (!VARIANTS.includes(dealt.variant)) return null;
  const game = deal(dealt, saved);
  try {
    const { events, played } = game.view().can_finish ? game.finish() : game.move({ from: "stock", to: "auto" });
    saved.push(...events);
    return played.flatMap((move) => move.effects);
  } catch (error) {
    if (error instanceof Refusal) return translate(catalog, error.messages[0]);
    throw error;
  }
}

export function showsANewCard(reply: Reply): boolean {
  const seen = atTable(reply, { stock: null });
  return seen.move(seen.view().legal_moves[0]).played[0].cards.includes(UNKNOWN);
}

export function mistakes(dealt: Deal, reply: Reply, event: GameEvent): unknown[] {
  return [
    // @ts-expect-error A deal needs its deck.
    deal({ variant: "klondike" }),
    // @ts-expect-error A move needs its target.
    deal(dealt).move({ from: "stock" }),
    // @ts-expect-error There is no such status.
    deal(dealt).view().status === "drawn",
    // @ts-expect-error Not every game has a score.
    deal(dealt).view().score.toFixed(),
    // @ts-expect-error Without the deck there is no undo.
    atTable(reply).undo(),
    // @ts-expect-error Only a move has one.
    event.move,
  ];
}
