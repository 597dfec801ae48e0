// Calls the public API: keeps the token, and retries without ever applying a change twice.

import { memory } from "./memory.js";

const RETRY_DELAYS_MS = [300, 700, 1500, 3000, 5000];
const TIMEOUT_MS = 30_000;

export class Problem extends Error {
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
// crypto.randomUUID is missing on a page served over plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Api {
  constructor(onRetry) {
    this.onRetry = onRetry;
  }

  variants = () => this.#send("GET", "variants");
  stats = () => this.#send("GET", "stats");
  game = (id) => this.#send("GET", `games/${id}`);
  hint = (game, mode) => this.#send("GET", `games/${game.id}/hint?mode=${mode}`);

  change(game, action, body = {}) {
    const headers = { "If-Match": `"${game.version}"` };
    return this.#send("POST", `games/${game.id}/${action}`, body, headers);
  }

  async deal(order) {
    if (memory.get("token")) {
      try {
        return await this.#send("POST", "games", order);
      } catch (problem) {
        if (problem.code !== "unauthorized") throw problem;
      }
    }
    memory.set("token", (await this.#send("POST", "players", {})).token);
    return this.#send("POST", "games", order);
  }

  async #send(method, path, body, extraHeaders = {}) {
    const headers = { ...extraHeaders };
    if (memory.get("token")) headers.Authorization = `Bearer ${memory.get("token")}`;
    // One key for all the attempts: if only the reply was lost, the retry gets that reply.
    if (body) Object.assign(headers, { "Content-Type": "application/json", "Idempotency-Key": newKey() });

    for (const delay of [...RETRY_DELAYS_MS, null]) {
      const reply = await attempt(`v1/${path}`, { method, headers, body: JSON.stringify(body) });
      if (reply.ok) return reply.content;
      if (!reply.mayRetry || delay === null) throw new Problem(reply.content);
      this.onRetry();
      await pause(Math.max(delay, reply.retryAfter ?? 0));
    }
  }
}

async function attempt(url, request) {
  try {
    const reply = await fetch(url, { ...request, cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    const retryAfter = 1000 * Number(reply.headers.get("Retry-After"));
    const mayRetry = [429, 502, 503, 504].includes(reply.status) && !(retryAfter > TIMEOUT_MS);
    return { ok: reply.ok, content: await reply.json(), mayRetry, retryAfter };
  } catch {
    const detail = "The server cannot be reached. Your game is saved; try again in a moment.";
    return { ok: false, content: { code: "offline", detail }, mayRetry: true };
  }
}
