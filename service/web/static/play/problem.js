// @ts-check
// A request that was turned down, and why, in a player's words.

import { language, locale, said, sentences, t } from "../table/words.js";

/** @typedef {{field: string, message: string}} FieldError */
/**
 * @typedef {object} Refusal
 * @property {string} detail
 * @property {string} [code]
 * @property {string} [reason]
 * @property {number} [status] Only the server gives it. Any other `detail` is a player's sentence already.
 * @property {import("../rules/index.js").Message[]} [messages]
 * @property {FieldError[]} [errors]
 * @property {number} [retry_after]
 * @property {string} [request_id]
 */

const misunderstood = () => t("The server did not understand that. Reload the page and try again.");

/** Where the page has more to say than the refusal's `messages`. @type {Record<string, (refusal: Refusal) => string>} */
const BY_CODE = {
  challenge_closed: () => t("This challenge has closed. You can still practise it."),
  history_full: ({ messages }) =>
    messages?.[0].key === "game.too_many_games"
      ? t("Your account holds as much play as this server keeps for one player.")
      : t("This game has no room for another move. You can still resign it."),
  internal_error: ({ request_id: id }) => t("Something went wrong on our side. If it happens again, write to us and quote {id}.", { id }),
  invalid_request: ({ errors = [], messages = [] }) => said(messages) || sentences(...new Set(errors.map(aboutField))),
  not_found: () => t("That is no longer on the server."),
  rate_limited: ({ retry_after: seconds = 60 }) =>
    t("That was too many tries. Try again in {count, plural, one {# minute} other {# minutes}}.", { count: Math.ceil(seconds / 60) }),
  sign_in_required: () => t("This challenge is for players who have signed in, which you cannot do on this page."),
  too_large: () => t("That is far too long."),
};

/** Where the server's account of a pasted deal is meant for a programmer. @returns {[RegExp, string][]} */
const faultsOfCards = () => [
  [/^This is empty/, t("Paste the deal's cards first.")],
  [/^Longer than/, t("That is far too long for a deal.")],
  [/deal_number/, t("That looks like a deal's number, not its cards. Choose “Deal number”, if this game has it.")],
  [/do not lie as dealt/, t("That is a game in progress. Paste the cards as they were first dealt.")],
  [/JSON\. (It is not valid|It has no list|".*" must hold)/, t("That deal is cut short or damaged. Copy all of it again.")],
  [/^Must be/, t("That text has characters that cannot be read. Copy it again.")],
];

/** @param {string} message */
function aboutCards(message) {
  const known = faultsOfCards().find(([pattern]) => pattern.test(message))?.[1];
  // The rest of the server's account is in English only.
  if (!known && !/^en\b/.test(language)) return t("That is not a deal of this game. Check that it has each of the game's cards, and no others.");
  /** @type {(card: string, rank: string, suit: string) => string} */
  const asPrinted = (_, rank, suit) => rank.replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(suit)];
  /** @param {string} list */
  const shortened = (list) => {
    const cards = list.split(", ");
    return cards.length > 8 ? `${cards.slice(0, 6).join(", ")} and ${cards.length - 6} more` : list;
  };
  return (
    known ??
    message
      .replace(/^This looks like .*?\. /, "")
      .replace(/Give each of the (\d+) cards once\./, "This game needs exactly its $1 cards.")
      .replace(/(?<=[:,] )([A2-9TJQK])([CDHS])(?=[,.])/g, asPrinted)
      .replace(/(?<=: )[^.:]+/g, shortened)
  );
}

/** @param {FieldError} error */
function aboutField({ field, message }) {
  const [least, most] = message.match(/\d+/g) ?? [];
  if (field === "deal_text") return aboutCards(message);
  if (field === "deal_number.number") {
    if (!most) return t("That is too long for a deal's number.");
    if (most.length > 10) return t("That program's deals have a whole number of up to {count} digits.", { count: most.length });
    return t("That program's deals have a whole number from {least} to {most}.", { least, most: Number(most).toLocaleString(locale) });
  }
  if (field === "seed") return least ? t("A seed can have up to {count} characters.", { count: Number(least) }) : t("That seed has a hidden character. Type it afresh.");
  if (field === "link_code") return t("That is not a code. One looks like K7M4X-PD9RC.");
  if (field === "rank_by") return t("This game has no score. Rank it by moves or time.");
  if (field.startsWith("options")) return t("Those rules do not go together. Choose others.");
  return field === "date" || field === "month" ? t("There is no such day.") : misunderstood();
}

/** An operator's game may have few winnable deals, or none. @param {Refusal} refusal */
export const lacksWinnableDeal = ({ reason }) => reason === "no_winnable_deal";

/** @param {Refusal} refusal */
function inWords(refusal) {
  if (lacksWinnableDeal(refusal)) return t("The server found no winnable deal of this game. You can still play any shuffle of it.");
  return BY_CODE[refusal.code ?? ""]?.(refusal) || said(refusal.messages ?? []) || (refusal.messages ? refusal.detail : misunderstood());
}

export class Problem extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal, hadToken = false) {
    const { code = "", detail, reason, status } = refusal;
    super(status ? inWords(refusal) : detail);
    this.code = refusal.code;
    this.reason = reason;
    this.lacksWinnableDeal = lacksWinnableDeal(refusal);
    this.isUnknownPlayer = code === "unauthorized" && hadToken;
    this.isRefusal = !this.isUnknownPlayer;
  }
}
