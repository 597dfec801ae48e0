"""Stored values in words, for the pages and the command line."""

from service.api.replies import stored_options
from service.engine.history import parse_event
from service.engine.moves import count_of
from service.play.clock import timestamp
from service.storage.games import GameRow


def moment(at: int) -> str:
    return timestamp(at).replace("T", " ").removesuffix("Z")


def event_in_words(action: str) -> str:
    try:
        kind, move, steps = parse_event(action)
    except ValueError:
        return f"unreadable: {action!r}"
    if move:
        return f"{move.source} → {move.target}" + f" ({move.size})" * (move.size > 1)
    return f"{kind} {count_of(steps, 'move')}" if steps and kind != "restart" else kind


def options_in_words(row: GameRow) -> str:
    options = stored_options(row).items()
    words = [name if value is True else f"{name} {value}" for name, value in options if value]
    return ", ".join(words) or "normal"
