"""What a replica of release 1.1 left wrong is mended, by the upgrade and by an import."""

import pytest

from service import clock
from service.rows import UNRANKED
from service.storage.migrate import downgrade, upgrade
from tests.support.commands import games
from tests.support.offline import DRAWN, READ_TOKEN, RESIGN, as_events, sync, take
from tests.support.player import all_pages, deal, ok, play, sign_in, winning_moves

JACKS, ME = "sleeping-jacks", "/v2/players/me"
pytestmark = pytest.mark.both_databases


@pytest.fixture
def app(make_app, fixed_deal, monkeypatch):
    monkeypatch.setattr("service.hints.dealing._distance", lambda *_: 0)  # Any rating will do.
    return make_app(rate_limit="off", search_seconds=20, read_token=READ_TOKEN)


@pytest.fixture(params=["migration", "import"])
def mend(request, database, database_url, run_sql):
    """Damages the rows with these statements, and then mends them."""

    def mend(*statements):
        for statement in statements:
            run_sql(statement)
        assert games(database_url, "verify").exit_code == 1
        if request.param == "migration":
            downgrade(database, "0015")
            upgrade(database)
        else:
            exported = games(database_url, "export").stdout
            downgrade(database, "base")
            imported = games(database_url, "import", stdin=exported)
            assert imported.exit_code == 0, imported.output
        database.close()  # PostgreSQL's prepared statements are for the tables as they were.
        verified = games(database_url, "verify")
        assert verified.exit_code == 0, verified.stdout

    return mend


def stored(run_sql, *tables):
    return [sorted(map(tuple, run_sql(f"SELECT * FROM {table}")), key=repr) for table in tables]


def test_records_gain_their_offline_games_true_undos_and_best_times(
    app, player, admin, wait, run_sql, mend
):
    for outcome in ("won", "won", "begun", "won", "resigned", "won", "begun"):
        path = take(player, JACKS)
        events = as_events(winning_moves(admin, path))
        ok(sync(player, path, events[:1]))
        wait(60)
        if outcome != "begun":
            ok(sync(player, path, events[1:] if outcome == "won" else [RESIGN], 1))
    ok(sync(player, take(player), [DRAWN]))
    other = sign_in(app)
    path = deal(other, JACKS)
    ok(other.post(f"{path}/restart"))
    play(other, path, winning_moves(admin, path))
    ok(other.post("/v2/challenges", json={"from_game": path[-24:]}))
    slow = sign_in(app)
    slow_path = deal(slow, JACKS)
    moves = winning_moves(admin, slow_path)
    play(slow, slow_path, moves[:1])
    wait(60)
    play(slow, slow_path, moves[1:])
    true = stored(run_sql, "results", "records", "entries")
    mend(
        "DELETE FROM results WHERE offline AND status <> 'resigned'",
        "UPDATE results SET status = 'playing' WHERE status = 'resigned'",
        "DELETE FROM records WHERE played_offline > 0",
        "UPDATE records SET best_seconds = 0, won_unassisted = CASE "
        "WHEN best_seconds IS NULL THEN 0 ELSE won_unassisted END",
        f"UPDATE games SET undos_used = 1 WHERE id = '{path[-24:]}'",
        f"UPDATE results SET undos_used = 1 WHERE game_id = '{path[-24:]}'",
        "UPDATE entries SET undos_used = 1",
    )
    assert stored(run_sql, "results", "records", "entries") == true


def test_boards_gain_their_wins_and_lose_the_banned_and_practice_is_marked(
    app, player, admin, wait, run_sql, mend
):
    wait(24 * 3600 - clock.now() % clock.DAY // clock.SECOND)  # The daily stays open.
    board = f"/v2/challenges/{ok(player.get(f'/v2/challenges/daily?variant={JACKS}'))['id']}"
    banned, practiser = sign_in(app), sign_in(app)
    unranked, shown, resigned = (
        each.post(f"{board}/games").headers["Location"] for each in (player, banned, practiser)
    )
    moves = winning_moves(admin, unranked)
    play(player, unranked, moves[:1])
    ok(player.post(f"{unranked}/undo"))
    play(player, unranked, moves)
    play(banned, shown, moves)
    ok(practiser.post(f"{resigned}/resign"))
    practice = practiser.post(f"{board}/practice").headers["Location"]
    run_sql("UPDATE games SET day_ends_at = NULL")  # That release had neither.
    run_sql("UPDATE marks SET practised_at = NULL")
    play(practiser, practice, moves)
    ok(admin.patch(f"/v2/admin/players/{ok(banned.get(ME))['id']}", json={"banned": True}))
    true = stored(run_sql, "entries", "board_blocks", "marks", "streaks")
    mend(
        f"""UPDATE entries SET at = entered_at, cost = {UNRANKED}, moves = NULL, score = NULL,
            hints_used = NULL, undos_used = NULL, play_seconds = NULL, line_hash = NULL, line = NULL
        WHERE game_id = '{unranked[-24:]}'""",
        "UPDATE entries SET is_struck = false, for_ban = false",
        "UPDATE marks SET state = 'played'",
    )
    assert stored(run_sql, "entries", "board_blocks", "marks", "streaks") == true


def test_a_deleted_players_items_leave_the_feed(app, player, run_sql, mend):
    gone = sign_in(app)
    gone_id = ok(gone.get(ME))["id"]
    for each in (gone, player):
        ok(each.post(f"{deal(each)}/resign"))
    mend(f"DELETE FROM players WHERE id = '{gone_id}'")
    items = ok(sign_in(app, READ_TOKEN).get("/v2/feed"))["items"]
    endings = [item["player_id"] for item in items if item["type"] == "game_resigned"]
    assert endings == [ok(player.get(ME))["id"]]


def test_an_identity_in_a_players_row_is_theirs_unless_it_is_anothers(app, database, run_sql):
    early, holder, stray = clients = [sign_in(app) for _ in range(3)]
    early_id, holder_id, stray_id = (ok(each.get(ME))["id"] for each in clients)
    path = deal(stray)
    downgrade(database, "0015")
    run_sql(
        "INSERT INTO identities (issuer, subject, player_id, created_at) "
        f"VALUES ('a', 'taken', '{holder_id}', 1)"
    )
    for subject, player_id in (("own", early_id), ("taken", stray_id)):
        run_sql(f"UPDATE players SET issuer = 'a', subject = '{subject}' WHERE id = '{player_id}'")
    database.close()
    upgrade(database)
    assert [ok(each.get(ME))["signed_in"] for each in clients] == [True, True, False]
    assert [len(list(all_pages(each, f"{ME}/identities"))) for each in (early, holder)] == [1, 1]
    ok(stray.get(path))
