import pytest
from sqlalchemy import select

from service.games import new_game
from service.storage import tables
from tests.support.player import DRAW, all_pages, deal, ok, problem, sign_in


def test_variants_need_no_token(stranger):
    klondike, jacks, *_ = ok(stranger.get("/v2/variants"))["items"]
    defaults = {option["name"]: option["default"] for option in klondike["options"]}
    assert defaults == {"draw": 3, "passes": None, "scoring": "standard"}
    assert (jacks["id"], len(jacks["piles"])) == ("sleeping-jacks", 6)


def test_a_pile_has_its_place_and_what_covers_it(stranger):
    (pyramid,) = (it for it in ok(stranger.get("/v2/variants"))["items"] if it["id"] == "pyramid")
    piles = {pile["id"]: pile for pile in pyramid["piles"]}
    assert [piles["pyramid2"][name] for name in ("x", "y", "column", "row")] == [2.5, 0.5, 2, 0]
    assert piles["pyramid2"]["covered_by"] == ["pyramid4", "pyramid5"]
    assert piles["pyramid28"]["covered_by"] == []


def test_a_request_to_v1_is_told_to_use_v2(player):
    for reply in (player.get("/v1/variants"), player.post("/v1/games", json={})):
        assert problem(reply) == (404, "not_found")
        assert "under /v2" in reply.json()["detail"]


def test_a_create_without_a_token_starts_a_player_and_stores_no_token(app, stranger, database):
    game = ok(stranger.post("/v2/games", json={"variant": "klondike"}))
    listed = ok(sign_in(app, game["token"]).get("/v2/games"))["items"]
    assert [item["id"] for item in listed] == [game["id"]]
    with database.read() as connection:
        assert game["token"] not in repr(connection.execute(select(tables.tokens)).all())


@pytest.mark.both_databases
def test_a_seed_its_text_and_its_deck_give_one_table(player):
    deck = [card.lower() for card in new_game("klondike", seed=42).deal.deck]
    games = [
        ok(player.get(deal(player, **way)))
        for way in ({"seed": 42}, {"seed": "42"}, {"deck": deck})
    ]
    assert games[0]["piles"] == games[1]["piles"] == games[2]["piles"]
    assert [game["seed"] for game in games] == ["42", "42", None]


@pytest.mark.parametrize(
    ("given", "passes"), [({}, 3), ({"draw": 1}, 1), ({"passes": None}, None), ({"passes": 9}, 9)]
)
def test_vegas_limits_passes_unless_told_otherwise(player, given, passes):
    game = ok(player.get(deal(player, options={"scoring": " Vegas", **given})))
    assert (game["options"]["passes"], game["score"]) == (passes, -52)
    assert game["redeals_left"] == (passes and passes - 1)


def test_a_server_deal_is_secret_until_the_game_ends(player):
    path = deal(player)
    before = ok(player.get(path))
    assert (before["seed"], before["deal_is_secret"]) == (None, True)
    assert ok(player.get("/v2/games"))["items"][0]["seed"] is None
    seed = ok(player.post(f"{path}/resign"))["seed"]
    assert len(seed) == 32
    assert ok(player.get(deal(player, seed=seed)))["piles"] == before["piles"]
    assert ok(player.get(deal(player, "sleeping-jacks")))["seed"] is not None


@pytest.mark.both_databases
def test_lists_are_newest_first_filtered_and_paged(app, player):
    paths = [deal(player, variant) for variant in ["klondike", "sleeping-jacks"] * 3]
    deal(sign_in(app))
    player.post(f"{paths[0]}/resign")

    def listed(**query):
        return [f"/v2/games/{game['id']}" for game in all_pages(player, "/v2/games", **query)]

    assert listed(limit=2) == listed(limit=500) == listed(status="") == paths[::-1]
    assert listed(variant="Sleeping Jacks", limit=1) == paths[::-2]
    assert listed(status="RESIGNED") == paths[:1]


@pytest.mark.both_databases
def test_a_past_version_reads_as_it_did_then(player):
    path = deal(player)
    then = [ok(player.get(path))]
    for action, body in (("moves", DRAW), ("moves", DRAW), ("undo", {}), ("resign", {})):
        player.post(f"{path}/{action}", json=body)
        then.append(ok(player.get(path)))
    assert [ok(player.get(path, params={"version": version})) for version in range(5)] == then
    assert problem(player.get(path, params={"version": 5})) == (422, "invalid_request")


@pytest.mark.both_databases
def test_a_deleted_game_leaves_nothing(player, database):
    path = deal(player, winnable=True)
    player.post(f"{path}/moves", json=DRAW, headers={"Idempotency-Key": "a"})
    assert problem(player.delete(path, headers={"If-Match": '"0"'})) == (412, "stale_version")
    assert player.delete(path).status_code == 204
    assert problem(player.get(path)) == (404, "not_found")
    with database.read() as connection:
        for table in (tables.games, tables.history, tables.deal_keys, tables.findings):
            assert connection.execute(select(table)).all() == []
