// Follows the hints to the end in each game on standard input, a line each, and prints a line of what happened.

import { createInterface } from "node:readline";
import { deal } from "../../service/web/static/rules/index.js";

const MOST_HINTS = 2000;

for await (const line of createInterface({ input: process.stdin })) {
  const { game: dealt, events, positions } = JSON.parse(line);
  const [game, hints] = [deal(dealt, events), []];
  while (hints.length < MOST_HINTS) {
    const before = process.cpuUsage();
    const hint = await game.hint({ positions });
    const { user, system } = process.cpuUsage(before);
    hints.push({ ...hint, seconds: (user + system) / 1e6 });
    if (!hint.move) break;
    game.move(hint.move);
  }
  console.log(JSON.stringify({ hints, status: game.view().status, events: game.events }));
}
