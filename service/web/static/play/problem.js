// @ts-check
// A request that was turned down, and why, in a player's words.

/** @typedef {{field: string, message: string}} FieldError */
/**
 * @typedef {object} Refusal
 * @property {string} detail
 * @property {string} [code]
 * @property {string} [reason]
 * @property {number} [status] Only the server gives it. Any other `detail` is a player's sentence already.
 * @property {{key: string}[]} [messages]
 * @property {FieldError[]} [errors]
 * @property {number} [retry_after]
 * @property {string} [request_id]
 */

const MISUNDERSTOOD = "The server did not understand that. Reload the page and try again.";
const NO_WINNABLE_DEAL = "The server found no winnable deal of this game. You can still play any shuffle of it.";

/** @type {Record<string, string | ((refusal: Refusal) => string)>} */
const BY_CODE = {
  already_entered: "You have had your one attempt at this challenge.",
  attempt_unfinished: "Win or resign your attempt first. Then you can practise this deal.",
  cannot_finish: "This game cannot finish itself from here.",
  challenge_closed: "This challenge has closed. You can still practise it.",
  deal_is_secret: "This deal is still secret.",
  game_not_over: "Win or resign this game first.",
  game_over: "This game is over.",
  hints_disabled: "That kind of hint is turned off.",
  history_full: ({ messages }) =>
    messages?.[0].key === "game.too_many_games"
      ? "Your account holds as much play as this server keeps for one player."
      : "This game has no room for another move. You can still resign it.",
  illegal_move: ({ detail }) => detail,
  internal_error: ({ request_id: id }) => `Something went wrong on our side. If it happens again, write to us and quote ${id}.`,
  invalid_request: ({ errors = [] }) => [...new Set(errors.map(aboutField))].join(" ") || MISUNDERSTOOD,
  last_token: "Without this device you would have no way back to your games.",
  not_a_guest: "You have signed in here, so these games cannot be moved to another account.",
  not_found: "That is no longer on the server.",
  not_offered: "This game is no longer on offer.",
  nothing_to_redo: "There are not that many moves to put back.",
  nothing_to_undo: "There are not that many moves to take back.",
  rate_limited: ({ retry_after: seconds = 60 }) =>
    `That was too many tries. Try again ${new Intl.RelativeTimeFormat("en").format(Math.ceil(seconds / 60), "minute")}.`,
  sign_in_required: "This challenge is for players who have signed in, which you cannot do on this page.",
  stale_version: "This game was played on elsewhere.",
  too_large: "That is far too long.",
  unauthorized: "This device is no longer linked to your account.",
  unavailable: "The server is busy. Try again shortly.",
  undo_disabled: "This game has no undo or restart.",
};

/** Where the server's account of a pasted deal is meant for a programmer. @type {[RegExp, string][]} */
const ABOUT_CARDS = [
  [/^This is empty/, "Paste the deal's cards first."],
  [/^Longer than/, "That is far too long for a deal."],
  [/deal_number/, "That looks like a deal's number, not its cards. Choose “Deal number”, if this game has it."],
  [/do not lie as dealt/, "That is a game in progress. Paste the cards as they were first dealt."],
  [/JSON\. (It is not valid|It has no list|".*" must hold)/, "That deal is cut short or damaged. Copy all of it again."],
  [/^Must be/, "That text has characters that cannot be read. Copy it again."],
];

/** @param {string} message */
function aboutCards(message) {
  const known = ABOUT_CARDS.find(([pattern]) => pattern.test(message))?.[1];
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
  if (field === "name" || field === "device") {
    if (message.includes("locked")) return "Your name was locked by the people who run this site.";
    if (most) return `A name can have up to ${most} characters.`;
    return message.includes("seen") ? "A name needs a letter or sign that can be seen." : "That name has a hidden character. Type it afresh.";
  }
  if (field === "deal_number.number") {
    if (!most) return "That is too long for a deal's number.";
    const range = most.length > 10 ? `of up to ${most.length} digits` : `from ${least} to ${Number(most).toLocaleString("en")}`;
    return `That program's deals have a whole number ${range}.`;
  }
  if (field === "seed") return least ? `A seed can have up to ${least} characters.` : "That seed has a hidden character. Type it afresh.";
  if (field === "link_code") return "That is not a code. One looks like K7M4X-PD9RC.";
  if (field === "rank_by") return `${message} Rank it by moves or time.`;
  if (field.startsWith("options")) return "Those rules do not go together. Choose others.";
  return field === "date" || field === "month" ? "There is no such day." : MISUNDERSTOOD;
}

/** An operator's game may have few winnable deals, or none. @param {Refusal} refusal */
export const lacksWinnableDeal = ({ reason }) => reason === "no_winnable_deal";

export class Problem extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal, hadToken = false) {
    const { code = "", detail, reason, status } = refusal;
    const known = lacksWinnableDeal(refusal) ? NO_WINNABLE_DEAL : BY_CODE[code];
    const words = status ? (known ?? MISUNDERSTOOD) : detail;
    super(typeof words === "string" ? words : words(refusal));
    this.code = refusal.code;
    this.reason = reason;
    this.lacksWinnableDeal = lacksWinnableDeal(refusal);
    this.isUnknownPlayer = code === "unauthorized" && hadToken;
    this.isRefusal = !this.isUnknownPlayer;
  }
}
