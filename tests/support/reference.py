"""Reference rows, and games built from them."""

import json
from pathlib import Path

from service.engine.moves import parse_moves
from service.games import new_game

ROOT = Path(__file__).parents[2]


def rows(name):
    lines = (ROOT / "tests" / "data" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def row_about(about, variant="klondike"):
    return next(row for row in rows("games") if (row["about"], row["variant"]) == (about, variant))


def played(row):
    game = new_game(row["variant"], seed=row["seed"], options=row["options"])
    for move in parse_moves(row["moves"]):
        game.move(*move)
    return game


def json_moves(text):
    return [
        {"from": source, "to": target, "count": size} for source, target, size in parse_moves(text)
    ]


def create_body(row, moves=None):
    """A body that deals the row's game and plays its first `moves` moves."""
    deal = {name: row[name] for name in ("variant", "seed", "options")}
    return {**deal, "moves": json_moves(row["moves"])[:moves]}
