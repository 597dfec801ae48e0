// Calls the public API. It keeps the token, and retries until the server answers without ever
// applying a change twice.

import { t } from "../table/words.js";
import { memory } from "./memory.js";
import { lacksWinnableDeal, Problem } from "./problem.js";

const RETRY_DELAYS_MS = [300, 700, 1500, 3000, 5000];
const SEARCH_RETRIES = 2;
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
export const patch = (path, body, options) => send("PATCH", path, { body, ...options });
export const remove = (path, options) => send("DELETE", path, options);

/** For a player who has not said what kind of deal they want: a winnable one if the server finds one. */
export async function dealUnasked(body, options) {
  try {
    return await post("games", { ...body, winnable: true }, options);
  } catch (problem) {
    if (!problem.lacksWinnableDeal) throw problem;
    return post("games", { ...body, winnable: false }, options);
  }
}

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

const TOKEN_COOKIE = "device/token";
let isTokenDropped = false;
let cookieChanges = Promise.resolve();

/** Null drops it. Resolves once the cookie has followed, or failed to. */
export function setToken(token) {
  memory.set("token", token);
  memory.set("zone", null); // This player may not have been told it.
  isTokenDropped = !token;
  return updateCookie();
}

/** Safari erases storage after seven idle days, but not the server's cookies. Each copy renews the cookie. */
export function updateCookie() {
  function update() {
    const token = memory.get("token");
    if (!token && !isTokenDropped) return;
    const request = token ? { method: "PUT", headers: { Authorization: `Bearer ${token}` } } : { method: "DELETE" };
    return attempt(TOKEN_COOKIE, request, QUICK.timeout);
  }
  return (cookieChanges = cookieChanges.then(update));
}

/** Waits out an outage, or a new guest would take the old one's place in the cookie. */
async function tokenInCookie() {
  try {
    return (await send("POST", TOKEN_COOKIE, { prefix: "", isAnonymous: true })).token;
  } catch (problem) {
    if (problem.code === "bad_request") return null; // A proxy has removed `Origin`, so none was ever set.
    throw problem;
  }
}

// Browsers name others in their user agent too, so the first match counts.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, "Samsung Internet": /SamsungBrowser/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Chromebook: /CrOS/, Windows: /Windows/, Mac: /Macintosh/, Linux: /Linux/ };

/** Such as "Safari, iPhone", until the player gives another. */
export function deviceName() {
  const parts = [BROWSERS, SYSTEMS].flatMap((names) => Object.keys(names).find((name) => names[name].test(navigator.userAgent)) ?? []);
  return parts.join(", ") || undefined;
}

async function playersToken() {
  if (!memory.get("token")) {
    const recalled = !isTokenDropped && (await tokenInCookie());
    const token = recalled || memory.get("token") || (await post("players", { device: deviceName() }, { isAnonymous: true })).token;
    // Another tab may have started a player meanwhile.
    if (!memory.get("token")) setToken(token);
  }
  return memory.get("token");
}

// crypto.randomUUID is missing on a page served over plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * A request that `checksCode` is `unauthorized` for a wrong code too, which says nothing of the token.
 * One that `isQuiet` is tried once, and never counts as overdue.
 * `madeAt` is when the player made a change, by this device's clock.
 */
async function send(method, path, { prefix = "v2/", body, version, key = newKey(), madeAt, signal, isAnonymous, checksCode, isQuiet, pace = QUICK } = {}) {
  const headers = {};
  if (!isAnonymous) headers.Authorization = `Bearer ${await playersToken()}`;
  if (version !== undefined) headers["If-Match"] = `"${version}"`;
  // One key for all the attempts: if only the reply was lost, the retry gets that reply.
  if (body) Object.assign(headers, { "Content-Type": "application/json", "Idempotency-Key": key });

  const request = { method, headers, body: JSON.stringify(body), cache: "no-store" };
  const timer = setTimeout(() => isQuiet || setOverdue(request, overdue.get(request) ?? "slow"), pace.patience);
  try {
    for (let failures = 0; ; failures++) {
      if (madeAt) headers["Seconds-Ago"] = ((Date.now() - madeAt) / 1000).toFixed(1);
      const reply = await attempt(prefix + path, request, pace.timeout, signal);
      signal?.throwIfAborted();
      if (reply.ok) return reply.content;
      const wasFruitless = lacksWinnableDeal(reply.content);
      if (!reply.mayRetry || isQuiet || (wasFruitless && failures >= SEARCH_RETRIES)) throw new Problem(reply.content, !isAnonymous && !checksCode);
      if (!wasFruitless && (failures || overdue.has(request) || !navigator.onLine)) setOverdue(request, "failed");
      await waitToRetry(Math.max(RETRY_DELAYS_MS[failures] ?? RETRY_DELAYS_MS.at(-1), reply.retryAfter ?? 0), signal);
    }
  } finally {
    clearTimeout(timer);
    setOverdue(request, null);
  }
}

async function attempt(url, request, timeout, signal) {
  const limit = new AbortController();
  const abort = () => limit.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  try {
    signal?.throwIfAborted();
    const reply = await fetch(url, { ...request, signal: limit.signal });
    const { ok, status, headers } = reply;
    if (ok) return { ok, content: status === 204 ? null : await reply.json() };
    const retryAfter = 1000 * Number(headers.get("Retry-After")) || 0;
    if (!headers.get("Content-Type")?.includes("problem+json")) {
      return { content: { detail: t("The server answered with error {status}.", { status }) }, mayRetry: !TOO_LARGE.includes(status) };
    }
    const mayRetry = [429, 503].includes(status) && retryAfter <= LONGEST_RETRY_AFTER_MS;
    return { content: await reply.json(), mayRetry, retryAfter };
  } catch {
    return { content: { detail: t("The server is not answering.") }, mayRetry: true };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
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
