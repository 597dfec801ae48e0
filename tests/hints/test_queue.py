"""The queue's rules, with searches that run until the test lets them end."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.api import analysis
from service.engine.errors import Problem
from service.hints import queue
from service.hints.queue import MAX_REQUESTS, SearchQueue
from tests.support.player import deal, new_device, sign_in
from tests.support.processes import wait_until


class Endless:
    """A search that uses the CPU, and looks at its budget as a real one does."""

    def __init__(self):
        self.started, self.stop, self.cpu_seconds = [], threading.Event(), 0

    def __call__(self, budget):
        self.started.append(True)
        start = time.thread_time()
        while not (self.stop.is_set() or budget.is_spent()):
            sum(range(20_000))
            self.cpu_seconds = max(self.cpu_seconds, time.thread_time() - start)
        return "unknown"


@pytest.fixture
def pool():
    with ThreadPoolExecutor(MAX_REQUESTS + 8) as threads:
        yield threads


@pytest.fixture
def endless(pool):
    search = Endless()
    yield search
    search.stop.set()


def test_short_work_overtakes_long(pool, endless):
    searches = SearchQueue(1, 60)
    long = [pool.submit(searches.run, "greedy", endless) for _ in range(3)]
    wait_until(lambda: endless.cpu_seconds > 0.2)
    short = [pool.submit(searches.run, n, lambda _, n=n: n) for n in range(50)]
    assert [each.result(30) for each in short] == list(range(50))
    assert not any(each.done() for each in long)


def test_one_player_cannot_hold_every_slot(pool, endless):
    searches, other = SearchQueue(2, 60), Endless()
    for _ in range(4):
        pool.submit(searches.run, "greedy", endless)
    wait_until(lambda: len(endless.started) == 4)
    asked = pool.submit(searches.run, "other", other)
    wait_until(lambda: other.cpu_seconds > 0.3, 30)
    other.stop.set()
    assert asked.result() == "unknown"


def test_a_greedy_player_is_refused_while_there_is_room_for_others(pool):
    searches, release = SearchQueue(1, 60), threading.Event()
    asked = [
        pool.submit(searches.run, "greedy", lambda _: release.wait(60)) for _ in range(MAX_REQUESTS)
    ]
    wait_until(lambda: sum(each.done() for each in asked) == MAX_REQUESTS // 2)
    assert {each.exception().code for each in asked if each.done()} == {"unavailable"}
    charged = threading.Event()
    other = pool.submit(searches.run, "other", lambda _: "served", charge=charged.set)
    assert charged.wait(30)
    release.set()
    assert other.result() == "served"


def test_sixty_tokens_of_one_player_do_not_crowd_out_anothers_hints(make_app, pool, monkeypatch):
    app = make_app(rate_limit="off", search_seconds=20)
    greedy, other = sign_in(app), sign_in(app)
    linked = [new_device(greedy, app) for _ in range(60)]
    position = {"variant": "klondike", "piles": greedy.get(deal(greedy)).json()["piles"]}
    paths, stop, real = [deal(other, seed=1) for _ in range(12)], threading.Event(), analysis.advise

    def advise_when_told(puzzle, budget):
        while not (stop.wait(0.002) or budget.is_spent()):
            sum(range(20_000))
        return real(puzzle, budget)

    def ask(client):
        return client.post("/v2/analysis", json=position).status_code

    monkeypatch.setattr(analysis, "advise", advise_when_told)
    monkeypatch.setattr(queue, "MAX_REQUESTS", 40)
    try:
        asked = [pool.submit(ask, each) for each in linked]
        wait_until(lambda: sum(each.done() for each in asked) >= 20)
        assert [other.get(f"{path}/hint").status_code for path in paths] == [200] * 12
        wait_until(lambda: sum(each.done() for each in asked) >= 40, 10)
        assert {each.result() for each in asked if each.done()} >= {503}
    finally:
        stop.set()


def test_a_search_that_cannot_start_by_its_deadline_is_refused(pool):
    searches, started, release = SearchQueue(1, 0.1), threading.Event(), threading.Event()
    pool.submit(searches.run, "first", lambda _: (started.set(), release.wait(60)))
    started.wait(30)
    with pytest.raises(Problem, match="busy"):
        searches.run("second", lambda _: "too late")
    release.set()


def test_a_question_is_searched_and_charged_once_until_it_is_forgotten(pool, endless, monkeypatch):
    searches, charges = SearchQueue(2, 60), []

    def ask(player, question="hard"):
        return searches.run(
            player, endless, question=question, charge=lambda: charges.append(player)
        )

    first = pool.submit(ask, "first")
    wait_until(lambda: endless.started)
    joined = [pool.submit(ask, n) for n in range(5)]
    endless.stop.set()
    assert {each.result() for each in (first, *joined)} == {ask("later")} == {"unknown"}
    assert (len(endless.started), charges) == (1, ["first"])

    monkeypatch.setattr(queue, "_REMEMBERED_SECONDS", 0)
    searches = SearchQueue(1, 60)
    ask("a", "another"), ask("b", "another")
    assert charges == ["first", "a", "b"]


def test_a_failed_search_frees_its_slot_and_is_not_remembered():
    searches = SearchQueue(1, 60)
    with pytest.raises(ZeroDivisionError):
        searches.run("player", lambda _: 1 / 0, question="same")
    assert searches.run("player", lambda _: "well", question="same") == "well"


def test_a_long_search_rests_while_moves_are_made(pool, endless):
    searches = SearchQueue(1, 1)
    searching = pool.submit(searches.run, "player", endless)
    while not searching.done():
        with searches.giving_way():
            time.sleep(0.0001)
    assert 0 < endless.cpu_seconds < 0.5
