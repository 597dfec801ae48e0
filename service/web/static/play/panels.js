// Everything around the table: the counters, the buttons, the message line and the ending.

import { cardName, countOf } from "../table/names.js";
import { byId, element } from "./elements.js";

const ENDINGS = {
  won: (game) => ["You won!", countOf(game.move_count, "move") + (game.score === null ? "." : `, score ${game.score}.`)],
  lost: () => ["No way forward", "No move that is left makes progress."],
  resigned: () => ["Resigned", "This game was given up."],
};

/** Show a message, with an optional button: {label, run}. */
export function say(text, action = null) {
  byId("message").textContent = text;
  Object.assign(byId("offer"), { hidden: !action, textContent: action?.label ?? "", onclick: action?.run });
}

export function showGame(game, variant, hintModes) {
  const isOver = ["won", "resigned"].includes(game.status);
  document.body.dataset.variant = game.variant;
  document.body.dataset.status = game.status;
  byId("game-id").textContent = game.id;
  byId("title").textContent = document.title = variant.name;
  const counters = { Moves: game.move_count, Score: game.score, Redeals: game.redeals_left };
  byId("counters").replaceChildren(
    ...Object.entries(counters)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", { id: name.toLowerCase() }, value))),
  );
  byId("undo").disabled = byId("restart").disabled = !game.can_undo;
  byId("redo").disabled = !game.can_redo;
  const isPerfectAllowed = hintModes.includes("perfect");
  byId("hint").disabled = byId("fair-hint").disabled = isOver;
  byId("hint").hidden = !isPerfectAllowed;
  byId("fair-hint").hidden = !hintModes.includes("fair") || (isPerfectAllowed && !variant.hides_cards);

  const [headline, summary] = ENDINGS[game.status]?.(game) ?? ["", ""];
  byId("ending").hidden = !headline;
  byId("ending-title").textContent = headline;
  byId("ending-summary").textContent = summary;
  byId("ending-record").textContent = "";
  byId("way-back").hidden = game.status !== "lost" || !isPerfectAllowed;
}

export function showRecord({ played, won }) {
  if (played) byId("ending-record").textContent = `You have won ${won} of ${countOf(played, "random deal")}.`;
}

/** Tell a screen reader what the others have just seen. */
export function announce({ played = [], undone = [] }, table) {
  const sentences = played.slice(-1).flatMap((move) => [
    move.to === "stock"
      ? "Waste turned over."
      : `${cardName(move.cards.at(move.from === "stock" ? -1 : 0))} to ${table.piles.get(move.to).label}.`,
    ...(move.turned_up ? [`Turned up the ${cardName(move.turned_up)}.`] : []),
    ...move.pillows.map(({ card }) => `Made the ${cardName(card)}.`),
  ]);
  if (undone.length) sentences.push(`Took back ${countOf(undone.length, "move")}.`);
  byId("announcement").textContent = sentences.join(" ");
}
