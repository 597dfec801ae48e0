// @ts-check
// Sends each game's changes, in order. Sending one twice is harmless, so any tab may.

import { allOf, find, get, post } from "./api.js";
import { forget, keep, kept, standing, unsent, waitingIds } from "./kept.js";
import { memory } from "./memory.js";
import { pastOf } from "./past.js";
import { Problem } from "./problem.js";

/** @import { Game, Kept, Unsent } from "./kept.js" */
/** @typedef {{id: string, game: Game, code: string, message: string}} Loss `game` is as it stood on this device. */

const EVENTS_AT_ONCE = 500;
const RETRY_MS = 30_000;
const OTHER_TAB_MS = 5000;
const GONE = "not_found";
// No retry would help with these.
const FINAL = [GONE, "stale_version", "illegal_move", "game_over", "nothing_to_undo", "nothing_to_redo", "cannot_finish", "undo_disabled", "invalid_request"];

/** Fires "change", with a `detail` of {id, reply}, when what is kept or unsent changes. */
export const news = new EventTarget();
/** @param {string} id @param {Game} [reply] */
const tell = (id, reply) => news.dispatchEvent(new CustomEvent("change", { detail: { id, reply } }));

/** @type {Map<string, Promise<void>>} */
const sending = new Map();
let retry = 0;

/** Resolves when nothing of the game is left to send. @param {string} id */
export function send(id) {
  const sent = sending.get(id) ?? drain(id);
  sending.set(id, sent);
  return sent;
}

/** Resolves once each game is sent or refused. A refusal is reported on its own, as an unhandled one. */
export async function sendAll() {
  await Promise.all(waitingIds().map((id) => new Promise((resolve) => send(id).finally(() => resolve(null)))));
}

/** @param {string} id */
async function drain(id) {
  await null; // So that changes made together go together.
  try {
    while (unsent(id).length) await sendNext(/** @type {Kept} */ (kept(id)), unsent(id));
  } finally {
    sending.delete(id);
  }
}

/** @param {Kept} held @param {Unsent[]} changes */
async function sendNext({ game: { id, offline }, events: known }, changes) {
  const [{ type, move, steps, version, key, at }] = changes;
  const madeAt = Date.parse(at) - (memory.get("serverAhead") ?? 0);
  const events = changes.slice(0, EVENTS_AT_ONCE).map((change) => ({ ...bare(change), at: change.at, hinted: change.hinted }));
  try {
    const reply = offline
      ? await post(`games/${id}/events`, { from_version: version, events })
      : await post(`games/${id}/${move ? "moves" : type}`, move ?? { steps }, { version, key, madeAt });
    await take(reply, [...known, ...events.map(bare)]);
  } catch (problem) {
    if (!(problem instanceof Problem) || problem.isUnknownPlayer) throw problem;
    // A whole game is worth keeping until the player has made room for it.
    if (FINAL.includes(problem.code ?? "") || (problem.code === "history_full" && !offline)) return giveUp(id, problem);
    clearTimeout(retry);
    retry = setTimeout(sendAll, RETRY_MS);
    throw problem;
  }
}

/** @param {Kept["events"][0]} event */
const bare = ({ type, move, steps }) => ({ type, move, steps });

/** Keep a reply, unless another tab has got further. @param {Game} reply @param {Kept["events"]} known */
async function take(reply, known) {
  const [events, past] = [await eventsOf(reply, known), await pastOf(reply, kept(reply.id))];
  if (reply.version < (kept(reply.id)?.game.version ?? Infinity)) return;
  keep(reply, events, past);
  tell(reply.id, reply);
}

/** Undo needs an offline game's whole history. @param {Game} game @param {Kept["events"]} known */
async function eventsOf({ id, offline, version }, known) {
  if (!offline) return [];
  if (known.length === version) return known;
  /** @type {Kept["events"]} */
  const history = await allOf(`games/${id}/history`, { signal: null });
  return history.slice(0, version).map(bare);
}

/** Send what waits, and then keep the game as the server has it. @param {string} id */
export async function refresh(id) {
  // A game that is held opens even if the server cannot take its changes, or give it.
  await Promise.allSettled([send(id)]);
  /** @type {Game | undefined} */
  const latest = await get(`games/${id}`).catch((problem) => {
    if (problem.code === GONE && !unsent(id).length) forget(id);
    if (!kept(id) || !problem.isRefusal) throw problem;
  });
  if (!latest) return;
  const [events, past] = [await eventsOf(latest, kept(id)?.events ?? []), await pastOf(latest, kept(id))];
  if (unsent(id).length || latest.version < (kept(id)?.game.version ?? 0)) return;
  keep(latest, events, past);
  tell(id);
}

/** The server's game stands. The loss is stored until the player has been told. @param {string} id @param {Problem} problem */
async function giveUp(id, { code = "", message }) {
  /** @type {Game | null} */
  const latest = code === GONE ? null : await find(`games/${id}`, { signal: null });
  const [events, past] = latest ? [await eventsOf(latest, []), await pastOf(latest)] : [];
  if (!unsent(id).length) return;
  const { game, awaitsWin } = standing(id);
  memory.set(`loss.${id}`, { id, game: awaitsWin ? { ...game, status: "won" } : game, code: latest ? code : GONE, message });
  forget(id);
  if (latest) keep(latest, events, past);
  tell(id);
}

/** Those that the player has not been told of. @returns {Loss[]} */
export const losses = () => memory.namesFrom("loss.").map(memory.get);
/** @param {Loss} loss */
export const acknowledge = ({ id }) => memory.set(`loss.${id}`, null);

window.addEventListener("storage", ({ key }) => {
  const [, id] = key?.match(/\.(?:kept|unsent|loss)\.([^.]+)/) ?? [];
  if (!id) return;
  tell(id);
  // The tab that made a change may be closed before it can send it.
  if (unsent(id).length) setTimeout(() => send(id), OTHER_TAB_MS);
});
