"""What the vectors leave out: the module's defaults, its bad input, and its packaging."""

import re
import subprocess

from service.engine.goals import Goal
from service.games import VARIANTS, new_game
from tests.support.player import DRAW, deal, ok, sign_in
from tests.support.reference import ROOT, create_body, played, rows
from tests.support.rules import MODULE, evaluate, install_packed, needs_node

pytestmark = needs_node

KLONDIKE = {"variant": "klondike", "deck": new_game("klondike", seed=1).deal.deck}


def test_it_exports_what_it_declares_and_knows_every_game():
    declarations = (MODULE / "index.d.ts").read_text()
    declared = re.findall(r"^export (?:const|function|class) (\w+)", declarations, re.MULTILINE)
    assert evaluate("return [Object.keys(rules), rules.VARIANTS]") == [
        sorted(declared),
        [*VARIANTS],
    ]


def test_options_that_are_left_out_mean_what_they_do_to_the_server(player):
    bodies = [{"variant": variant} for variant in VARIANTS] + [
        {"variant": "klondike", "options": {"scoring": "vegas", **more}}
        for more in ({}, {"draw": 1}, {"passes": None})
    ]
    games = [ok(player.post("/v2/games", json={**body, "offline": True})) for body in bodies]
    deals = [body | {"deck": game["deck"]} for body, game in zip(bodies, games, strict=True)]
    views = evaluate("return given.map((each) => rules.deal(each).view())", deals)
    assert [game | view for game, view in zip(games, views, strict=True)] == games


def test_a_game_goes_on_from_the_servers_history(player):
    path = deal(player, offline=True)
    for route, body in [("moves", DRAW)] * 3 + [
        ("undo", {}),
        ("restart", {}),
        ("redo", {"steps": 2}),
    ]:
        ok(player.post(f"{path}/{route}", json=body))
    game, history = ok(player.get(path)), ok(player.get(f"{path}/history"))["items"]
    view = evaluate("return rules.deal(...given).view()", [game, history])
    assert (game | view, view["version"]) == (game, 6)


def test_a_mistake_of_the_programs_names_its_field_and_changes_nothing():
    mistakes = {
        "rules.deal({ ...given, variant: 'gulf' })": "variant",
        "rules.deal({ ...given, definition: {} })": "definition.columns.sizes",
        "rules.deal({ ...given, definition: { columns: { sizes: [52] } } })": (
            "definition.columns.build"
        ),
        "rules.deal({ ...given, variant: 'canfield', options: { draw: 2 } })": "options.draw",
        "rules.deal({ ...given, deck: null })": "deck",
        "rules.deal({ ...given, deck: given.deck.slice(1) })": "deck",
        "rules.deal({ ...given, deck: given.deck.map(() => 'AS') })": "deck",
        "rules.deal({ ...given, options: { draw: 2 } })": "options.draw",
        "rules.deal({ ...given, options: { passes: 0 } })": "options.passes",
        "rules.deal(given, [{ type: 'shuffle' }])": "type",
        "rules.deal(given, [{ type: 'move' }])": "move",
        "game.move({ from: 'constructor', to: 'auto' })": "from",
        "game.move({ from: 'stock' })": "to",
        "game.move({ from: 'stock', to: 'waste', count: '3' })": "count",
        "game.undo(0)": "steps",
        "game.redo(1.5)": "steps",
        "rules.atTable({ ...given, ...game.view() }, { stock: ['AS'] })": "stock",
    }
    calls = ", ".join(f"() => {call}" for call in mistakes)
    script = f"""
        const game = rules.deal(given);
        return [{calls}].map((call) => {{
            try {{ call(); }} catch (error) {{
                const [field] = error.message.split(": ");
                return [error instanceof rules.Refusal, error.code, field, game.events];
            }}
        }});
    """
    expected = [[True, "invalid_request", field, []] for field in mistakes.values()]
    assert evaluate(script, KLONDIKE) == expected


