// Calls the public API. It keeps the token, and retries until the server answers without ever
// applying a change twice.

import { memory } from "./memory.js";
import { Problem } from "./problem.js";

const RETRY_DELAYS_MS = [300, 700, 1500, 3000, 5000];
const LONGEST_RETRY_AFTER_MS = 30_000;
// How long until the player is told of a silence, and until the request is sent again.
const QUICK = { patience: 2000, timeout: 10_000 };
export const SEARCH = { patience: 6000, timeout: 30_000 };

// A proxy's answers to a request that is too large. Its other errors mean that the server is out of reach.
const TOO_LARGE = [400, 413, 414, 431];

/** It `isStalled` while some request is overdue, and also `isDown` if that one has failed. Fires "change" when either does. */
export const connection = Object.assign(new EventTarget(), { isStalled: false, isDown: false });
const overdue = new Map();
let reads = new AbortController();

/** Settles as `request` does, or gives undefined once the connection is in that `state`. The request goes on. */
export async function unlessStalled(request, state = "isStalled") {
  const waiting = new AbortController();
  const stalled = new Promise((resolve) => {
    const check = () => connection[state] && resolve();
    connection.addEventListener("change", check, { signal: waiting.signal });
    check();
  });
  return Promise.race([request, stalled]).finally(() => waiting.abort());
}

/** Reads that are under way fail with an AbortError. Changes go on. */
export function cancelReads() {
  reads.abort();
  reads = new AbortController();
}

export const get = (path, options) => send("GET", path, { signal: reads.signal, ...options });
export const post = (path, body = {}, options) => send("POST", path, { body, ...options });
export const patch = (path, body) => send("PATCH", path, { body });
export const remove = (path, options) => send("DELETE", path, options);

/** Null if there is no such thing. */
export async function find(path, options) {
  try {
    return await get(path, options);
  } catch (problem) {
    if (problem.code === "not_found") return null;
    throw problem;
  }
}

export function pageOf(path, query, cursor, options) {
  return get(`${path}?${new URLSearchParams({ ...query, ...(cursor && { cursor }) })}`, options);
}

export async function allOf(path, options) {
  const items = [];
  let cursor;
  do {
    const page = await pageOf(path, { limit: 500 }, cursor, options);
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}

async function playersToken() {
  if (!memory.get("token")) {
    const { token } = await post("players", {}, { isAnonymous: true });
    // Another tab may have started a player meanwhile.
    if (!memory.get("token")) memory.set("token", token);
  }
  return memory.get("token");
}

// crypto.randomUUID is missing on a page served over plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * A request that `checksCode` is `unauthorized` for a wrong code too, which says nothing of the token.
 * One that `isQuiet` is tried once, and never counts as overdue.
 */
async function send(method, path, { body, version, key = newKey(), signal, isAnonymous, checksCode, isQuiet, pace = QUICK } = {}) {
  const headers = {};
  if (!isAnonymous) headers.Authorization = `Bearer ${await playersToken()}`;
  if (version !== undefined) headers["If-Match"] = `"${version}"`;
  // One key for all the attempts: if only the reply was lost, the retry gets that reply.
  if (body) Object.assign(headers, { "Content-Type": "application/json", "Idempotency-Key": key });

  const request = { method, headers, body: JSON.stringify(body), cache: "no-store" };
  const timer = setTimeout(() => isQuiet || setOverdue(request, overdue.get(request) ?? "slow"), pace.patience);
  try {
    for (let failures = 0; ; failures++) {
      const reply = await attempt(`v2/${path}`, request, pace.timeout, signal);
      signal?.throwIfAborted();
      if (reply.ok) return reply.content;
      if (!reply.mayRetry || isQuiet) throw new Problem(reply.content, !isAnonymous && !checksCode);
      if (failures || overdue.has(request) || !navigator.onLine) setOverdue(request, "failed");
      await waitToRetry(Math.max(RETRY_DELAYS_MS[failures] ?? RETRY_DELAYS_MS.at(-1), reply.retryAfter ?? 0), signal);
    }
  } finally {
    clearTimeout(timer);
    setOverdue(request, null);
  }
}

async function attempt(url, request, timeout, signal) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), timeout);
  try {
    const reply = await fetch(url, { ...request, signal: AbortSignal.any([limit.signal, signal ?? limit.signal]) });
    const { ok, status, headers } = reply;
    if (ok) return { ok, content: status === 204 ? null : await reply.json() };
    const retryAfter = 1000 * Number(headers.get("Retry-After")) || 0;
    if (!headers.get("Content-Type")?.includes("problem+json")) {
      return { content: { detail: `The server answered with error ${status}.` }, mayRetry: !TOO_LARGE.includes(status) };
    }
    const mayRetry = [429, 503].includes(status) && retryAfter <= LONGEST_RETRY_AFTER_MS;
    return { content: await reply.json(), mayRetry, retryAfter };
  } catch {
    return { content: { detail: "The server is not answering." }, mayRetry: true };
  } finally {
    clearTimeout(timer);
  }
}

/** The wait ends early if the network comes back, or the read is cancelled. */
async function waitToRetry(milliseconds, signal) {
  const waiting = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { signal: waiting.signal });
    signal?.addEventListener("abort", resolve, { signal: waiting.signal });
  });
  waiting.abort();
}

function setOverdue(request, state) {
  if (state) overdue.set(request, state);
  else overdue.delete(request);
  const [isStalled, isDown] = [overdue.size > 0, [...overdue.values()].includes("failed")];
  if (connection.isStalled === isStalled && connection.isDown === isDown) return;
  Object.assign(connection, { isStalled, isDown });
  connection.dispatchEvent(new Event("change"));
}
