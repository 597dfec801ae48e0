"""Shares a worker's cores between the searches that players ask for.

A search runs on its request's thread. Each time it looks at its budget it gives way to a waiting
search whose player has had less time, so short work overtakes long and no player can crowd out
another. Searches also rest while moves are being made.
"""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cachetools import TTLCache

from service.caller import Credential
from service.engine.errors import Problem
from service.hints.analysis import Budget

Result = TypeVar("Result")

MAX_REQUESTS = 128  # Searching or waiting. Each holds one of the server's threads.
_REQUESTS_EACH_WHEN_CROWDED = 4
GRACE_SECONDS = 0.5  # What waiting may add to the budget.
_LEAST_SECONDS = 0.05  # With less left, a search is not worth starting.
_QUANTUM_SECONDS = 0.02
# Memory grows with time. So only as many searches as run at once may go on past this, one for each
# player, and only a few may wait to.
_LONG_SECONDS = 0.1
_WAITING_TO_GO_ON_PER_SLOT = 4
# A lower priority would do this too, but would also give way to every other process on the core.
_REST_PER_WORK = 4
_REMEMBERED_SECONDS = 60
_REMEMBERED_RESULTS = 128


@dataclass(eq=False)
class _Search:
    player: Hashable
    deadline: float
    cpu_seconds: float = 0
    may_run_long: bool = False
    was_cut_short: bool = False
    has_slot: threading.Event = field(default_factory=threading.Event)

    @property
    def is_held_back(self) -> bool:
        return self.cpu_seconds > _LONG_SECONDS and not self.may_run_long


class _Scheduler:
    """Decides which searches hold the slots."""

    def __init__(self, slots: int) -> None:
        self._slots = slots
        self._lock = threading.Lock()
        self._searches: list[_Search] = []  # In order of arrival.
        self._used: dict[Hashable, float] = {}  # By each player, since they last had none here.

    def take_turn(self, search: _Search, cpu_seconds: float, until: float) -> bool:
        """Add the time that it has just used, and wait until it may go on. False if it may not."""
        with self._lock:
            if search not in self._searches:
                self._searches.append(search)
            search.cpu_seconds += cpu_seconds
            self._used[search.player] = self._used.get(search.player, 0) + cpu_seconds
            search.has_slot.clear()
            self._fill_slots()
            held_back = sum(each.is_held_back for each in self._searches)
            if search.is_held_back and held_back > _WAITING_TO_GO_ON_PER_SLOT * self._slots:
                return False
        return search.has_slot.wait(until - time.monotonic())

    def leave(self, search: _Search) -> None:
        with self._lock:
            self._searches.remove(search)
            if all(each.player != search.player for each in self._searches):
                del self._used[search.player]
            self._fill_slots()

    def _fill_slots(self) -> None:
        waiting = [each for each in self._searches if not each.has_slot.is_set()]
        free = self._slots - (len(self._searches) - len(waiting))
        running_long = {each.player for each in self._searches if each.may_run_long}
        for search in sorted(waiting, key=self._rank):
            if not free:
                break
            if search.is_held_back:
                if len(running_long) == self._slots or search.player in running_long:
                    continue
                search.may_run_long = True
                running_long.add(search.player)
            search.has_slot.set()
            free -= 1

    def _rank(self, search: _Search) -> tuple[float, float]:
        # In whole quanta, so that searches of a like size finish in order, not all at the end.
        return self._used[search.player] // _QUANTUM_SECONDS, search.cpu_seconds // _QUANTUM_SECONDS


