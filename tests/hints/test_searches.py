import os
import sys

import pytest

from service.hints.queue import SearchQueue


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a priority for each thread")
def test_a_search_runs_at_idle_priority_and_its_caller_does_not():
    def priority(_budget=None):
        return os.sched_getscheduler(0), os.nice(0)

    before = priority()
    policy, _ = SearchQueue(1, 1.0, lambda is_light: None).run(priority)
    assert policy == os.SCHED_IDLE
    assert priority() == before