def test_what_goes_in_and_comes_out_is_the_callers_own():
    script = """
        function wreck(value) {
            for (const key of Object.keys(Object(value) === value ? value : {})) {
                wreck(value[key]);
                value[key] = null;
            }
            return value;
        }
        return [(value) => value, wreck].map((treat) => {
            const dealt = structuredClone(given);
            const draw = { from: "stock", to: "waste", count: 3 };
            const game = rules.deal(dealt);
            const reply = { ...structuredClone(given), ...game.view() };
            const seen = rules.atTable(reply);
            const changes = [game.move(draw), game.undo(), game.redo(), seen.move(draw)];
            treat([dealt, draw, reply, changes, game.view(), game.events, seen.view()]);
            return [game.view(), seen.view(), game.restart(), game.view(), game.events];
        });
    """
    untouched, wrecked = evaluate(script, KLONDIKE)
    assert wrecked == untouched


def test_a_game_replayed_from_the_cards_seen_has_the_outlook_of_its_deck():
    script = """
        return given.map(({ moves, ...dealt }) => {
            const game = rules.deal(dealt);
            const [start, tops, line] = [{ ...dealt, ...game.view() }, {}, []];
            return moves.flatMap((request, index) => {
                const [move] = game.move(request).played;
                line.push(move);
                for (const { type, from, cards } of move.effects) {
                    if (type === "turn_up" || from === "stock") (tops[from] ??= []).push(...cards);
                }
                if (index < moves.length - 8) return [];
                const seen = rules.atTable(start, { tops });
                seen.replay(line);
                return [[{ ...seen.view(), ...seen.outlook() }, game.view()]];
            });
        }).flat();
    """
    endings = {(row["variant"], row["about"]): row for row in rows("games")}
    games = [
        {**create_body(row), "deck": played(row).deal.deck}
        for (_, about), row in endings.items()
        if about in ("a win", "a dead end")
    ]
    pairs = evaluate(script, games)
    for seen, whole in pairs:
        if any(pile["face_down"] for pile in whole["piles"]) and not seen["safe_moves"]:
            whole |= {"safe_moves": [], "can_finish": seen["can_finish"] and whole["can_finish"]}
        assert seen.items() <= whole.items()
    assert {seen["status"] for seen, _ in pairs} == {"playing", "won", "lost"}
    assert any(seen["can_finish"] for seen, _ in pairs)


def test_a_key_that_the_catalog_lacks_has_no_sentence():
    script = "return [rules.translate({ items: [], terms: [] }, { key: 'game.new', params: {} })]"
    assert evaluate(script) == [None]


def test_the_example_runs_with_the_module_as_a_package(tmp_path, live_server):
    install_packed(tmp_path)
    page = (ROOT / "docs" / "client-rules.md").read_text()
    (example,) = re.findall(r"```js\n(.*?)```", page, re.DOTALL)
    program = example.replace("http://127.0.0.1:8000", live_server.url)
    (tmp_path / "play.mjs").write_text(f"{program}\nconsole.log(dealt.id, dealt.token);")
    *printed, last = subprocess.check_output(
        ["node", "play.mjs"], cwd=tmp_path, text=True
    ).splitlines()
    assert printed == re.findall(r"console\.log.*// (.*)", example)
    game_id, token = last.split()
    assert ok(sign_in(live_server.url, token).get(f"/v2/games/{game_id}"))["version"] == 3


def test_a_goal_is_put_in_the_same_words_as_the_server_s():
    goals = [Goal(1), Goal(2, "7", 0, 90), Goal(1, "Q"), Goal(9, max_moves=1), Goal(max_moves=99)]
    said = evaluate("return given.map(rules.goalMessages)", [goal.written for goal in goals])
    assert said == [
        [{"key": key, "params": params} for key, params, _ in g.messages] for g in goals
    ]
