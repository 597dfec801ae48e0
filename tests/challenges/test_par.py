import pytest

from service.engine.cards import RANK
from service.games import new_game
from tests.support.player import deal, ok, play, winning_moves

# From an exhaustive search by another program.
DECK_WON_IN_41 = (
    "AH 2D JD 2H 9S 5D 8C 9C 4D 4H 3D AD 9D TH JH QH 3C KH TS TD QS 7S KD 7D TC 4C "
    "JS 2C 5C AS 7C 6C 9H 4S QC 2S 6H 6D 3S AC 8S KS KC QD 6S 7H 5S 8H 8D 3H 5H JC"
)
LEFT_COVERS = [3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27)]


def fewest_moves(deck):
    """Of TriPeaks: every set of places that can be left, after each draw in turn."""
    ranks = [RANK[card] for card in deck]
    covers = [3 << left for left in LEFT_COVERS] + [0] * 10
    takes = {top: [p for p in range(28) if (ranks[p] - top) % 13 in (1, 12)] for top in ranks}
    reached, draws = {2**28 - 1}, -1
    while 0 not in reached:
        draws += 1
        seen = {(left, ranks[28 + draws]) for left in reached}
        waiting = list(seen)
        while waiting:
            left, top = waiting.pop()
            for place in takes[top]:
                state = left ^ 1 << place, ranks[place]
                if left >> place & 1 and not left & covers[place] and state not in seen:
                    seen.add(state)
                    waiting.append(state)
        reached = {left for left, _ in seen}
    return 28 + draws


@pytest.fixture
def seen_by_admin(admin):
    def seen(challenge):
        shown = ok(admin.get(f"/v2/admin/challenges/{challenge['id']}"))
        return shown["par"], new_game("tripeaks", seed=shown["seed"]).deal

    return seen


def test_the_shortest_win_of_a_known_deck():
    game = new_game("tripeaks", deck=DECK_WON_IN_41.split())
    variant = game.deal.variant
    win = variant.solver.solve(game.position, lambda: False).moves
    shortest = variant.solver.shortest(game.position, win, lambda: False)
    assert len(win) > len(shortest) == 41
    assert game.deal.after(shortest).table.is_won()


def test_by_moves_or_time_the_par_of_every_kind_of_challenge_is_the_shortest_win(
    player, admin, seen_by_admin
):
    won = deal(player, "tripeaks", winnable=True)
    play(player, won, winning_moves(admin, won))
    for reply in (
        player.get("/v2/challenges/daily?variant=tripeaks"),
        player.post("/v2/challenges", json={"from_game": won.rpartition("/")[2]}),
        admin.post("/v2/admin/challenges", json={"variant": "tripeaks", "rank_by": "seconds"}),
    ):
        par, dealt = seen_by_admin(ok(reply))
        assert par == fewest_moves(dealt.deck)


def test_by_score_par_is_the_win_that_scores_most(player, make, line_of):
    path = make("tripeaks", rank_by="score")
    assert ok(player.get(path))["par"] == len(line_of(path))


def test_a_klondike_deal_that_needs_few_detours_is_won_in_the_fewest_moves():
    """The deal and its 80 moves are from the tests of MinimalKlondike."""
    columns = "AC 6C AD AH KH KD KC 2C 5C AS 5H 4D KS 2H 4H 3H 3D 6D 3C 3S 2D 5D 2S 4C 5S 6S 6H 4S"
    stock = [rank + suit for rank in "QJT987" for suit in "CDHS"]
    game = new_game("klondike", deck=[*columns.split(), *stock], options={"draw": 1})
    assert len(game.deal.variant.solver.solve(game.position, lambda: False).moves) == 80


def test_a_klondike_par_gets_more_search_than_a_hint():
    game = new_game("klondike", seed="par 0")
    solver = game.deal.variant.solver
    win = solver.solve(game.position, lambda: False).moves
    par = solver.shortest(game.position, win, lambda: False)
    assert len(par) < len(win)
    assert game.deal.after(par).table.is_won()
