import json
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import count, groupby

import pytest

from service.storage.migrate import downgrade, upgrade
from tests.support.commands import games
from tests.support.player import DRAW, all_pages, deal, ok, play, sign_in, winning_moves
from tests.support.reference import create_body, row_about

JACKS = "sleeping-jacks"


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20)


@pytest.fixture(autouse=True)
def counted_seeds(monkeypatch):
    """Now and then a random deal takes the solver seconds."""
    seeds = map(str, count(1)).__next__
    monkeypatch.setattr("service.hints.dealing.random_seed", seeds)


def records(client):
    return list(all_pages(client, "/v2/players/me/records", limit=1))


def counts(client, *names):
    (record,) = records(client)
    return tuple(record[name] for name in names)


def test_only_a_deal_that_the_server_chose_counts_and_from_its_first_move(player):
    deal(player, **create_body(row_about("a win")))
    player.post(f"{deal(player)}/resign")
    path = deal(player)
    player.post(f"{path}/restart")
    assert records(player) == []
    for action, body in (("moves", DRAW), ("undo", {}), ("moves", DRAW)):
        player.post(f"{path}/{action}", json=body)
        assert counts(player, "played", "won", "best_score") == (1, 0, None)


@pytest.mark.both_databases
def test_times_and_difficulties_add_up_and_the_upgrade_counts_them_too(
    player, admin, wait, database, monkeypatch
):
    monkeypatch.setattr("service.hints.dealing._distance", lambda *_: 0)  # Any rating will do.
    won = []
    for seconds, body in ((40, {"difficulty": "easy"}), (100, {}), (0, {"difficulty": "hard"})):
        path = deal(player, JACKS, winnable=True, **body)
        moves = winning_moves(admin, path)
        play(player, path, moves[:1])
        wait(seconds)
        won.append(play(player, path, moves[1:]))
    total, ratings = sum(it["play_seconds"] for it in won[:2]), [it["difficulty"] for it in won]
    due = total, round(total / 2), {it: ratings.count(it) for it in ("easy", "medium", "hard")}
    names = "total_seconds", "average_seconds", "won_by_difficulty"
    assert (counts(player, *names), sum(due[2].values())) == (due, 2)
    downgrade(database, "0021")
    upgrade(database)
    database.close()  # PostgreSQL's prepared statements are for the tables as they were.
    assert counts(player, *names) == due


def test_each_set_of_options_has_its_own_record(player, admin):
    won = {}
    for options in ({"scoring": "vegas", "passes": None}, {}, {"draw": 3}):
        path = deal(player, options=options, winnable=True)
        game = play(player, path, winning_moves(admin, path))
        won.setdefault(game["options"]["scoring"], []).append(game)
    standard, vegas = records(player)
    assert (vegas["options"], vegas["best_score"]) == (won["vegas"][0]["options"], 208)
    assert (standard["won"], standard["best_score"], standard["fewest_moves"]) == (
        2,
        max(game["score"] for game in won["standard"]),
        min(game["move_count"] for game in won["standard"]),
    )


def test_help_keeps_a_win_from_being_a_clean_one(player, admin, wait):
    names = ("won", "won_unassisted", "fewest_moves", "best_seconds")
    path = deal(player, JACKS)
    play(player, path, ok(player.get(f"{path}/solution"))["moves"])
    assert counts(player, *names) == (1, 0, None, None)

    path = deal(player, JACKS)
    moves = winning_moves(admin, path)
    play(player, path, moves[:1])
    player.post(f"{path}/undo")
    wait(50)
    play(player, path, moves)
    assert counts(player, *names) == (2, 0, len(moves), 50)

    path = deal(player, JACKS)
    play(player, path, winning_moves(admin, path))
    assert counts(player, "won", "won_unassisted", "best_seconds") == (3, 1, 50)


def win(player, admin, wait, seconds):
    path = deal(player, JACKS)
    moves = winning_moves(admin, path)
    play(player, path, moves[:1])
    wait(seconds)
    play(player, path, moves[1:])


def test_a_win_in_no_measured_time_sets_no_best(
    player, admin, wait, run_sql, database, database_url
):
    for seconds, best in ((0, None), (40, 40), (0, 40), (60, 40), (30, 30)):
        win(player, admin, wait, seconds)
        assert counts(player, "best_seconds") == (best,)
        assert run_sql("SELECT best_seconds FROM records") == [(best,)]
        assert games(database_url, "verify").exit_code == 0
    downgrade(database, "0007")
    run_sql("UPDATE records SET best_seconds = 0")  # As that release stored it.
    upgrade(database)
    assert run_sql("SELECT best_seconds FROM records") == [(30,)]


