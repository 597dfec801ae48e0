import random
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from service.engine.cards import card_name
from service.games import new_game
from service.hints import analysis
from tests.support.player import DRAW, deal, follow_hints, ok, problem, sign_in
from tests.support.processes import wait_until
from tests.support.reference import create_body, row_about, rows


@pytest.fixture
def app(make_app):
    return make_app(search_seconds=20)


def follow(client, path, moves=1000):
    """Make the hinted moves, checking that each brings the win one nearer."""
    left = None
    for _ in range(moves):
        hint = ok(client.get(f"{path}/hint"))
        assert hint["verdict"] == "winnable"
        assert left is None or hint["moves_to_win"] == left - 1
        left = hint["moves_to_win"]
        if hint["move"] is None:
            break
        ok(
            client.post(
                f"{path}/moves", json=hint["move"], headers={"If-Match": f'"{hint["version"]}"'}
            )
        )
    return ok(client.get(path))


@pytest.mark.parametrize(
    ("variant", "options"),
    [("klondike", {}), ("klondike", {"draw": 1, "passes": 2}), ("sleeping-jacks", {"hard": True})],
)
def test_hints_win_a_winnable_deal_across_workers(live_server, variant, options):
    player = sign_in(live_server.url)
    player.headers["Connection"] = "close"  # So that either worker may take the next request.
    assert follow(player, deal(player, variant, options=options, winnable=True))["status"] == "won"


@pytest.mark.both_databases
def test_a_restarted_server_follows_the_line_without_searching(make_app, player, monkeypatch):
    path = deal(player, seed=1)
    follow(player, path, 10)
    ok(player.post(f"{path}/undo", json={"steps": 4}))
    monkeypatch.delattr(analysis, "decide")
    assert follow(sign_in(make_app(), player.token), path)["status"] == "won"


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
def test_hints_win_after_straying_and_undoing(player, variant):
    path, chooser = deal(player, variant, seed=3), random.Random(1)
    for _ in range(4):
        game = follow(player, path, 4)
        for _ in range(3):
            if game["legal_moves"]:
                game = ok(player.post(f"{path}/moves", json=chooser.choice(game["legal_moves"])))
        if steps := ok(player.get(f"{path}/hint"))["undos_to_winnable"]:
            ok(player.post(f"{path}/undo", json={"steps": steps}))
    assert follow(player, path)["status"] == "won"


@pytest.mark.parametrize(("variant", "seed"), [("klondike", "4"), ("sleeping-jacks", "2")])
def test_a_lost_game_says_when_it_went_wrong(player, variant, seed):
    row = next(
        r
        for r in rows("games")
        if (r["variant"], r["status"], r["seed"]) == (variant, "lost", seed)
    )
    path = deal(player, **create_body(row))
    hint = ok(player.get(f"{path}/hint"))
    steps = hint["undos_to_winnable"]
    assert (hint["verdict"], hint["move"], hint["moves_to_win"]) == ("unwinnable", None, None)
    assert f"went wrong {steps} move" in hint["explanation"]
    for _ in range(steps - 1):
        ok(player.post(f"{path}/undo"))
    assert ok(player.get(f"{path}/hint"))["undos_to_winnable"] == 1
    ok(player.post(f"{path}/undo"))
    assert follow(player, path)["status"] == "won"


def test_an_impossible_deal_has_no_way_back_and_its_hints_end(player):
    path = deal(player, seed=2)
    while (hint := ok(player.get(f"{path}/hint")))["move"]:
        assert (hint["verdict"], hint["undos_to_winnable"]) == ("unwinnable", None)
        game = ok(player.post(f"{path}/moves", json=hint["move"]))
        assert game["version"] < 300
    assert game["status"] == "lost"
    assert ok(player.get(f"{path}/solution")) == {"verdict": "unwinnable", "moves": []}


def test_running_out_of_budget_still_gives_a_move(make_app):
    player = sign_in(make_app(search_seconds=0.001))
    hint = ok(player.get(f"{deal(player, seed=854)}/hint"))
    assert (hint["verdict"], hint["moves_to_win"], hint["move"] is None) == ("unknown", None, False)


def test_an_explanation_names_no_unseen_card(player):
    path, game, seen = deal(player, seed=4), new_game("klondike", seed=4), set()
    while (hint := ok(player.get(f"{path}/hint")))["move"]:
        seen.update(card for pile in game.piles() for card in pile.cards)
        assert not [
            c for c in game.deal.deck if c not in seen and card_name(c) in hint["explanation"]
        ]
        player.post(f"{path}/moves", json=hint["move"])
        game.move(*hint["move"].values())
    assert game.status == "won"


def test_a_solution_waits_for_the_deal_to_be_open(player):
    path = deal(player, winnable=True)
    player.post(f"{path}/moves", json=DRAW)
    assert problem(player.get(f"{path}/solution")) == (409, "deal_is_secret")
    seed = ok(player.post(f"{path}/resign"))["seed"]
    moves = ok(player.get(f"{path}/solution?version=0"))["moves"]
    assert ok(player.get(deal(player, seed=seed, moves=moves)))["status"] == "won"
    assert problem(player.get(f"{path}/solution?version=3")) == (422, "invalid_request")


