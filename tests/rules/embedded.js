// Holds the bundle, `Rules`, to the vectors in `cases`, and wins a game by its hints. It needs nothing of the engine's but `print`.

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

function same(ours, theirs, where) {
  const [one, other] = [ours, theirs].map((each) => JSON.stringify(each));
  if (one !== other && JSON.stringify(ours, sorted) !== JSON.stringify(theirs, sorted)) throw new Error(`${where}: ${one} is not ${other}`);
}

let calls = 0;
for (const vector of cases) {
  const game = Rules.deal(vector.game, vector.events);
  same(game.view(), vector.view, vector.name);
  for (const { call, body, change, view, refusal } of vector.steps) {
    calls += 1;
    try {
      same(game[call](call === "move" ? body : body.steps), change, vector.name);
      same(game.view(), view, vector.name);
    } catch (error) {
      if (!(error instanceof Rules.Refusal)) throw error;
      same({ code: error.code, reason: error.reason, messages: error.messages }, refusal, vector.name);
    }
  }
}

(async () => {
  const game = Rules.deal(cases.find(({ name }) => name === "freecell: a win").game);
  for (let hint; (hint = await game.hint()).move; ) game.move(hint.move);
  print(JSON.stringify({ calls, status: game.view().status }));
})();