def test_a_restart_that_takes_nothing_back_is_no_undo(player, admin, run_sql, database_url):
    def stored():
        tables = ("games WHERE status = 'won'", "results", "entries")
        undos = [sorted(n for (n,) in run_sql(f"SELECT undos_used FROM {each}")) for each in tables]
        return *undos, counts(player, "won_unassisted")

    clean, helped = deal(player, JACKS), deal(player, JACKS)
    for path, begun in ((clean, 0), (helped, 1)):
        moves = winning_moves(admin, path)
        if begun:
            play(player, path, moves[:1])
        assert [ok(player.post(f"{path}/restart"))["undos_used"] for _ in "12"] == [begun] * 2
        play(player, path, moves)
    ok(player.post("/v2/challenges", json={"from_game": clean.split("/")[-1]}))
    true = [0, 1], [0, 1], [0], (1,)
    assert stored() == true

    run_sql("UPDATE entries SET undos_used = 1")
    assert "undos_used is 1" in games(database_url, "verify").stdout


def expected(outcomes):
    """Played, won, streak and best streak, from each begun game's outcome in order of dealing."""
    judged = outcomes[:-1] if outcomes[-1] == "begun" else outcomes
    runs = [len(list(run)) * won for won, run in groupby(each == "won" for each in judged)] or [0]
    return len(outcomes), outcomes.count("won"), runs[-1], max(runs)


@pytest.mark.parametrize("seed", range(3))
def test_streaks_follow_the_order_of_dealing_however_games_are_played(
    player, admin, database, database_url, seed
):
    chooser, names = random.Random(seed), ("played", "won", "streak", "best_streak")
    outcomes, lines = {}, {}
    for _ in range(45):
        unfinished = [path for path, outcome in outcomes.items() if outcome in (None, "begun")]
        if not unfinished or chooser.random() < 0.3:
            path = deal(player, JACKS)
            outcomes[path], lines[path] = None, winning_moves(admin, path)
        elif outcomes[path := chooser.choice(unfinished)] and chooser.random() < 0.25:
            player.post(f"{path}/resign")
            outcomes[path] = "resigned"
        else:
            length = chooser.choice((1, None))
            game = play(player, path, lines[path][:length])
            del lines[path][:length]
            outcomes[path] = "won" if game["status"] == "won" else "begun"
        if begun := list(filter(None, outcomes.values())):
            assert counts(player, *names) == expected(begun)
    assert games(database_url, "verify").exit_code == 0

    # The migration counts them by other means.
    downgrade(database, "0003")
    upgrade(database)
    assert counts(player, *names, "won_unassisted", "fewest_moves") == (*expected(begun), 0, None)
    assert games(database_url, "verify").exit_code == 0


def test_racing_wins_are_each_counted_once(app, player, admin, database_url):
    paths = [deal(player, JACKS) for _ in range(8)]
    lines = {path: {"moves": winning_moves(admin, path)} for path in paths}
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda p: player.post(f"{p}/moves/batch", json=lines[p]), paths * 2))
    assert counts(player, "played", "won", "streak", "best_streak") == (8, 8, 8, 8)


def test_deleting_pruning_and_moving_change_no_record(
    make_app, player, admin, database_url, tmp_path
):
    first, lost, last, open_one = (deal(player, JACKS) for _ in range(4))
    for path, length in ((first, None), (lost, 1), (last, None), (open_one, 1)):
        play(player, path, winning_moves(admin, path)[:length])
    before = records(player)
    assert counts(player, "played", "won", "streak", "best_streak") == (4, 2, 1, 1)
    for remove in (
        lambda: player.delete(lost),
        lambda: games(database_url, "prune", "--idle-days", 0, "--status", "won", "--yes"),
    ):
        remove()
        assert records(player) == before
    assert sum(each["played"] for each in ok(player.get("/v2/stats"))["items"]) == 1

    exported, moved = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/moved.db"
    assert [len(json.loads(line).get("results", ())) for line in exported.splitlines()][-1] == 3
    for _ in range(2):
        assert games(moved, "import", stdin=exported).exit_code == 0
        assert records(sign_in(make_app(database_url=moved), player.token)) == before
    assert games(moved, "verify").exit_code == 0


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        ("UPDATE records SET won = 5", "won is 5 but adds up to 0"),
        ("UPDATE results SET status = 'won'", "another result"),
        ("DELETE FROM results", "another result"),
        ("DELETE FROM records", "another result"),
        ("UPDATE games SET hints_used = 3", "hints_used is listed as 3"),
    ],
)
def test_verify_checks_records_against_the_games(player, database_url, run_sql, damage, report):
    player.post(f"{deal(player)}/moves", json=DRAW)
    run_sql(damage)
    result = games(database_url, "verify")
    assert (result.exit_code, report in result.stdout) == (1, True), result.stdout
