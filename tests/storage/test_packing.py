"""Packed histories: the format, and the migration that packs an old database."""

import json
import subprocess
import sys
from random import Random

from service.games import VARIANTS
from service.rows import EventRow, KeyRecord
from service.settings import Settings
from service.storage import migrate
from service.storage.database import Database
from service.storage.packing import Chunk, pack, unpack, unpack_actions
from tests.storage.test_released_formats import RELEASED, load_dump
from tests.support.commands import games
from tests.support.player import DRAW, deal, ok
from tests.support.processes import environment

DAMAGED = ["", " ", "?", "!", "a b", "jump", "undo", "undo*01", "c1c2", "resign*1", "é>ü*1", "%41"]
# It dies in the third batch, once that is written and before it is committed.
KILLED_MIGRATION = """
import os, signal
from service.settings import Settings
from service.storage import migrate
from service.storage.database import Database

migrate._scripts().get_revision("0018").module.BATCH_EVENTS = 100
done = []
def die(share):
    done.append(share)
    if len(done) == 3:
        os.kill(os.getpid(), signal.SIGKILL)
migrate.upgrade(Database(Settings.from_environment().database_url), on_batch=die)
"""


def test_the_stored_bytes_never_change():
    events = [
        EventRow(1, "stock>waste*3", 1005),
        EventRow(2, "column3>clubs*1", 3_001_000, True, KeyRecord.of("k", "f", 2)),
        EventRow(3, "undo*2", 3_001_000),
        EventRow(4, "resign", 3_001_000),
    ]
    details = bytes.fromhex("14" + "83b6dc05" + "8254c329a928" + "252f10" + "02" + "80b6dc05" * 2)
    assert list(pack(events, 1000)) == [Chunk(0, "sw*3 c3C u*2 x ", details)]


def test_any_history_comes_back_whole_however_it_was_appended():
    chance = Random(1)
    piles = sorted({pile for variant in VARIANTS.values() for pile in variant.piles} | {"columns"})
    for _ in range(100):
        events, version = [], 0
        for _ in range(chance.randrange(1, 80)):
            version += chance.choice([1] * 30 + [2, 70])
            move = "{}>{}*".format(*chance.sample(piles, 2)) + chance.choice(["1", "13"])
            action = chance.choice([move, move, "restart*0", "redo*1", chance.choice(DAMAGED)])
            key = chance.choice([None, KeyRecord.of(str(version), "f", chance.randrange(300))])
            at = chance.choice([0, 5000, chance.randrange(2**57)])
            events.append(EventRow(version, action, at, chance.random() < 0.5, key))
        cut, stored = chance.randrange(len(events)), {}
        earlier = events[cut - 1].version if cut else 0
        for new in (*pack(events[:cut], 5000), *pack(events[cut:], 5000, earlier)):
            old = stored.get(new.number, Chunk(new.number, "", b""))
            stored[new.number] = Chunk(new.number, old[1] + new[1], old[2] + new[2])
        assert list(unpack(stored.values(), 5000)) == events
        words = "".join(chunk.actions for chunk in stored.values())
        assert unpack_actions(words) == [event.action for event in events]


def test_every_key_of_a_game_gets_its_first_reply(player, wait):
    path = deal(player, seed=1, options={"draw": 1})

    def send(number):
        wait(1.5)
        action, body = [("moves/batch", {"moves": [DRAW] * 3}), ("undo", {"steps": 3})][number % 2]
        headers = {"Idempotency-Key": f"key {number}"}
        return ok(player.post(f"{path}/{action}", json=body, headers=headers))

    first = list(map(send, range(36)))
    assert first[-1]["version"] == 72
    assert list(map(send, range(36))) == first


def test_a_killed_migration_goes_on_where_it_was(database_url, tmp_path):
    folder = RELEASED / "0011"
    load_dump(folder, database_url)
    env = environment(database_url=database_url)
    killed = subprocess.run([sys.executable, "-c", KILLED_MIGRATION], env=env)
    database = Database(Settings.from_environment(env).database_url)
    assert (killed.returncode, migrate.is_migrated(database)) == (-9, False)
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM history").scalar() > 0
    migrate.upgrade(database)
    database.close()

    def histories(url):
        lines = map(json.loads, games(url, "export").stdout.splitlines())
        found = [line["game"] for line in lines if "game" in line]
        return [(game["events"], game["hinted_versions"], game.get("deal_key")) for game in found]

    imported = f"sqlite:///{tmp_path}/imported.db"
    assert games(imported, "import", folder / "export.jsonl").exit_code == 0
    assert histories(database_url) == histories(imported) != []