def test_a_won_game_needs_no_more_moves(player):
    path = deal(player, **create_body(row_about("a win")))
    assert ok(player.get(f"{path}/solution")) == {"verdict": "winnable", "moves": []}
    assert ok(player.get(f"{path}/hint"))["moves_to_win"] == 0


def test_a_saturated_solver_refuses_searches_and_still_serves_moves(make_app, player, monkeypatch):
    following, started, release = deal(player, winnable=True), [], threading.Event()
    player = sign_in(make_app(searches=1, search_seconds=0.2), player.token)
    path, others = deal(player, seed=1), [f"{deal(player, seed=n)}/hint" for n in (2, 3, 4)]
    real = analysis.decide

    def held(*arguments):
        started.append(True)
        release.wait(60)
        return real(*arguments)

    monkeypatch.setattr(analysis, "decide", held)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(player.get, f"{path}/hint")
        wait_until(lambda: started)
        refusals = list(pool.map(player.get, others))
        moved, hinted = player.post(f"{path}/moves", json=DRAW), player.get(f"{following}/hint")
        player.delete(path)  # The search must not trip over this.
        release.set()
    assert {(*problem(reply), reply.headers["Retry-After"]) for reply in refusals} == {
        (503, "unavailable", "1")
    }
    assert (moved.status_code, hinted.status_code, first.result().status_code) == (200, 200, 404)


@pytest.mark.both_databases
def test_an_unknown_verdict_is_not_searched_for_again(make_app, monkeypatch):
    # One that waited for half its budget is forgotten, and a busy machine stalls for milliseconds.
    player = sign_in(make_app(search_seconds=0.3))
    path = deal(player, seed=854)
    first = ok(player.get(f"{path}/hint"))
    monkeypatch.delattr(analysis, "decide")
    assert (first["verdict"], ok(player.get(f"{path}/hint"))) == ("unknown", first)


def test_no_hint_suggests_an_undo_that_cannot_help(player):
    hopeless = deal(player, seed=2)
    follow_hints(player, hopeless)
    final = deal(player, **create_body(row_about("a dead end")), allow={"undo": False})
    for path in (f"{hopeless}/hint", f"{final}/hint", f"{final}/hint?mode=fair"):
        said = ok(player.get(path))["explanation"]
        assert ("Undo" in said, said.endswith("Start a new game.")) == (False, True)


def test_a_lost_vegas_game_is_played_for_the_most_cards(make_app, player, monkeypatch):
    options, scores = {"scoring": "vegas", "draw": 1}, []
    for seed in (2, 6):
        path = deal(player, seed=seed, options=options)
        plain = new_game("klondike", seed=seed, options=options)
        assert ok(player.get(f"{path}/hint"))["verdict"] == "unwinnable"
        with monkeypatch.context() as patch:
            patch.setattr(plain.deal.variant.solver, "best_line", None)  # One search is enough.
            game = follow_hints(sign_in(make_app(), player.token), path)
        while move := plain.deal.variant.coach.advise(plain.tables()).move:
            plain.move(move)
        scores.append(game["score"] - plain.table.score)
    assert min(scores) >= 0 < sum(scores)


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
def test_a_deal_of_a_difficulty_is_winnable(player, variant):
    path = deal(player, variant, difficulty=" Hard")
    assert (ok(player.get(path))["difficulty"], ok(player.get(f"{path}/hint"))["verdict"]) == (
        "hard",
        "winnable",
    )
    for clash in ({"seed": 1}, {"winnable": False}, {"difficulty": "evil"}):
        reply = player.post("/v2/games", json={"variant": variant, "difficulty": "easy", **clash})
        assert problem(reply) == (422, "invalid_request")


@pytest.mark.parametrize(("variant", "mode"), [("freecell", "perfect"), ("spider", "fair")])
def test_a_hint_that_takes_the_last_move_back_says_so(player, variant, mode):
    def spread(game):
        """Whichever cell or column holds them."""
        return sorted((pile["kind"], pile["face_down"], pile["cards"]) for pile in game["piles"])

    outcomes = set()
    for seed, turn in product(range(4, 12), range(12)):
        if turn == 0:
            path, chooser = deal(player, variant, seed=seed), random.Random(1)
            before = ok(player.get(path))
        ok(player.post(f"{path}/moves", json=chooser.choice(before["legal_moves"])))
        hint = ok(player.get(f"{path}/hint", params={"mode": mode}))
        after = ok(player.post(f"{path}/moves", json=hint["move"]))
        is_back = spread(after) == spread(before)
        assert hint["explanation"].endswith("That takes your last move back.") == is_back
        outcomes.add(is_back)
        if len(outcomes) == 2:
            return
        before = after
    raise AssertionError(f"Every hint came out {outcomes}")
