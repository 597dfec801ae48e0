"""The module's hints, held to the server's rules, verdicts and sentences."""

import random
from itertools import count

from service.cli.vector_decks import orderly_deck
from service.engine.messages import SHARED, Message
from service.engine.moves import Move
from service.engine.solver import never
from service.games import new_game
from tests.support.claims import check_hint, turn
from tests.support.definitions import random_game
from tests.support.every_game import CODED
from tests.support.player import ok
from tests.support.rules import as_offline, evaluate, follow_hints, needs_node

pytestmark = needs_node


def wandered(game, moves):
    chance = random.Random(moves)
    for _ in range(moves):
        if game.status == "playing" and game.legal_moves():
            game.move(chance.choice(game.legal_moves()))
    return game


def check(game, followed):
    """Plays the hints by the server's rules. Returns the first one's verdict."""
    *hints, last = followed["hints"]
    assert last["move"] is None, "the hints did not end"
    first = followed["hints"][0]["verdict"]
    verdict, _ = game.deal.solver.search(game.position, never, 3)
    assert {verdict, first} != {"winnable", "unwinnable"}
    templates = SHARED.templates | game.table.messages.templates
    position, turns = game.position.copy(), []
    for number, hint in enumerate(hints):
        for said in hint["messages"]:
            assert said["params"].keys() == templates[said["key"]].kinds.keys()
            named = {said["params"].get(name) for name in ("card", "other", "partner", "onto")}
            assert named - {None} <= {c for cards in game.table.cards.values() for c in cards}
        if hint["verdict"] == "winnable":
            assert hint["moves_to_win"] == len(hints) - number
        game.move(move := Move(*hint["move"].values()))
        turns.append(turn(position, move))
    assert game.status == followed["status"]
    assert (game.status == "won") == (last["verdict"] == "winnable")
    assert game.status == "won" or "winnable" not in [hint["verdict"] for hint in hints]
    if hasattr(game.table, "rules") and not game.deal.goal:
        for number, hint in enumerate(hints):
            said = [Message(**each, text=each["key"]) for each in hint["messages"]]
            check_hint(said[hint["verdict"] == "unwinnable" :], turns[number:])
    return first


def verdicts(games, positions):
    return [check(*each) for each in zip(games, follow_hints(games, positions), strict=True)]


def winnable(variant):
    games = (wandered(new_game(variant, seed=seed), 1) for seed in count(2))
    return next(it for it in games if it.deal.solver.search(it.position, never, 2)[1])


def test_following_the_hints_wins_each_game():
    assert set(verdicts([*map(winnable, CODED)], None)) == {"winnable"}


def test_verdicts_and_reasons_are_true_and_hints_end_in_any_definition(seeds=range(16)):
    games = []
    for seed in seeds:
        game = random_game(seed)
        deck = orderly_deck(game.table, random.Random(seed)) if seed % 4 else game.deal.deck
        games.append(wandered(new_game(game.deal.variant, deck=deck), 2 * seed))
    assert set(verdicts(games, 1500)) == {"winnable", "unwinnable", "unknown"}


def test_a_game_whose_stock_is_spent_is_proved_lost():
    games = [new_game(variant, seed="1") for variant in ("pyramid", "tripeaks", "golf")]
    for game in games:
        while game.table.stock_size > 2 or game.table.redeals_left:
            game.move(game.table.stock_move())
    assert set(verdicts(games, 20_000)) == {"unwinnable"}


def test_hints_aim_at_the_goal():
    goals = [
        ("klondike", {"cards": 1, "rank": "2", "max_moves": 40}),
        ("klondike", {"score": 50}),
        ("tripeaks", {"score": 40, "max_moves": 25}),
        ("pyramid", {"cards": 8}),
        ("sleeping-jacks", {"cards": 8}),
        ("tripeaks", {"cards": 8, "max_moves": 8}),
    ]
    games = [new_game(variant, seed="2", goal=goal) for variant, goal in goals]
    assert verdicts(games, 100_000) == ["winnable"] * 5 + ["unwinnable"]


def test_allow_is_kept_and_only_the_next_event_is_hinted():
    script = """
        const answers = [];
        for (const [game, hints] of [[0, "none"], [0, "fair"], [1, "fair"]]) {
            const asked = rules.deal({ ...given[game], allow: { hints } }).hint();
            const answer = await asked.catch((refusal) => refusal);
            answers.push(answer.verdict ?? [answer.code, answer.messages[0].key]);
        }
        const game = rules.deal(given[1]);
        game.move((await game.hint()).move);
        game.undo();
        return [answers, rules.deal(given[1], game.events).events.map((it) => it.hinted)];
    """
    deals = [as_offline(new_game(name, seed="2"))["game"] for name in ("klondike", "freecell")]
    refusals = [["hints_disabled", f"game.{key}"] for key in ("no_hints", "fair_hints_only")]
    assert evaluate(script, deals) == [[*refusals, "winnable"], [True, None]]


def test_the_servers_line_needs_no_search_and_a_false_one_is_ignored(player):
    body = {"variant": "tripeaks", "winnable": True, "offline": True}
    dealt = ok(player.post("/v2/games", json=body))
    script = """
        const ask = (game) => game.hint({ positions: 1 });
        const solution = given.solution.slice(0, -1);
        const { verdict } = await ask(rules.deal({ ...given, solution }));
        for (const events = []; ; ) {
            const game = rules.deal(given, events);
            const { move } = await ask(game);
            if (!move) return [verdict, events];
            events.push(...game.move(move).events);
        }
    """
    verdict, events = evaluate(script, dealt)
    assert (verdict, [event["move"] for event in events]) == ("unknown", dealt["solution"])
    sent = {"from_version": 0, "events": events}
    synced = ok(player.post(f"/v2/games/{dealt['id']}/events", json=sent))
    assert (synced["status"], synced["hints_used"]) == ("won", len(events))


def test_timers_run_while_it_thinks():
    script = """
        let ticks = 0;
        const timer = setInterval(() => ticks++);
        await rules.deal(given).hint({ positions: 20000 });
        clearInterval(timer);
        return ticks;
    """
    assert evaluate(script, as_offline(new_game("spider", seed="1", options={"suits": 4}))["game"])
