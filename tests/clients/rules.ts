// Gives the rules module replies as typed by openapi.yaml. It is compiled, and not run.
import { atTable, deal, translate } from "solitaire-rules";
import type { components } from "./solitaire.js";

type Schemas = components["schemas"];

export function useReplies(game: Schemas["Game"], history: Schemas["EventPage"], catalog: Schemas["Messages"], hint: Schemas["Hint"]) {
  const rules = deal(game, history.items);
  rules.move(game.legal_moves[0]);
  const sync: Schemas["SyncRequest"] = { from_version: 0, events: rules.events };
  return [sync, atTable(game), translate(catalog, hint.messages[0])];
}
