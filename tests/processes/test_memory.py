import random
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from service.engine.cards import FULL_PACK
from tests.support.player import ok, sign_in
from tests.support.processes import Server


def resident_megabytes(process_id):
    status = Path(f"/proc/{process_id}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def shuffled_spider(seed):
    """All of two packs face up, which keeps the widest beams busy."""
    cards = random.Random(seed).sample(FULL_PACK * 2, 104)
    piles = [{"id": f"column{n + 1}", "cards": cards[n::10]} for n in range(10)]
    return {"variant": "spider", "options": {"suits": 4}, "piles": piles}


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="There is no /proc.")
def test_a_worker_gives_back_the_memory_of_its_searches(tmp_path):
    with Server(tmp_path, workers=1, rate_limit="off") as server:
        players, [worker] = [sign_in(server.url) for _ in range(2)], server.worker_ids()

        def analyse(number):
            for seed in range(number, 8, 2):
                ok(players[number].post("/v2/analysis", json=shuffled_spider(seed)))

        before = resident_megabytes(worker)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(analyse, range(2)))
        assert resident_megabytes(worker) < before + 20
