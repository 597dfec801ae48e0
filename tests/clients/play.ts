// Wins the named games by following hints, through types generated from openapi.yaml.
import createClient from "openapi-fetch";
import type { paths } from "./solitaire.js";

const api = createClient<paths>({ baseUrl: process.argv[2] });
const offer = await api.GET("/v2/variants");
const query = { mode: offer.data?.hint_modes[0] };

for (const { id: variant } of offer.data?.items ?? []) {
  if (!process.argv.includes(variant)) continue;
  const created = await api.POST("/v2/games", { body: { variant, winnable: true } });
  if (created.error) throw new Error(created.error.detail);
  let game = created.data;
  const headers = { Authorization: `Bearer ${game.token}` };
  const path = { id: game.id };

  while (game.status !== "won") {
    const hint = await api.GET("/v2/games/{id}/hint", { headers, params: { path, query } });
    if (!hint.data?.move) throw new Error(JSON.stringify(hint.error ?? hint.data));
    const header = { "If-Match": `"${game.version}"`, "Idempotency-Key": `move ${game.version}` };
    const moved = await api.POST("/v2/games/{id}/moves", { headers, params: { path, header }, body: hint.data.move });
    if (moved.error) throw new Error(moved.error.detail);
    game = moved.data;
  }
  console.log(game.variant, game.status);
}
