// @ts-check
// The deal on the table: what it is called, and playing it again.

import { sentences, t } from "../table/words.js";
import { connection, get } from "./api.js";
import { describeDeal, joined, variantOf } from "./catalog.js";
import { practise } from "./challenges.js";
import { byId, copyable, element, fill, note, paragraph } from "./elements.js";
import { confirmed, say } from "./frame.js";
import { playLevel } from "./levels.js";
import { dealGame, exportOf, numberOf, openOnceMade } from "./new-game.js";

/**
 * @typedef {object} Dealt
 * @property {string} id
 * @property {string} variant
 * @property {object} options
 * @property {object} allow
 * @property {string | null} [pack_id]
 * @property {number | null} [level]
 * @property {string | null} seed
 * @property {string | null} challenge_id
 * @property {boolean} deal_is_secret
 * @property {boolean} can_undo
 */

/** @param {Dealt} game */
export const describeGame = (game) => joined(/** @type {any} */ (variantOf(game)).name, describeDeal(game));

/** @param {Dealt} game */
const whySecret = (game) => (game.challenge_id ? t("This deal is secret until its challenge closes for everyone.") : t("This deal is secret until you win or resign."));

/** @type {(id: string) => Promise<string[]>} */
const deckOf = async (id) => (await get(`games/${id}/export`)).deck;

/** @param {Dealt} game */
async function nameOf(game) {
  const number = numberOf(game);
  /** @type {(title: string, value: string, choice: string) => Node[]} */
  const named = (title, value, choice) => [
    element("h3", {}, title),
    copyable(title, value, t("Copy")),
    note(t("Anyone gets the same cards with New game, “{choice}”.", { choice })),
  ];
  if (game.deal_is_secret) return paragraph(sentences(whySecret(game), t("Its seed will then be here.")));
  if (number) return named(t("{program} number", { program: number.program }), number.number, t("Deal number"));
  if (game.seed !== null) return named(t("Seed"), game.seed, t("From a seed"));
  return named(t("Cards"), (await deckOf(game.id)).join(" "), t("Pasted"));
}

/** @param {Dealt} game */
export async function showDeal(game) {
  fill(byId("deal-text"), note(describeGame(game)), await nameOf(game));
  /** @type {HTMLDialogElement} */ (byId("deal-dialog")).showModal();
}

/** @param {Dealt} game */
export async function playAgain(game) {
  const question = t("Play this deal again?");
  if (connection.isStalled) {
    say(t("Dealing it again needs a connection."));
  } else if (game.level) {
    await playLevel(game);
  } else if (game.challenge_id) {
    if (await confirmed(question, t("It will be practice, which is not ranked and counts for no record."), t("Practise"))) await practise(game.challenge_id);
  } else if (game.deal_is_secret) {
    const restart = { label: t("Restart"), run: () => byId("restart")?.click() };
    say(sentences(whySecret(game), game.can_undo && t("Until then you can restart it.")), /** @type {any} */ (game.can_undo && restart));
  } else if (await confirmed(question, t("You have seen its cards, so the new game counts for no record."), t("Play again"))) {
    await openOnceMade(dealAgain(game));
  }
}

/** @param {Dealt} game */
async function dealAgain(game) {
  const again = await dealGame({ ...(await exportOf(game)), allow: game.allow, moves: [] });
  return `games/${again.id}`;
}
