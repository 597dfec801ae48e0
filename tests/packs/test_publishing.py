import pytest

from service.hints.analysis import solve
from tests.support.levels import LEVELS, ONE_UP, UP, publish, stars, start, win
from tests.support.offline import ago
from tests.support.player import DRAW, all_pages, follow_hints, ok, play, problem
from tests.support.reference import create_body, row_about

PACKS = "/v2/admin/packs"
DEAD_END = create_body(row_about("a dead end", "sleeping-jacks"))


def of_admin(path):
    return path.replace("/v2", "/v2/admin")


def test_a_wrong_level_is_named_with_its_cause_and_nothing_is_stored(admin, run_sql):
    dead_end = DEAD_END | {"setup": DEAD_END["moves"]}
    del dead_end["moves"]
    for level, field, cause in (
        (ONE_UP | {"solution": [DRAW]}, "levels.3.solution", "not won"),
        (ONE_UP | {"solution": [UP, DRAW]}, "levels.3.solution.1", "won before"),
        (ONE_UP | {"solution": [DRAW, UP | {"from": "column1"}]}, "levels.3.solution.1", "Ace"),
        (ONE_UP | {"solution": [UP | {"from": "column9"}]}, "levels.3.solution.0", "column9"),
        (ONE_UP | {"setup": [UP]}, "levels.3.goal", "met before"),
        (ONE_UP | {"options": {"draw": 9}}, "levels.3.options.draw", "1"),
        ({"variant": "klondike"}, "levels.3.seed", "a seed or a deck"),
        (dead_end, "levels.3", "cannot be won"),
    ):
        reply = admin.post(PACKS, json={"title": "Bad", "levels": [*LEVELS, level]})
        assert problem(reply) == (422, "invalid_request")
        [error] = reply.json()["errors"]
        assert (error["field"], reply.json()["index"]) == (field, 3)
        assert cause in error["message"]
    for levels in ([], [LEVELS[0]] * 201):
        assert "1 to 200" in admin.post(PACKS, json={"title": "Bad", "levels": levels}).text
    assert run_sql("SELECT * FROM packs") == run_sql("SELECT * FROM levels") == []


def test_the_solver_proves_a_level_of_the_operators_game_outside_any_transaction(
    admin, player, database, monkeypatch
):
    tiny = {"id": "tiny", "name": "Tiny", "columns": {"sizes": [4] * 13, "build": "any"}}
    ok(admin.post("/v2/admin/variants", json=tiny))
    searched = []

    def writing_meanwhile(*arguments):
        with database.write():
            searched.append(arguments[0].variant.id)
        return solve(*arguments)

    monkeypatch.setattr("service.usecases.publishing.solve", writing_meanwhile)
    deck = [rank + suit for rank in "KQJT98765432A" for suit in "CDHS"]
    pack = publish(admin, [LEVELS[0], {"variant": "tiny", "deck": deck, "goal": {"cards": 5}}])
    assert searched == ["tiny"]
    game = follow_hints(player, start(player, pack, 2))
    assert (game["status"], game["stars"], game["par"]) == ("won", 1, game["move_count"])


@pytest.mark.both_databases
def test_a_retry_publishes_once(admin):
    def send(title):
        body = {"title": title, "levels": LEVELS}
        return admin.post(PACKS, json=body, headers={"Idempotency-Key": "one"})

    assert ok(send("A")) == ok(send("A"))
    assert problem(send("B")) == (422, "invalid_request")
    assert len(ok(admin.get(PACKS))["items"]) == 1


def test_players_see_a_pack_only_while_it_is_open(admin, player, wait):
    later = publish(admin, title="Later", opens_at=ago(-60))
    pack = publish(admin, title="<b>Now")

    def titles(client=player, path="/v2/packs"):
        return [each["title"] for each in all_pages(client, path, limit=1)]

    assert (titles(), titles(admin, PACKS)) == (["<b>Now"], ["<b>Now", "Later"])
    win(player, pack, hint=True)
    begun = start(player, pack)
    changed = ok(admin.patch(of_admin(pack), json={"offered": False, "title": "Gone"}))
    assert (changed["offered"], changed["title"], titles()) == (False, "Gone", [])
    for path in (later, pack):
        for reply in (player.get(path), player.post(f"{path}/levels/1/games")):
            assert problem(reply) == (404, "not_found")
    play(player, begun, [UP])
    ok(admin.patch(of_admin(pack), json={"offered": True}))
    wait(61)
    assert (titles(), stars(player, pack)) == (["Gone", "Later"], [3, 0, 0])
    for number in ("0", "4", "one", "9" * 30):
        assert problem(player.post(f"{pack}/levels/{number}/games")) == (404, "not_found")
