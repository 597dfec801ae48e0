// Calls the public API. It keeps the token, and retries until the server answers without ever
// applying a change twice.

import { memory } from "./memory.js";
import { Problem } from "./problem.js";

const RETRY_DELAYS_MS = [300, 700, 1500, 3000, 5000];
const LONGEST_RETRY_AFTER_MS = 30_000;
// How long until the player is told of a silence, and until the request is sent again.
const QUICK = { patience: 2000, timeout: 10_000 };
export const SEARCH = { patience: 6000, timeout: 30_000 };

/** Fires "change" when `isStalled` does: some request is overdue, or is being retried. */
export const connection = Object.assign(new EventTarget(), { isStalled: false });
const overdue = new Set();
let reads = new AbortController();

/** Settles as `request` does, or gives undefined once the connection is stalled. The request goes on. */
export async function unlessStalled(request) {
  const waiting = new AbortController();
  const stalled = new Promise((resolve) => {
    const check = () => connection.isStalled && resolve();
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
  const timer = setTimeout(() => setOverdue(request, !isQuiet), pace.patience);
  try {
    for (let failures = 0; ; failures++) {
      const reply = await attempt(`v2/${path}`, request, pace.timeout, signal);
      signal?.throwIfAborted();
      if (reply.ok) return reply.content;
      if (!reply.mayRetry || isQuiet) throw new Problem(reply.content, !isAnonymous && !checksCode);
      if (failures || !navigator.onLine) setOverdue(request, true);
      await waitToRetry(Math.max(RETRY_DELAYS_MS[failures] ?? RETRY_DELAYS_MS.at(-1), reply.retryAfter ?? 0), signal);
    }
  } finally {
    clearTimeout(timer);
    setOverdue(request, false);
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
    const mayRetry = [429, 502, 503, 504].includes(status) && retryAfter <= LONGEST_RETRY_AFTER_MS;
    // A proxy's refusal need not be JSON.
    const content = await reply.json().catch(() => ({ detail: `The server answered with error ${status}.` }));
    return { content, mayRetry, retryAfter };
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

function setOverdue(request, isOverdue) {
  if (isOverdue) overdue.add(request);
  else overdue.delete(request);
  if (connection.isStalled === overdue.size > 0) return;
  connection.isStalled = overdue.size > 0;
  connection.dispatchEvent(new Event("change"));
}
