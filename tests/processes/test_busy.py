"""Hints from a real server that has more to do than cores to do it with."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.player import deal, ok, sign_in
from tests.support.processes import SOLITAIRE, Server

HARD_SEED = 854


def test_a_crowd_is_served_beside_a_player_who_asks_for_more_than_every_slot(tmp_path):
    # The budget outlasts the test, so the greedy player's searches cannot be what makes room.
    server = Server(tmp_path, workers=1, searches=1, search_seconds=20)
    with ThreadPoolExecutor(60) as pool, server:
        greedy, crowd = sign_in(server.url), [sign_in(server.url) for _ in range(50)]
        paths = [deal(player, "sleeping-jacks") for player in crowd]
        hard = [deal(greedy, seed=HARD_SEED, options={"passes": n}) for n in range(96, 100)]
        searching = [pool.submit(greedy.get, f"{path}/hint") for path in hard]
        hints = pool.map(lambda player, path: ok(player.get(f"{path}/hint")), crowd, paths)
        assert [hint["verdict"] for hint in hints] == ["winnable"] * 50
        assert not all(each.done() for each in searching)


@pytest.mark.skipif(not shutil.which("taskset"), reason="sharing one core needs Linux's taskset")
def test_a_search_gets_its_share_of_a_busy_core(tmp_path):
    def cpu_ticks(process):
        return sum(map(int, Path(f"/proc/{process}/stat").read_text().split()[13:15]))

    # The loop is in the server's session, since Linux shares a core between sessions first.
    script = "timeout --foreground 100 sh -c 'echo $$ > loop; while :; do :; done' & exec \"$@\""
    core = str(min(os.sched_getaffinity(0)))
    command = ("taskset", "-c", core, "sh", "-c", script, "sh", *SOLITAIRE)
    with Server(tmp_path, workers=1, command=command, search_seconds=2) as server:
        player, loop = sign_in(server.url), int((tmp_path / "loop").read_text())
        path, children = deal(player, seed=HARD_SEED), server.worker_ids()
        before = sum(map(cpu_ticks, children)), cpu_ticks(loop)
        ok(player.get(f"{path}/hint"))
        searched, looped = sum(map(cpu_ticks, children)) - before[0], cpu_ticks(loop) - before[1]
    assert searched > looped / 4