class SearchQueue:
    """Runs `at_once` searches at a time, each for at most `seconds`."""

    def __init__(self, at_once: int, seconds: float) -> None:
        self.seconds = seconds
        self._scheduler = _Scheduler(at_once)
        self._lock = threading.Lock()
        self._asking: list[Hashable] = []  # The player of each request that is here.
        self._move_seconds = 0.0  # Spent on moves, in all.
        self._under_way: dict[Hashable, Future[Any]] = {}
        self._finished: TTLCache[Hashable, Future[Any]] = TTLCache(
            _REMEMBERED_RESULTS, _REMEMBERED_SECONDS
        )

    def run(
        self,
        player: Hashable,
        search: Callable[[Budget], Result],
        *,
        question: Hashable = None,
        charge: Callable[[], None] = lambda: None,
    ) -> Result:
        """The search's result, within its budget and GRACE_SECONDS.

        Requests with the same `question` share one search, while it runs and for a minute after.
        `charge` is called only before a new search, and may refuse it by raising. Raises
        `unavailable` if the search cannot be started in time.
        """
        if isinstance(player, Credential):
            player = player.counted_as
        with self._lock:
            self._admit(player)
            answer = self._shared(question)
        try:
            if answer is None:
                charge()
                answer = self._search_once(player, search, question)
            result: Result = answer.result()
            return result
        finally:
            with self._lock:
                self._asking.remove(player)

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """The more time is spent in such blocks, the more that searches rest."""
        start = time.monotonic()
        yield
        self._move_seconds += time.monotonic() - start

    def _admit(self, player: Hashable) -> None:
        # Half of the room is kept for players who ask for little.
        is_greedy = self._asking.count(player) >= _REQUESTS_EACH_WHEN_CROWDED
        if len(self._asking) >= (MAX_REQUESTS // 2 if is_greedy else MAX_REQUESTS):
            raise solver_is_busy()
        self._asking.append(player)

    def _shared(self, question: Hashable) -> Future[Any] | None:
        return self._finished.get(question) or self._under_way.get(question)

    def _search_once(
        self, player: Hashable, search: Callable[[Budget], Any], question: Hashable
    ) -> Future[Any]:
        answer: Future[Any] = Future()
        with self._lock:
            if shared := self._shared(question):  # It was asked while this one was being charged.
                return shared
            if question is not None:
                self._under_way[question] = answer
        entry = _Search(player, time.monotonic() + self.seconds + GRACE_SECONDS)
        try:
            answer.set_result(self._take_turns(entry, search))
        except Exception as error:
            answer.set_exception(error)
        with self._lock:
            self._under_way.pop(question, None)
            if question is not None and not (answer.exception() or entry.was_cut_short):
                self._finished[question] = answer
        return answer

    def _take_turns(self, entry: _Search, search: Callable[[Budget], Result]) -> Result:
        asked_at, cpu_clock, waited = time.monotonic(), time.thread_time(), 0.0
        move_clock = self._move_seconds

        def give_way() -> bool:
            nonlocal cpu_clock, move_clock, waited
            used, cpu_clock = time.thread_time() - cpu_clock, time.thread_time()
            moved, move_clock = self._move_seconds - move_clock, self._move_seconds
            if moved:
                time.sleep(_REST_PER_WORK * min(moved, used, _QUANTUM_SECONDS))
            paused_at = time.monotonic()
            # Only a review's first search asks when it is past its time, and it must get done.
            until = entry.deadline if paused_at < entry.deadline else paused_at + GRACE_SECONDS
            may_go_on = self._scheduler.take_turn(entry, used, until)
            waited += time.monotonic() - paused_at
            # An `unknown` that was mostly spent waiting is not worth remembering.
            entry.was_cut_short = waited > self.seconds / 2 or (
                not may_go_on and entry.is_held_back
            )
            return may_go_on

        try:
            if not self._scheduler.take_turn(entry, 0, entry.deadline - _LEAST_SECONDS):
                raise solver_is_busy()
            now = time.monotonic()
            waited = max(now - asked_at - GRACE_SECONDS, 0)
            entry.deadline = min(entry.deadline, now + self.seconds)
            return search(Budget(entry.deadline - now, give_way))
        finally:
            self._scheduler.leave(entry)


def solver_is_busy() -> Problem:
    return Problem("unavailable", "The solver is busy with other games. Try again shortly.")
